import type { Span } from '../model/geometry.ts';
import type { PassagePage } from '../model/report.ts';
import { withoutFurniture } from '../pdf/furniture.ts';
import type { Pdf } from '../pdf/pdf.ts';
import { type Body, type InPlace, isWithin, type Location, textAround } from './body.ts';
import { type Joined, joined } from './joined.ts';

/** One way to read a page. `plain` has the same offsets as `text`, with nothing blanked. */
type Reading = (pdf: Pdf, page: number) => { text: string; plain: string };

const asQuoted: Reading = (pdf, page) => ({ text: pdf.text(page), plain: pdf.text(page) });
const asGlyphs: Reading = (pdf, page) => ({ text: pdf.glyphs(page).text, plain: pdf.glyphs(page).text });
const asBodyText: Reading = (pdf, page) => ({
  text: withoutFurniture(pdf, page),
  plain: pdf.glyphs(page).text,
});

/** Consecutive pages in one reading. */
interface Window extends Joined {
  locate(span: Span): Location;
}

export function pdfBody(pdf: Pdf): Body {
  const everyPage = { start: 1, end: pdf.pageCount + 1 };
  let cached: Window | undefined;
  const whole = (): Window => {
    cached ??= windowOn(pdf, everyPage, asQuoted);
    return cached;
  };

  /** Claude's own reading comes first. The others cost more, and only a quote that was retyped needs them. */
  const findIn = (
    quote: string,
    pages: Span,
    accept: (location: Location) => boolean,
  ): InPlace | undefined => {
    for (const reading of [asQuoted, asGlyphs, asBodyText]) {
      if (reading === asBodyText && pages.end - pages.start < 2) break;
      const window = windowOn(pdf, pages, reading);
      // From the end of the first page too: a repeated sentence may also cross the page break.
      for (const near of new Set([0, window.startOf(1)])) {
        const match = window.search.find(quote, near && Math.max(0, near - quote.length / 2));
        const location = match && window.locate(match);
        if (!match || !location || !accept(location)) continue;
        const exact = reading === asQuoted && window.text.slice(match.start, match.end) === quote;
        return { position: exact ? 'exact' : 'normalized', location };
      }
    }
    return undefined;
  };

  const findAround = (quote: string, page: number): Location | undefined => {
    const pages = { start: Math.max(1, page - 1), end: Math.min(everyPage.end, page + 2) };
    return pages.start < pages.end ? findIn(quote, pages, () => true)?.location : undefined;
  };

  return {
    unit: 'page',
    size: pdf.pageCount,
    text: () => whole().text,
    locate: (span) => whole().locate(span),
    read: (range) => (isWithin(range, 1, pdf.pageCount) ? windowOn(pdf, range, asQuoted).text : undefined),
    check(quote, range) {
      if (!isWithin(range, 1, pdf.pageCount)) return undefined;
      return findIn(
        quote,
        range,
        (found) => found.range.start === range.start && found.range.end === range.end,
      );
    },
    find(quote, near) {
      const nearby = findAround(quote, near);
      if (nearby) return nearby;
      const hint = whole().startOf(near - 1);
      const match = whole().search.find(quote, hint);
      if (match) return whole().locate(match);
      // If it skips a footer, one half of it still lies whole on one page.
      const middle = quote.length >> 1;
      for (const half of [quote.slice(0, middle), quote.slice(middle)]) {
        const close = whole().search.findClose(half, hint);
        const found = close?.errors === 0 && findAround(quote, whole().partsOf(close).start + 1);
        if (found) return found;
      }
      return undefined;
    },
    findClose(quote, near) {
      const match = whole().search.findClose(quote, whole().startOf(near - 1));
      return match && { location: whole().locate(match), errors: match.errors };
    },
  };
}

function windowOn(pdf: Pdf, pages: Span, reading: Reading): Window {
  const read = Array.from({ length: pages.end - pages.start }, (_, index) =>
    reading(pdf, pages.start + index),
  );
  const all = joined(
    read.map((page) => page.text),
    '\r\n',
  );
  return {
    ...all,
    locate(span) {
      const parts = all.partsOf(span);
      const { before, after } = textAround(all.text, span, 2000);
      let boxes: PassagePage[] | undefined;
      return {
        text: all.text.slice(span.start, span.end),
        range: { start: pages.start + parts.start, end: pages.start + parts.end },
        // Boxes mean loading the page again, so they wait until a passage is reported.
        get pages(): PassagePage[] {
          boxes ??= read.slice(parts.start, parts.end).map((page, index) => {
            const offset = all.startOf(parts.start + index);
            const onPage = { start: span.start - offset, end: span.end - offset };
            return highlight(pdf, pages.start + parts.start + index, page, onPage);
          });
          return boxes;
        },
        around: (length) => ({
          before: before.map((text) => text.slice(-length)),
          after: after.map((text) => text.slice(0, length)),
        }),
      };
    },
  };
}

/** Readings differ in whitespace only, so the other characters can be paired with glyphs in order. */
function highlight(pdf: Pdf, page: number, { text, plain }: ReturnType<Reading>, span: Span): PassagePage {
  const glyphs = pdf.glyphs(page);
  const indexes: number[] = [];
  // Most often the two are the same text, and nothing before the span needs pairing.
  const first = plain === glyphs.text ? Math.max(0, span.start) : 0;
  for (let at = first, glyph = first; at < Math.min(span.end, plain.length); at++) {
    const character = plain.charAt(at);
    const found = character.trim() ? glyphs.text.indexOf(character, glyph) : -1;
    if (found < 0) continue;
    glyph = found + 1;
    if (at >= span.start && text[at] === character) indexes.push(glyphs.indexes[found] as number);
  }
  const label = pdf.label(page);
  return { page, ...(label && { label }), rects: pdf.rects(page, indexes) };
}
