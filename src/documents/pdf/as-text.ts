import { storeCaveats } from '../../model/caveats.ts';
import type { Document } from '../../model/document.ts';
import { CitetrailError } from '../../model/error.ts';
import { inEnglish, phrase } from '../../model/messages/phrase.ts';
import { onPage } from '../../model/place.ts';
import { toBase64 } from '../../text/base64.ts';
import { pagesNamed } from '../../text/excerpt.ts';
import { withInfo } from '../builders.ts';
import { type ConvertedPiece, piecesAsText } from '../conversion/pieces.ts';
import type { ConvertOptions } from '../options.ts';
import { linesWithValues } from './form-values.ts';
import type { PageLine } from './layer-lines.ts';
import { isFilledIn, pagesOfKind, type SurveyedPdf, uncitableText } from './page-survey.ts';

/**
 * A PDF as one text, in which its form values and the lines that OCR read can be cited. Each line keeps its page and
 * box. Undefined when the text would add nothing, because Claude sees a PDF's pictures and a text loses them.
 */
export async function pdfAsText(
  surveyed: SurveyedPdf,
  options: ConvertOptions,
): Promise<Document | undefined> {
  const { bytes, pdf, kinds } = surveyed;
  const scans = pagesOfKind(kinds, 'uncitable');
  const recognised = options.ocr && scans.length ? await readScans(surveyed, options) : new Map();
  const annotations = pdf.annotations();
  const placed = annotations.filter(({ page, rect }) => rect && !scans.includes(page));
  const hasValues = placed.some(isFilledIn);
  // Sending text would drop the scanned pages, which Claude can at least see. A form's values do not justify that.
  if (!recognised.size && (!hasValues || scans.length)) return undefined;

  const pieces = kinds.flatMap((kind, index): ConvertedPiece[] => {
    const page = index + 1;
    const lines: PageLine[] =
      kind === 'uncitable' ? (recognised.get(page) ?? []) : linesWithValues(pdf, page, placed);
    const label = inEnglish(onPage(page, pdf.label(page)));
    return lines.map(({ text, rect }) => ({ text, label, page, rect }));
  });
  const notes = [
    ...(recognised.size ? [phrase('documents.note.ocr', { pages: pagesNamed([...recognised.keys()]) })] : []),
    ...(hasValues ? [phrase('documents.note.form-values')] : []),
  ];
  return withInfo(piecesAsText(pieces, notes, options), {
    uncitablePages: scans.filter((page) => !recognised.has(page)),
    ...storeCaveats({
      warnings: uncitableText(
        pdf,
        annotations.filter(({ page, rect }) => !rect || scans.includes(page)),
      ),
    }),
    scan: toBase64(bytes),
  });
}

/** The lines of each scanned page that OCR can read. */
async function readScans(
  { pdf, kinds }: SurveyedPdf,
  { onProgress }: ConvertOptions,
): Promise<Map<number, PageLine[]>> {
  const [{ recognize }, { isReadable }] = await Promise.all([
    import('./ocr/recognizer.ts'),
    import('./ocr/lines.ts'),
  ]);
  const read = [...(await recognize(pdf, pagesOfKind(kinds, 'uncitable'), onProgress))].filter(([, lines]) =>
    isReadable(lines),
  );
  if (!read.length && !kinds.includes('text')) {
    throw new CitetrailError('nothing-citable', phrase('documents.ocr.nothing-read'), {
      next: phrase('documents.ocr.nothing-read.next'),
    });
  }
  return new Map(read.sort(([a], [b]) => a - b));
}
