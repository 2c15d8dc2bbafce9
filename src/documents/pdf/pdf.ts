import type { Document, SourceInfo } from '../../model/document.ts';
import { damagedPdf } from '../../pdf/handles.ts';
import { openPdf, type Pdf } from '../../pdf/pdf.ts';
import { isPdf } from '../../pdf/signature.ts';
import { pdfDocument, withInfo } from '../builders.ts';
import { pastLimit } from '../conversion/refusals.ts';
import { annotationWarnings, pagesOfKind, type SurveyedPdf, surveyPages } from '../inspection/page-survey.ts';
import { assertCitable } from '../inspection/scans.ts';
import type { ConvertOptions } from '../options.ts';

const ENCRYPTED =
  'It opens without a password, but is encrypted. If the API refuses it, send a copy without its restrictions.';

export async function convert(bytes: Uint8Array, options: ConvertOptions): Promise<Document> {
  const surveyed = await surveyPdf(bytes, options);
  return (await recognised(surveyed, options)) ?? asItIs(surveyed, options);
}

export async function surveyPdf(bytes: Uint8Array, options: ConvertOptions): Promise<SurveyedPdf> {
  const pdf = await openSendable(bytes, options);
  return { bytes, pdf, kinds: await surveyPages(pdf, options.onProgress) };
}

/** Only when OCR was asked for and has something to add: Claude sees a PDF's pictures, which a text loses. */
export async function recognised(
  surveyed: SurveyedPdf,
  options: ConvertOptions,
): Promise<Document | undefined> {
  if (!options.ocr || !surveyed.kinds.includes('uncitable')) return undefined;
  return (await import('./ocr/scanned.ts')).scannedDocument(surveyed, options);
}

export function asItIs({ bytes, pdf, kinds }: SurveyedPdf, options: ConvertOptions): Document {
  assertCitable(kinds);
  return withInfo(pdfDocument(bytes, options), {
    uncitablePages: pagesOfKind(kinds, 'uncitable'),
    ...caveatsOf(pdf),
  });
}

/** What to know of a PDF that is sent as it is. */
export function caveatsOf(pdf: Pdf): Pick<SourceInfo, 'notes' | 'warnings'> {
  return { ...(pdf.encrypted && { notes: [ENCRYPTED] }), ...annotationWarnings(pdf) };
}

/** Opens a PDF, unless the API would refuse it or part of it is lost. */
async function openSendable(bytes: Uint8Array, { limits }: ConvertOptions): Promise<Pdf> {
  if (!isPdf(bytes)) throw damagedPdf('This is not a PDF, whatever its name says.');
  // PDFium mends a file that was cut short, and would show the lost pages as blank.
  const tail = new TextDecoder('latin1').decode(bytes.subarray(-65_536));
  if (tail.lastIndexOf('%%EOF') <= tail.lastIndexOf(' obj')) throw damagedPdf('The PDF is truncated.');
  const pdf = await openPdf(bytes);
  if (pdf.pageCount > limits.pdfPages) {
    throw pastLimit(`It has ${pdf.pageCount} pages, and a request holds ${limits.pdfPages}.`);
  }
  return pdf;
}
