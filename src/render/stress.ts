// Picking out the words of a text that a reader should look at.

import type { Span } from '../model/geometry.ts';
import { escapeRegExp } from '../text/patterns.ts';

/** A stretch of text. An empty, stressed run marks where the text that it is compared with has extra words. */
export interface Run {
  text: string;
  stressed?: boolean;
}

/** Characters that are shown of one text, and how many of them may come before its first stressed words. */
const [LENGTH, LEAD] = [400, 120];

/** The text in runs, with `spans` stressed. Of a long text, the part around the first of them. */
export function stressedRuns(text: string, spans: readonly Span[]): Run[] {
  const whole = (at: number): number => (/[\udc00-\udfff]/.test(text.charAt(at)) ? at + 1 : at);
  const from = text.length > LENGTH ? whole(Math.max(0, (spans[0]?.start ?? 0) - LEAD)) : 0;
  const end = Math.max(text.trimEnd().length, spans.at(-1)?.end ?? 0);
  const to = Math.min(whole(from + LENGTH), end);
  const runs = splitAt(
    text.slice(from, to),
    spans.map((span) => shifted(span, -from)),
  );
  return [...(from ? [{ text: '…' }] : []), ...runs, ...(to < end ? [{ text: '…' }] : [])];
}

export const shifted = ({ start, end }: Span, by: number): Span => ({ start: start + by, end: end + by });

/** All of the text, in runs. A span that overlaps an earlier one is left out. */
export function splitAt(text: string, spans: readonly Span[]): Run[] {
  const runs: Run[] = [];
  let done = 0;
  for (const { start, end } of spans.toSorted((a, b) => a.start - b.start)) {
    if (start < done || start > text.length) continue;
    runs.push({ text: text.slice(done, start) }, { text: text.slice(start, end), stressed: true });
    done = end;
  }
  return [...runs, { text: text.slice(done) }];
}

/** The first place where `words` stand whole: "30" is not in "300". Line breaks count as spaces. */
export function findWords(text: string, words: string | undefined): Span | undefined {
  if (!words?.trim() || words.length > 500) return undefined;
  const parts = words.trim().split(/\s+/).map(escapeRegExp);
  const [before, after] = [
    /^\w/.test(words) ? '(?<!\\w|\\d[.,])' : '',
    /\w$/.test(words) ? '(?!\\w|[.,]\\d)' : '',
  ];
  const match = new RegExp(before + parts.join('\\s+') + after, 'i').exec(text);
  return match ? { start: match.index, end: match.index + match[0].length } : undefined;
}
