import approximate from 'approx-string-match';
import { endOf, type Folded, fold } from './fold.ts';
import { type GramIndex, gramIndex } from './gram-index.ts';
import { partitionPoint } from './sorted.ts';
import { sameWordBreaks, splitsToken } from './word-breaks.ts';

export interface QuoteMatch {
  start: number;
  end: number;
}

export interface QuoteSearch {
  /** The quote, word for word, whatever its layout. Of several, the one nearest to `near`. */
  find(quote: string, near?: number): QuoteMatch | undefined;
  /** The stretch most like the quote, widened to whole words. `errors` counts changed characters. */
  findClose(quote: string, near?: number): (QuoteMatch & { errors: number }) | undefined;
}

/** With more than this share of its characters changed, it is another sentence, not an altered one. */
const MAX_CHANGE = 0.34;
/** Bounds the work on a text that repeats itself. */
const MAX_TRIES = 64;
/** The approximate search is quadratic in the quote, so a longer one is located by its start. */
const MAX_PATTERN = 2000;
/** Below this, searching all of the text is cheaper than indexing it. */
const INDEX_FROM = 2000;

/** Searches one text for many quotes. Its fold and its index are built on first need. */
export function quoteSearch(text: string): QuoteSearch {
  let folded: Folded | undefined;
  let index: GramIndex | undefined;
  const prepare = (quote: string, near: number): [Folded, Folded, number] => {
    folded ??= fold(text);
    return [folded, fold(quote), partitionPoint(folded.offsets, (offset) => offset < near)];
  };

  return {
    find(quote, near = 0) {
      const [source, wanted, hint] = prepare(quote, near);
      const { length } = wanted.text;
      if (!length) return undefined;
      const fits = (at: number): boolean =>
        !splitsToken(source, at) && !splitsToken(source, at + length) && sameWordBreaks(source, at, wanted);
      const at = nearest(source.text, wanted.text, hint, fits);
      if (at === undefined) return undefined;
      const start = source.offsets[at] as number;
      // Keep the quote's own outer whitespace when the source has it too, as the API does.
      const padded = start - (wanted.offsets[0] as number);
      if (padded >= 0 && text.startsWith(quote, padded)) return { start: padded, end: padded + quote.length };
      return { start, end: endOf(source, at + length - 1) };
    },

    findClose(quote, near = 0) {
      const [source, wanted, hint] = prepare(quote, near);
      const pattern = wanted.text.slice(0, MAX_PATTERN);
      if (!pattern) return undefined;
      let allowed = Math.floor(pattern.length * MAX_CHANGE);
      const slack = allowed + 32;
      let windows = [{ from: 0, to: source.text.length }];
      if (source.text.length > INDEX_FROM) {
        index ??= gramIndex(source.text);
        windows = [hint, ...index(pattern, 4)].map((at) => ({
          from: Math.max(0, at - slack),
          to: at + pattern.length + slack,
        }));
      }
      let best: (QuoteMatch & { errors: number }) | undefined;
      for (const { from, to } of windows) {
        if (allowed < 0) break;
        const matches = approximate(source.text.slice(from, to), pattern, allowed);
        const distance = (match: QuoteMatch): number =>
          Math.abs(from + match.start - hint) + Math.abs(match.end - match.start - pattern.length);
        const [match] = matches.sort((a, b) => distance(a) - distance(b));
        if (!match || match.end === match.start) continue;
        best = { start: from + match.start, end: from + match.end, errors: match.errors };
        allowed = match.errors - 1;
      }
      if (!best) return undefined;
      let { start, end } = best;
      end = Math.min(source.text.length, end + wanted.text.length - pattern.length);
      for (let i = 0; i < 40 && splitsToken(source, start); i++) start--;
      for (let i = 0; i < 40 && splitsToken(source, end); i++) end++;
      return { start: source.offsets[start] as number, end: endOf(source, end - 1), errors: best.errors };
    },
  };
}

function nearest(
  text: string,
  part: string,
  hint: number,
  fits: (at: number) => boolean,
): number | undefined {
  const scan = (first: number, step: (at: number) => number): number | undefined => {
    for (let at = first, tries = 0; at >= 0 && tries < MAX_TRIES; at = step(at), tries++)
      if (fits(at)) return at;
    return undefined;
  };
  const after = scan(text.indexOf(part, hint), (at) => text.indexOf(part, at + 1));
  if (after === hint || hint === 0) return after;
  // `indexOf` is much faster than `lastIndexOf`, so it rules out the common case of no earlier match.
  const earliest = text.slice(0, hint + part.length - 1).indexOf(part);
  if (earliest < 0) return after;
  const before = scan(text.lastIndexOf(part, hint - 1), (at) =>
    at > earliest ? text.lastIndexOf(part, at - 1) : -1,
  );
  return before === undefined || (after !== undefined && after - hint <= hint - before) ? after : before;
}
