import type { Span } from '../model/geometry.ts';
import { sentences } from '../text/sentences.ts';

/** Text with no stops, such as a log, is cut at about this length. */
const LONGEST = 1500;
const TABLE_ROW = /^ {0,3}\|.*|^[^\n\r|]* \| .*/gm;

export const isTableRow = (text: string): boolean => text.search(TABLE_ROW) === 0;

/** What can be cited alone: each sentence, heading and table row. None is blank, and each keeps the space after it. */
export function blockSpans(text: string): Span[] {
  const spans: Span[] = [];
  const add = (start: number, end: number): void => {
    const last = spans.at(-1);
    if (/\S/.test(text.slice(start, end))) spans.push({ start, end });
    else if (last) last.end = end;
  };
  let from = 0;
  const addProse = (to: number): void => {
    for (const span of sentences(text.slice(from, to))) {
      let [start, end] = [from + span.start, from + span.end];
      while (start < end) {
        const stop = end - start > LONGEST ? breakAfter(text, start) : end;
        add(start, stop);
        start = stop;
      }
    }
  };
  for (const { 0: row, index } of text.includes('|') ? text.matchAll(TABLE_ROW) : []) {
    if (row.length > LONGEST) continue;
    addProse(index);
    from = index + row.length;
    add(index, from);
  }
  addProse(text.length);
  return spans;
}

function breakAfter(text: string, start: number): number {
  const part = text.slice(start, start + LONGEST);
  const gap = Math.max(...['\n', ' ', '，'].map((mark) => part.lastIndexOf(mark)));
  // Never between the halves of a surrogate pair.
  return start + (gap > LONGEST / 2 ? gap + 1 : part.replace(/[\ud800-\udbff]$/, '').length);
}

/** Undoes a PDF's line breaks, which fall inside Chinese sentences and hyphenated words. */
export function unwrapped(text: string): string {
  return text
    .replace(/\u0002\s*/g, '')
    .replace(/(?<=[\u3000-\u9fff\uff00-\uffef])\r?\n(?=[\u3000-\u9fff\uff00-\uffef])/g, '')
    .replace(/\s+/g, ' ');
}
