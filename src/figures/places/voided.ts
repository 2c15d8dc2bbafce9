import type { Span } from '../../model/geometry.ts';
import { type Quote, surroundings } from './quote.ts';

/** Text that is on the page, but does not hold. */
export interface Voided extends Span {
  kind: 'struck-out' | 'unticked';
}

const STRUCK = /(?<!~)~~(?=[^\s~])(?:[^\n~]|~(?!~))+~~(?!~)/g;
const MARKS = ['~~', '☐', '□', '[ ]'];
const BOX = /[☐□☑☒✓✔√■]|(?<=^|\s)\[[ xX]\](?=\s|$)/g;
const EMPTY_BOX = /☐|\[ \]/;
const TICK = /[☑☒✓✔√■]/;
/** A struck-out paragraph can start this far before a sentence of it. */
const PARAGRAPH = 2000;

/** The struck-out parts of a text, and the choices whose box is empty, in order. */
export function voidedIn(text: string): Voided[] {
  if (!MARKS.some((mark) => text.includes(mark))) return [];
  const found = [...text.matchAll(STRUCK)].map(
    ({ index, 0: written }): Voided => ({ kind: 'struck-out', start: index, end: index + written.length }),
  );
  for (const { index, 0: line } of text.matchAll(/[^\n]+/g)) found.push(...untickedIn(line, index));
  return found.sort((a, b) => a.start - b.start);
}

function untickedIn(line: string, offset: number): Voided[] {
  const boxes = [...line.matchAll(BOX)];
  const last = boxes.at(-1);
  if (!last) return [];
  const isBoxLast = !/[\p{L}\d]/u.test(line.slice(last.index + last[0].length));
  // With no tick beside it, a plain square is a bullet.
  const hasTick = TICK.test(line);
  return boxes.flatMap(({ index, 0: box }, at): Voided[] => {
    if (!EMPTY_BOX.test(box) && !(box === '□' && hasTick)) return [];
    const previous = boxes[at - 1];
    const [start, end] = isBoxLast
      ? [previous ? previous.index + previous[0].length : 0, index + box.length]
      : [index, boxes[at + 1]?.index ?? line.length];
    // In a row, a box with words after it speaks for its own cell alone.
    const bar = isBoxLast ? -1 : line.slice(start, end).search(/(?<=[\p{L}\d]\W{0,3})\|/u);
    return [{ kind: 'unticked', start: offset + start, end: offset + (bar < 0 ? end : start + bar) }];
  });
}

/** The parts of a quote that are struck out or unticked, as offsets in its text. The marks may lie outside it. */
export function voidedParts(quote: Quote): Voided[] {
  const { text, start, end } = surroundings(quote, PARAGRAPH);
  return voidedIn(text)
    .filter((part) => part.start < end && part.end > start)
    .map((part) => ({
      kind: part.kind,
      start: Math.max(part.start, start) - start,
      end: Math.min(part.end, end) - start,
    }));
}
