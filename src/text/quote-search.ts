import approximate from 'approx-string-match';
import type { Span } from '../model/geometry.ts';
import { endOf, type Folded, fold } from './fold.ts';
import { type GramIndex, gramIndex } from './gram-index.ts';
import { partitionPoint } from './sorted.ts';
import { sameWordBreaks, splitsToken } from './word-breaks.ts';

type CloseMatch = Span & { errors: number };

interface FindOptions {
  /** Return false to reject a match, so that the next one is tried. */
  accept?(match: Span): boolean;
  /** Whether a word ends at this offset although the text runs on, as it does before a footnote mark. */
  isBreak?(offset: number): boolean;
}

export interface QuoteSearch {
  /** The quote, word for word, whatever its layout. Of several, the one nearest to `near`. */
  find(quote: string, near?: number, options?: FindOptions): Span | undefined;
  /** The stretch most like the quote, widened to whole words. `errors` counts changed characters. */
  findClose(quote: string, near?: number): CloseMatch | undefined;
}

/** With more than this share of its characters changed, it is another sentence, not an altered one. */
const MAX_CHANGE = 0.34;
/** The approximate search is quadratic in the quote, so a longer one is located by its start. */
const MAX_PATTERN = 2000;
/** Below about a page, searching all of the text is cheaper than indexing it. */
const INDEX_FROM = 8000;

/** Searches one text for many quotes. Its fold and its index are built on first need. */
export function quoteSearch(text: string): QuoteSearch {
  let folded: Folded | undefined;
  let index: GramIndex | undefined;
  // The last quote is kept folded, since one that is out of place is searched for several times in a row.
  let last: Folded | undefined;
  const prepare = (quote: string, near: number): [Folded, Folded, number] => {
    folded ??= fold(text);
    if (folded.text.length > INDEX_FROM) index ??= gramIndex(folded.text);
    if (last?.original !== quote) last = fold(quote);
    return [folded, last, partitionPoint(folded.offsets, (offset) => offset < near)];
  };

  return {
    find(quote, near = 0, { accept, isBreak } = {}) {
      const [source, wanted, hint] = prepare(quote, near);
      const { length } = wanted.text;
      if (!length) return undefined;
      const { starts, shift } = index?.candidates(wanted.text) ?? {
        starts: occurrences(source.text, wanted.text),
        shift: 0,
      };
      const standsAt = comparer(source.text, wanted.text);
      const cuts = (at: number): boolean =>
        splitsToken(source, at) && !isBreak?.(source.offsets[at] as number);
      const matchAt = (at: number): Span => {
        const start = source.offsets[at] as number;
        // Keep the quote's own outer whitespace when the source has it too, as the API does.
        const padded = start - (wanted.offsets[0] as number);
        if (padded >= 0 && text.startsWith(quote, padded))
          return { start: padded, end: padded + quote.length };
        return { start, end: endOf(source, at + length - 1) };
      };
      const fits = (at: number): boolean =>
        standsAt(at) &&
        !cuts(at) &&
        !cuts(at + length) &&
        sameWordBreaks(source, at, wanted) &&
        (accept?.(matchAt(at)) ?? true);
      const found = nearest(starts, hint + shift, (at) => fits(at - shift));
      return found === undefined ? undefined : matchAt(found - shift);
    },

    findClose(quote, near = 0) {
      const [source, wanted, hint] = prepare(quote, near);
      const pattern = wanted.text.slice(0, MAX_PATTERN);
      const best = pattern ? closest(source.text, pattern, hint, index) : undefined;
      if (!best) return undefined;
      let { start } = best;
      let end = Math.min(source.text.length, best.end + wanted.text.length - pattern.length);
      for (let i = 0; i < 40 && splitsToken(source, start); i++) start--;
      for (let i = 0; i < 40 && splitsToken(source, end); i++) end++;
      return { start: source.offsets[start] as number, end: endOf(source, end - 1), errors: best.errors };
    },
  };
}

/** In a text that repeats itself, a long quote fails at the same character each time, so that one is tried first. */
function comparer(text: string, part: string): (at: number) => boolean {
  let inPart = 0;
  let inText = -1;
  return (at) => {
    if (at < 0 || at + part.length > text.length || text[at + inPart] !== part[inPart]) return false;
    if (inText >= at && inText < at + part.length && text[inText] !== part[inText - at]) return false;
    let same = 0;
    while (same < part.length && text.charCodeAt(at + same) === part.charCodeAt(same)) same++;
    if (same === part.length) return true;
    [inPart, inText] = [same, at + same];
    return false;
  };
}

export function occurrences(text: string, part: string): number[] {
  const starts = [];
  for (let at = text.indexOf(part); at >= 0; at = text.indexOf(part, at + 1)) starts.push(at);
  return starts;
}

/** The first of the sorted `starts` that fits, going outwards from `hint`. */
function nearest(starts: ArrayLike<number>, hint: number, fits: (at: number) => boolean): number | undefined {
  let right = partitionPoint(starts, (at) => at < hint);
  let left = right - 1;
  while (left >= 0 || right < starts.length) {
    const goLeft =
      right === starts.length ||
      (left >= 0 && hint - (starts[left] as number) < (starts[right] as number) - hint);
    const at = starts[goLeft ? left-- : right++] as number;
    if (fits(at)) return at;
  }
  return undefined;
}

/** The likeliest place is searched first, because a good match rules out the others cheaply. The cited one wins a tie. */
function closest(text: string, pattern: string, hint: number, index?: GramIndex): CloseMatch | undefined {
  const most = Math.floor(pattern.length * MAX_CHANGE);
  const slack = index ? most + 16 : text.length;
  let best: CloseMatch | undefined;
  for (const at of [...(index?.likely(pattern, 4) ?? []).filter((start) => start !== hint), hint]) {
    const allowed = best ? best.errors - (at === hint ? 0 : 1) : most;
    const from = Math.max(0, at - slack);
    const window = text.slice(from, at + pattern.length + slack);
    if (!sharesPiece(window, pattern, allowed)) continue;
    const matches = approximate(window, pattern, allowed);
    const distance = ({ start, end }: Span): number =>
      Math.abs(from + start - hint) + Math.abs(end - start - pattern.length);
    const [match] = matches.sort((a, b) => distance(a) - distance(b));
    if (!match || match.end === match.start) continue;
    best = { start: from + match.start, end: from + match.end, errors: match.errors };
  }
  return best;
}

/** A cheap test before the approximate search: n errors cannot spoil all of n + 1 pieces, so one must be there whole. */
function sharesPiece(text: string, pattern: string, errors: number): boolean {
  const size = Math.floor(pattern.length / (errors + 1));
  for (let piece = 0; piece <= errors; piece++)
    if (text.includes(pattern.slice(piece * size, (piece + 1) * size))) return true;
  return false;
}
