import { type Finding, finding } from '../../model/finding.ts';
import { phrase } from '../../model/messages/phrase.ts';
import { pagesNamed } from '../../text/excerpt.ts';
import type { ConvertOptions, LoadOptions } from '../options.ts';
import { pdfAsText } from '../pdf/as-text.ts';
import { linesWithValues } from '../pdf/form-values.ts';
import { isFilledIn, pagesOfKind, type SurveyedPdf } from '../pdf/page-survey.ts';
import { caveatsOf, surveyPdf, unconvertedPdf } from '../pdf/pdf.ts';
import { caveatFindings, documentFacts, type Facts, type InspectOptions } from './facts.ts';

export async function pdfFacts(bytes: Uint8Array, options: InspectOptions & ConvertOptions): Promise<Facts> {
  const surveyed = await surveyPdf(bytes, options);
  const { pdf, kinds } = surveyed;
  const text = await pdfAsText(surveyed, options);
  const citable = text !== undefined || kinds.includes('text');
  const facts: Facts = text
    ? await documentFacts(text, options)
    : {
        unit: 'page',
        // Worked out, not measured: a long scan in base64 would double the memory that this takes.
        sentBytes: Math.ceil(bytes.length / 3) * 4,
        ...(citable && (await options.countTokens?.(unconvertedPdf(surveyed, options)))),
        content: pagesOfKind(kinds, 'text').map((page) => ({
          place: `p. ${page}`,
          text: pdf.text(page).replaceAll('\x02', '-\n'),
        })),
        findings: caveatFindings(caveatsOf(pdf)),
      };
  const uncitablePages = text?.info.uncitablePages ?? pagesOfKind(kinds, 'uncitable');
  const fix = options.ocr ? undefined : phrase('documents.use-ocr');
  if (!citable) {
    facts.findings.push(
      finding('nothing-citable', {
        message: phrase('documents.no-usable-page'),
        path: '',
        fix,
      }),
    );
  } else if (uncitablePages.length) {
    const message = phrase('documents.pages-uncitable', { pages: pagesNamed(uncitablePages) });
    facts.findings.push(finding('pages-uncitable', { message, path: '', fix }));
  }
  return {
    ...facts,
    pages: pdf.pageCount,
    uncitablePages,
    blankPages: pagesOfKind(kinds, 'blank'),
    comparedPages: options.ocr ? pagesOfKind(kinds, 'text') : undefined,
    findings: [...facts.findings, ...(options.ocr ? await layerFindings(surveyed, options) : [])],
  };
}

async function layerFindings({ pdf, kinds }: SurveyedPdf, { onProgress }: LoadOptions): Promise<Finding[]> {
  const [{ recognize }, { compareLayer }] = await Promise.all([
    import('../pdf/ocr/recognizer.ts'),
    import('../pdf/ocr/layer-check.ts'),
  ]);
  const pages = pagesOfKind(kinds, 'text');
  const lines = await recognize(pdf, pages, onProgress);
  // The image shows a form's values too, and they are not missing from what is sent.
  const values = pdf.annotations().filter(isFilledIn);
  const textOf = (page: number): string =>
    values.some((value) => value.page === page)
      ? linesWithValues(pdf, page, values)
          .map(({ text }) => text)
          .join('')
      : pdf.text(page);
  return pages.flatMap((page) => compareLayer(textOf(page), lines.get(page) ?? [], page));
}
