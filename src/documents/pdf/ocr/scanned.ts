import { storeCaveats } from '../../../model/caveats.ts';
import type { Document } from '../../../model/document.ts';
import { CitetrailError } from '../../../model/error.ts';
import { phrase } from '../../../model/messages/phrase.ts';
import { toBase64 } from '../../../text/base64.ts';
import { pagesNamed } from '../../../text/excerpt.ts';
import { withInfo } from '../../builders.ts';
import { type ConvertedPiece, piecesAsText } from '../../conversion/pieces.ts';
import type { ConvertOptions } from '../../options.ts';
import { pagesOfKind, type SurveyedPdf, uncitableText } from '../page-survey.ts';
import { isReadable, linesOfLayer } from './lines.ts';
import { recognize } from './recognizer.ts';

/**
 * A PDF with scanned pages as one text: their recognised lines, and the other pages' own. Each line keeps its page and
 * box. Undefined when OCR adds nothing, and the PDF is better sent as it is.
 */
export async function scannedDocument(
  { bytes, pdf, kinds }: SurveyedPdf,
  options: ConvertOptions,
): Promise<Document | undefined> {
  const scans = pagesOfKind(kinds, 'uncitable');
  const recognised = await recognize(pdf, scans, options.onProgress);
  const read = scans.filter((page) => isReadable(recognised.get(page) ?? []));
  if (!read.length && kinds.includes('text')) return undefined;
  if (!read.length) {
    throw new CitetrailError('nothing-citable', phrase('documents.ocr.nothing-read'), {
      next: phrase('documents.ocr.nothing-read.next'),
    });
  }
  const pieces = kinds.flatMap((kind, index): ConvertedPiece[] => {
    const page = index + 1;
    const lines =
      (kind === 'text' ? linesOfLayer(pdf, page) : read.includes(page) && recognised.get(page)) || [];
    const printed = pdf.label(page) ?? `${page}`;
    const label = printed === `${page}` ? `p. ${page}` : `p. ${printed} (PDF page ${page})`;
    return lines.map(({ text, rect }) => ({ text, label, page, rect }));
  });
  const note = phrase('documents.note.ocr', { pages: pagesNamed(read) });
  return withInfo(piecesAsText(pieces, [note], options), {
    uncitablePages: scans.filter((page) => !read.includes(page)),
    ...storeCaveats({ warnings: uncitableText(pdf) }),
    scan: toBase64(bytes),
  });
}
