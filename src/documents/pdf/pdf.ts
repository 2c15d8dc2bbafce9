import { pastLimit } from '../../disk/read.ts';
import { type Caveats, storeCaveats } from '../../model/caveats.ts';
import type { Document } from '../../model/document.ts';
import { phrase } from '../../model/messages/phrase.ts';
import { damagedPdf } from '../../pdf/handles.ts';
import { openPdf, type Pdf } from '../../pdf/pdf.ts';
import { isPdf } from '../../pdf/signature.ts';
import { pdfDocument, withInfo } from '../builders.ts';
import type { ConvertOptions } from '../options.ts';
import { pdfAsText } from './as-text.ts';
import { assertCitable } from './citable.ts';
import { pagesOfKind, type SurveyedPdf, surveyPages, uncitableText } from './page-survey.ts';

export async function convert(bytes: Uint8Array, options: ConvertOptions): Promise<Document> {
  const surveyed = await surveyPdf(bytes, options);
  return (await pdfAsText(surveyed, options)) ?? unconvertedPdf(surveyed, options);
}

export async function surveyPdf(bytes: Uint8Array, options: ConvertOptions): Promise<SurveyedPdf> {
  const pdf = await openSendable(bytes, options);
  return { bytes, pdf, kinds: await surveyPages(pdf, options.onProgress) };
}

export function unconvertedPdf({ bytes, pdf, kinds }: SurveyedPdf, options: ConvertOptions): Document {
  assertCitable(kinds);
  return withInfo(pdfDocument(bytes, options), {
    uncitablePages: pagesOfKind(kinds, 'uncitable'),
    ...storeCaveats(caveatsOf(pdf)),
  });
}

/** What to know of a PDF that is sent as it is. */
export function caveatsOf(pdf: Pdf): Caveats {
  return {
    notes: pdf.encrypted ? [phrase('documents.note.owner-password')] : [],
    warnings: uncitableText(pdf),
  };
}

/** Opens a PDF, unless the API would refuse it or part of it is lost. */
async function openSendable(bytes: Uint8Array, { limits }: ConvertOptions): Promise<Pdf> {
  if (!isPdf(bytes)) throw damagedPdf(phrase('documents.not-a-pdf'));
  // PDFium mends a file that was cut short, and would show the lost pages as blank.
  const tail = new TextDecoder('latin1').decode(bytes.subarray(-65_536));
  if (tail.lastIndexOf('%%EOF') <= tail.lastIndexOf(' obj'))
    throw damagedPdf(phrase('documents.truncated-pdf'));
  const pdf = await openPdf(bytes);
  if (pdf.pageCount > limits.pdfPages) {
    throw pastLimit(phrase('documents.too-many-pages', { pages: pdf.pageCount, limit: limits.pdfPages }));
  }
  return pdf;
}
