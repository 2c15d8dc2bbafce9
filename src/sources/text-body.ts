import type { Span } from '../model/geometry.ts';
import { codePoints } from '../text/code-points.ts';
import { occurrences, quoteSearch } from '../text/quote-search.ts';
import { partitionPoint } from '../text/sorted.ts';
import { sameApartFromLayout } from '../text/word-breaks.ts';
import { type Body, isWithin, type Location, textAround } from './body.ts';

export function textBody(text: string): Body {
  const points = codePoints(text);
  const search = quoteSearch(text);
  const toUnits = ({ start, end }: Span): Span => ({ start: points.toUnit(start), end: points.toUnit(end) });
  const locate = (span: Span): Location => ({
    text: text.slice(span.start, span.end),
    range: { start: points.toPoint(span.start), end: points.toPoint(span.end) },
    around: (length) => textAround(text, span, length),
  });
  const at = (range: Span): Location | undefined =>
    isWithin(range, 0, points.length) ? locate(toUnits(range)) : undefined;

  let lineEnds: number[] | undefined;
  /** Where an offset lands if each CRLF was one character when it was counted. */
  const pastLineEnds = (point: number): number => {
    lineEnds ??= occurrences(text, '\r\n').map((unit, before) => points.toPoint(unit) - before);
    return point + partitionPoint(lineEnds, (each) => each < point);
  };

  /** Is the quote, with its outer whitespace, a few characters from the range? Then the range is wrong, not the layout. */
  const standsAside = (quote: string, { text: there, range }: Location): boolean => {
    const indent = (of: string): number => of.length - of.trimStart().length;
    const start = points.toUnit(range.start) + indent(there) - indent(quote);
    return quote !== quote.trim() && quote.trim() !== '' && start >= 0 && text.startsWith(quote, start);
  };

  return {
    unit: 'char',
    size: points.length,
    text: () => text,
    locate,
    read: (range) => at(range)?.text,
    check(quote, range) {
      const location = at(range);
      if (location?.text === quote) return { position: 'exact', location };
      if (isWithin(range, 0, text.length) && text.slice(range.start, range.end) === quote) {
        return { position: 'normalized', location: locate(range), cause: 'utf16-offsets' };
      }
      if (!location) return undefined;
      const shifted = at({ start: pastLineEnds(range.start), end: pastLineEnds(range.end) });
      if (
        shifted &&
        shifted.text.length <= quote.length * 2 &&
        shifted.text.replaceAll('\r\n', '\n') === quote
      )
        return { position: 'normalized', location: shifted, cause: 'line-ends' };
      if (!sameApartFromLayout(location.text, quote) || standsAside(quote, location)) return undefined;
      return { position: 'normalized', location };
    },
    find(quote, near) {
      const match = search.find(quote, points.toUnit(near));
      return match && locate(match);
    },
    findSlice(quote, near) {
      const accept = ({ start, end }: Span): boolean => text.slice(start, end) === quote;
      const match = search.find(quote, points.toUnit(near), { accept, isBreak: () => true });
      return match && locate(match);
    },
    findClose(quote, near) {
      const match = search.findClose(quote, points.toUnit(near));
      return match && { location: locate(match), errors: match.errors };
    },
  };
}
