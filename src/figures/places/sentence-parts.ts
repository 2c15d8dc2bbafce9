import { type Cue, cueIn, says } from '../../language/figure-cues.ts';
import type { Span } from '../../model/geometry.ts';
import type { Quantity } from '../../model/quantity.ts';

/** The part of a sentence that belongs to some of its values. */
export interface SentencePart extends Span {
  values: Quantity[];
}

const BREAKS: Cue[] = ['strongBreak', 'weakBreak', 'listBreak', 'link'];

export const startOf = ({ start, boundStart }: Quantity): number => boundStart ?? start;

/**
 * Cuts a sentence between its values, at the strongest break in each gap. Values with no break between them share a
 * part. `bare` is the sentence with every value blanked out, so that the comma of a date is no break.
 */
export function sentenceParts(bare: string, values: readonly Quantity[]): SentencePart[] {
  const parts: SentencePart[] = [];
  for (const value of values) {
    const last = parts.at(-1);
    const before = last?.values.at(-1);
    const isRangeEnd = before?.range !== undefined && before.range === value.range;
    const cut = before && !isRangeEnd ? breakIn(bare, before, value) : undefined;
    if (last && cut === undefined) last.values.push(value);
    else {
      if (last) last.end = cut as number;
      parts.push({
        start: cut ?? Math.max(bare.lastIndexOf('；', value.start), 0),
        end: bare.length,
        values: [value],
      });
    }
  }
  const last = parts.at(-1);
  if (last) {
    const from = (last.values.at(-1) as Quantity).end;
    last.end = from + (cueIn('aside', bare.slice(from))?.index ?? bare.length - from);
  }
  return parts;
}

function breakIn(bare: string, before: Quantity, value: Quantity): number | undefined {
  const gap = bare.slice(before.end, startOf(value));
  for (const cue of BREAKS) {
    const match = cueIn(cue, gap);
    if (match) return before.end + match.index;
  }
  // "1,800 W continuous (3,600 W surge)" gives two things, where "$480 (20% of the price)" gives one.
  const bracket = value.unit && value.unit === before.unit ? gap.search(/(?<=\p{L} ?)[(（]/u) : -1;
  return bracket < 0 ? undefined : before.end + bracket;
}

/** The runs of two or more spans with only commas and "and" between them. */
export function listsOf<T extends Span>(text: string, spans: readonly T[]): T[][] {
  const runs: T[][] = [];
  for (const span of spans) {
    const run = runs.at(-1);
    const gap = run && text.slice((run.at(-1) as T).end, span.start);
    if (run && gap?.trim() && says('onlyListed', gap)) run.push(span);
    else runs.push([span]);
  }
  return runs.filter((run) => run.length > 1);
}

/** "A, B and C" as its items. */
export function itemsOf(text: string): string[] {
  const match = cueIn('weakBreak', text) ?? cueIn('listBreak', text);
  if (!match) return text.trim() ? [text] : [];
  return [...itemsOf(text.slice(0, match.index)), ...itemsOf(text.slice(match.index + match[0].length))];
}
