import { type Phrase, phrase } from '../../model/messages/phrase.ts';
import type { Annotation } from '../../pdf/annotations.ts';
import type { Pdf } from '../../pdf/pdf.ts';
import { excerpt, pagesNamed } from '../../text/excerpt.ts';
import type { LoadOptions } from '../options.ts';

/** A blank page has no text either, but it hides nothing, so it is no cause for a warning. */
export type PageKind = 'text' | 'uncitable' | 'blank';

export interface SurveyedPdf {
  bytes: Uint8Array;
  pdf: Pdf;
  kinds: PageKind[];
}

/** A page with more characters than this has real text, and not only a page number or a scanner's stamp. */
const STAMP_LENGTH = 300;
/** Stamps lie within this share of the page from its edge. */
const MARGIN = 0.12;
/** A page with more line segments than this has a drawing, and not only a frame and a few lines. */
const DRAWING_SEGMENTS = 40;

const ONLY_A_NUMBER = /^(?:page|p|第)?(?:\d{0,4}|[ivx]{1,5})页?(?:(?:of|共)\d+页?)?$/i;
/** The characters that are extracted from a font with no Unicode table. */
const UNMAPPED = /[\p{Co}\ufffd\x01\x03-\x08\x0e-\x1f\x80-\x9f]/gu;

/** The kind of each page, in order. */
export async function surveyPages(pdf: Pdf, onProgress?: LoadOptions['onProgress']): Promise<PageKind[]> {
  const kinds: PageKind[] = [];
  let pause = performance.now() + 100;
  for (let page = 1; page <= pdf.pageCount; page++) {
    kinds.push(kindOf(pdf, page));
    onProgress?.({ stage: 'reading', done: page, total: pdf.pageCount });
    if (performance.now() < pause) continue;
    // PDFium is synchronous. A server, or Ctrl-C, needs a turn now and then.
    await new Promise((resume) => setTimeout(resume));
    pause = performance.now() + 100;
  }
  return kinds;
}

export function pagesOfKind(kinds: readonly PageKind[], kind: PageKind): number[] {
  return kinds.flatMap((each, index) => (each === kind ? [index + 1] : []));
}

export const isFilledIn = ({ kind, text }: Annotation): boolean =>
  kind === 'ticked' || (text !== '' && (kind === 'field' || kind === 'typed'));

/** A warning that names the form values and annotations, which cannot be cited in a PDF that is sent as it is. */
export function uncitableText(pdf: Pdf, annotations = pdf.annotations()): Phrase[] {
  const telling = annotations.filter((each) => isFilledIn(each) || !each.rect);
  if (!telling.length) return [];
  const pages = pagesNamed([...new Set(telling.map(({ page }) => page))]);
  const said = telling.flatMap(({ kind, text }) => (text ? (kind === 'ticked' ? `☑ ${text}` : text) : []));
  const texts = [
    ...(said.length ? [excerpt(said.join('; '))] : []),
    ...(telling.some(({ kind }) => kind === 'strike-out') ? [phrase('documents.strike-out')] : []),
  ];
  return [phrase('documents.annotations', { pages, texts })];
}

function kindOf(pdf: Pdf, page: number): PageKind {
  const text = pdf.text(page);
  const letters = text.replace(/[^\p{L}\p{N}]+/gu, '');
  if ((text.match(UNMAPPED)?.length ?? 0) * 2 > letters.length + 10) return 'uncitable';
  if (letters.length > STAMP_LENGTH) return 'text';
  const { imageShare, segments } = pdf.graphics(page);
  const drawn = imageShare > 0 || segments > DRAWING_SEGMENTS;
  if (ONLY_A_NUMBER.test(letters) && (drawn || !letters || onlyInMargins(pdf, page))) {
    return drawn ? 'uncitable' : 'blank';
  }
  return imageShare > 0.3 && onlyInMargins(pdf, page) ? 'uncitable' : 'text';
}

function onlyInMargins(pdf: Pdf, page: number): boolean {
  const outside = (start: number, size: number): boolean => start + size < MARGIN || start > 1 - MARGIN;
  return pdf
    .rects(page, pdf.glyphs(page).indexes)
    .every(({ x, y, width, height }) => outside(y, height) || outside(x, width));
}
