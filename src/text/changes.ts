import { diffArrays } from 'diff/lib/diff/array.js';
import type { Span } from '../model/geometry.ts';
import type { QuoteChange } from '../model/report.ts';
import { endOf, fold } from './fold.ts';
import { sameApartFromLayout, splitsToken } from './word-breaks.ts';

/** A word, a number, a Chinese character or a mark, with its layout folded away. */
interface FoldedWord extends Span {
  folded: string;
}

/** The comparison is quadratic in the changed words. Past this many, the whole quote is one change. */
const MOST_CHANGED = 200;

/** A word continues after one of these characters, even on the next line. */
const HYPHEN = /[-‐‑\u00ad\u0002\ufffe]/;

function wordsOf(text: string): FoldedWord[] {
  const folded = fold(text);
  const { offsets, text: units } = folded;
  const words: FoldedWord[] = [];
  for (let from = 0, to = 1; to <= units.length; to++) {
    const end = endOf(folded, to - 1);
    const isHyphenated = to < units.length && HYPHEN.test(text.slice(end, offsets[to]));
    if (isHyphenated || offsets[to] === offsets[to - 1] || splitsToken(folded, to)) continue;
    words.push({ start: offsets[from] as number, end, folded: units.slice(from, to) });
    from = to;
  }
  return words;
}

/** The runs of words that differ between a quote and the passage that it is like. Layout is no difference. */
export function changedWords(quote: string, passage: string): QuoteChange[] {
  const [ours, theirs] = [wordsOf(quote), wordsOf(passage)];
  const comparator = (a: FoldedWord, b: FoldedWord): boolean => {
    if (a.folded !== b.folded) return false;
    // "re-sign" and "resign" fold alike.
    const [written, original] = [quote.slice(a.start, a.end), passage.slice(b.start, b.end)];
    return written === original || sameApartFromLayout(written, original);
  };
  const runs = diffArrays(ours, theirs, { comparator, maxEditLength: MOST_CHANGED });
  if (!runs) return [{ quote: spanOf(ours, 0, ours.length), passage: spanOf(theirs, 0, theirs.length) }];
  const changes: QuoteChange[] = [];
  let [inQuote, inPassage] = [0, 0];
  let [quoteFrom, passageFrom] = [0, 0];
  for (const [index, { added, removed, count }] of runs.entries()) {
    if (!added) inQuote += count;
    if (!removed) inPassage += count;
    // Words that were removed and words that were added in their place are one change.
    if ((added || removed) && (runs[index + 1]?.added || runs[index + 1]?.removed)) continue;
    if (added || removed)
      changes.push({
        quote: spanOf(ours, quoteFrom, inQuote),
        passage: spanOf(theirs, passageFrom, inPassage),
      });
    [quoteFrom, passageFrom] = [inQuote, inPassage];
  }
  return changes;
}

/** With no words in it, the span is the point before the next word. */
function spanOf(words: FoldedWord[], from: number, to: number): Span {
  const start = words[from]?.start ?? words.at(-1)?.end ?? 0;
  return { start, end: to > from ? (words[to - 1] as FoldedWord).end : start };
}
