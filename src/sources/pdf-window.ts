import type { Span } from '../model/geometry.ts';
import type { PassagePage } from '../model/report.ts';
import type { Pdf } from '../pdf/pdf.ts';
import { type Location, textAround } from './body.ts';
import { type Joined, joined } from './joined.ts';

/**
 * One way to read a page. `text` may have its header or footer blanked out. `plain` has not, and has the same offsets.
 */
export interface PageReading {
  text: string;
  plain: string;
  /** When its lines were put in another order: where each character stands in the page's glyph text. */
  offsets?: number[];
}

/** Consecutive pages in one reading. */
export interface Window extends Joined {
  locate(span: Span): Location;
  /** The pages that a span touches. */
  pagesOf(span: Span): Span;
  /** Whether the characters on each side of an offset are set apart on the page, as a footnote mark is. */
  isBreak(offset: number): boolean;
}

export function windowOn(
  pdf: Pdf,
  pages: Span,
  reading: (page: number) => PageReading,
  seam = '\r\n',
): Window {
  const read = Array.from({ length: pages.end - pages.start }, (_, index) => reading(pages.start + index));
  const all = joined(
    read.map((page) => page.text),
    seam,
  );
  const pagesOf = (span: Span): Span => {
    const parts = all.partsOf(span);
    return { start: pages.start + parts.start, end: pages.start + parts.end };
  };
  const highlights = (span: Span): PassagePage[] => {
    const parts = all.partsOf(span);
    return read.slice(parts.start, parts.end).map((page, index) => {
      const offset = all.startOf(parts.start + index);
      const onPage = { start: span.start - offset, end: span.end - offset };
      return highlight(pdf, pages.start + parts.start + index, page, onPage);
    });
  };
  return {
    ...all,
    pagesOf,
    isBreak(offset) {
      const [a, b] = [offset - 1, offset].map((start) => highlights({ start, end: start + 1 })[0]?.rects[0]);
      if (!a || !b || !/^\S\S$/.test(all.text.slice(offset - 1, offset + 1).replace('\u0002', ' ')))
        return false;
      // Neighbours in a word have the same extent across their line, whichever way it runs.
      const differs = (from: number, to: number, size: number, other: number): boolean =>
        Math.abs(from - to) + Math.abs(from + size - to - other) > 0.25 * Math.max(size, other);
      return differs(a.y, b.y, a.height, b.height) && differs(a.x, b.x, a.width, b.width);
    },
    locate(span) {
      let boxes: PassagePage[] | undefined;
      return {
        text: all.text.slice(span.start, span.end),
        range: pagesOf(span),
        // Boxes mean loading the page again, so they wait until a passage is reported.
        get pages(): PassagePage[] {
          boxes ??= highlights(span);
          return boxes;
        },
        around: (length) => textAround(all.text, span, length),
      };
    },
  };
}

/** Readings differ in whitespace only, so the other characters can be paired with glyphs in order. */
function highlight(pdf: Pdf, page: number, { text, plain, offsets }: PageReading, span: Span): PassagePage {
  const glyphs = pdf.glyphs(page);
  const indexes: number[] = [];
  // Most often the two are the same text, and nothing before the span needs pairing.
  const first = plain === glyphs.text ? Math.max(0, span.start) : 0;
  for (let at = first, glyph = first; at < Math.min(span.end, plain.length); at++) {
    const character = plain.charAt(at);
    const found = character.trim() ? glyphs.text.indexOf(character, offsets?.[at] ?? glyph) : -1;
    if (found < 0) continue;
    glyph = found + 1;
    if (at >= span.start && text[at] === character) indexes.push(glyphs.indexes[found] as number);
  }
  const label = pdf.label(page);
  return { page, ...(label && { label }), rects: pdf.rects(page, indexes) };
}
