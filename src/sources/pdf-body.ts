import type { Span } from '../model/geometry.ts';
import type { Pdf } from '../pdf/pdf.ts';
import { splitsTokenAt } from '../text/word-breaks.ts';
import { type Body, type InPlace, isWithin, type Location } from './body.ts';
import { retypedReadings } from './pdf-readings.ts';
import { type PageReading, type Window, windowOn } from './pdf-window.ts';

/** A text that repeats itself can hold a quote at every offset. The folded search copes with that. */
const VERBATIM_TRIES = 50;

export function pdfBody(pdf: Pdf): Body {
  const everyPage = { start: 1, end: pdf.pageCount + 1 };
  const asQuoted = (page: number): PageReading => ({ text: pdf.text(page), plain: pdf.text(page) });
  const retyped = retypedReadings(pdf);
  let cached: Window | undefined;
  const whole = (): Window => {
    cached ??= windowOn(pdf, everyPage, asQuoted);
    return cached;
  };

  /** The text as Claude quotes it is tried first. Other readings cost more, and only a retyped quote needs them. */
  const findIn = (quote: string, pages: Span, fits: (found: Span) => boolean): InPlace | undefined => {
    const several = pages.end - pages.start > 1;
    // How the API joins two pages is not known.
    for (const seam of several ? ['\r\n', '\n', ''] : ['']) {
      const window = windowOn(pdf, pages, asQuoted, seam);
      const span = verbatim(window, quote, fits);
      if (span) return { position: 'exact', location: window.locate(span) };
    }
    for (const reading of retyped(pages, asQuoted)) {
      const { search, isBreak, pagesOf, locate } = windowOn(pdf, pages, reading);
      const match = search.find(quote, 0, { isBreak, accept: (span) => fits(pagesOf(span)) });
      if (match) return { position: 'normalized', location: locate(match) };
    }
    return undefined;
  };

  /** A quote holds all of the pages between its first and its last, so a wild range is refused unread. */
  const couldSpan = (quote: string, { start, end }: Span): boolean => {
    let room = quote.length;
    // The quote must be long enough to hold each middle page. Half of a page may be whitespace, header and footer, and
    // a blank page counts a little, so that the loop ends.
    for (let page = start + 1; page < end - 1 && room >= 0; page++)
      room -= Math.max(5, pdf.text(page).length / 2 - 200);
    return room >= 0;
  };

  const findAround = (quote: string, page: number): Location | undefined => {
    for (const first of [page, page - 1]) {
      const pages = { start: Math.max(1, first), end: Math.min(everyPage.end, first + 2) };
      const found = pages.start < pages.end && findIn(quote, pages, () => true);
      if (found) return found.location;
    }
    return undefined;
  };

  return {
    unit: 'page',
    size: pdf.pageCount,
    text: () => whole().text,
    locate: (span) => whole().locate(span),
    read: (range) => (isWithin(range, 1, pdf.pageCount) ? windowOn(pdf, range, asQuoted).text : undefined),
    check(quote, range) {
      if (!isWithin(range, 1, pdf.pageCount) || !couldSpan(quote, range)) return undefined;
      return findIn(quote, range, (found) => found.start === range.start && found.end === range.end);
    },
    find(quote, near) {
      const nearby = findAround(quote, near);
      if (nearby) return nearby;
      const hint = whole().startOf(near - 1);
      const match = whole().search.find(quote, hint, { isBreak: whole().isBreak });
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

/** The quote letter for letter, unless that would cut a word or a number: "Rent is 90" is not in "Rent is 900". */
function verbatim(window: Window, quote: string, fits: (pages: Span) => boolean): Span | undefined {
  const { text } = window;
  const cuts = (offset: number): boolean => splitsTokenAt(text, offset) && !window.isBreak(offset);
  if (!quote.trim()) return undefined;
  for (let start = text.indexOf(quote), tries = 0; start >= 0 && tries < VERBATIM_TRIES; tries++) {
    const span = { start, end: start + quote.length };
    if (fits(window.pagesOf(span)) && !cuts(span.start) && !cuts(span.end)) return span;
    start = text.indexOf(quote, start + 1);
  }
  return undefined;
}
