import type { Span } from '../model/geometry.ts';
import { codePoints } from '../text/code-points.ts';
import { quoteSearch } from '../text/quote-search.ts';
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

  /** Where an offset lands if each CRLF was one character when it was counted. */
  const pastLineEnds = (point: number): number => {
    let unit = points.toUnit(point);
    for (let crlf = text.indexOf('\r\n'); crlf >= 0 && crlf < unit; crlf = text.indexOf('\r\n', crlf + 2)) {
      unit = points.toUnit(++point);
    }
    return point;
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
      if (sameApartFromLayout(location.text, quote)) return { position: 'normalized', location };
      const shifted = at({ start: pastLineEnds(range.start), end: pastLineEnds(range.end) });
      if (shifted?.text.replaceAll('\r\n', '\n') !== quote) return undefined;
      return { position: 'normalized', location: shifted, cause: 'line-ends' };
    },
    find(quote, near) {
      const match = search.find(quote, points.toUnit(near));
      return match && locate(match);
    },
    findClose(quote, near) {
      const match = search.findClose(quote, points.toUnit(near));
      return match && { location: locate(match), errors: match.errors };
    },
  };
}
