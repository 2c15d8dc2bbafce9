import { type Finding, finding } from '../../model/finding.ts';
import { pageList } from '../../text/excerpt.ts';
import type { ConvertOptions, LoadOptions } from '../options.ts';
import { asItIs, caveatsOf, recognised, surveyPdf } from '../pdf/pdf.ts';
import { documentFacts, type Facts, findingsOf, type InspectOptions } from './facts.ts';
import { pagesOfKind, type SurveyedPdf } from './page-survey.ts';

export async function pdfFacts(bytes: Uint8Array, options: InspectOptions & ConvertOptions): Promise<Facts> {
  const surveyed = await surveyPdf(bytes, options);
  const { pdf, kinds } = surveyed;
  const scanned = await recognised(surveyed, options);
  const citable = scanned !== undefined || kinds.includes('text');
  const facts: Facts = scanned
    ? await documentFacts(scanned, options)
    : {
        unit: 'page',
        // Worked out, not measured: a long scan in base64 would double the memory that this takes.
        sentBytes: Math.ceil(bytes.length / 3) * 4,
        ...(citable && (await options.countTokens?.(asItIs(surveyed, options)))),
        content: pagesOfKind(kinds, 'text').map((page) => ({
          place: `p. ${page}`,
          text: pdf.text(page).replaceAll('\x02', '-\n'),
        })),
        findings: findingsOf(caveatsOf(pdf)),
      };
  const uncitablePages = scanned?.info.uncitablePages ?? pagesOfKind(kinds, 'uncitable');
  const fix = options.ocr ? undefined : 'Use --ocr to make scanned pages citable.';
  if (!citable) {
    facts.findings.push(
      finding('nothing-citable', {
        message: 'No page has usable text, so it would not be sent.',
        path: '',
        fix,
      }),
    );
  } else if (uncitablePages.length) {
    const message = `There is no usable text on ${pageList(uncitablePages)}, which cannot be cited.`;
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
  return pages.flatMap((page) => compareLayer(pdf.text(page), lines.get(page) ?? [], page));
}
