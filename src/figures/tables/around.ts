import type { Span } from '../../model/geometry.ts';
import { type Quote, type QuoteInSource, surroundings } from '../places/quote.ts';
import { voidedIn } from '../places/voided.ts';
import { blanked } from '../places/words.ts';
import { splitLine } from './lines.ts';
import { type PrintedRow, rowsIn } from './rows.ts';

/** How far to look for the ends of a quote's lines, for its table, and for the top of a long table. */
const [LINE, TABLE, LONG_TABLE] = [400, 5000, 400_000];
/** How much is kept on each side of a long table's top: its captions and its headers. */
const TOP = 1000;
/** The last line before a row that is not one. */
const NO_ROW = /\n[^|\t\n]*\n(?=[^\n]*[|\t])/g;

export const overlaps = (a: Span, b: Span): boolean => a.start < b.end && b.start < a.end;

function isInRow({ text, start, end }: QuoteInSource): boolean {
  const from = start && text.lastIndexOf('\n', start - 1) + 1;
  const to = text.indexOf('\n', Math.max(start, end - 1));
  return text
    .slice(from, to < 0 ? undefined : to)
    .split(/[\r\n]+/)
    .some((line) => splitLine(line, 0));
}

/** The text around a quote. Of a long table, its top is put before the rows that are near. */
function tableAround(quote: Quote): QuoteInSource {
  const near = surroundings(quote, TABLE);
  const firstLine = near.text.indexOf('\n') + 1;
  if (
    near.start < TABLE ||
    !firstLine ||
    firstLine > near.start ||
    near.text.slice(0, near.start).search(NO_ROW) >= 0
  )
    return near;
  const { before } = quote.around(LONG_TABLE);
  const cut = before.length - near.start + firstLine;
  const top =
    [...before.slice(0, cut).matchAll(NO_ROW)].at(-1)?.index ?? (before.length < LONG_TABLE ? 0 : cut);
  const end = Math.min(cut, before.indexOf('\n', top + TOP) + 1 || cut);
  const head = top < cut ? before.slice(Math.max(0, top - TOP), end) : '';
  const shift = head.length - firstLine;
  return { text: head + near.text.slice(firstLine), start: near.start + shift, end: near.end + shift };
}

/** The rows that a quote has a part in, with the text that their offsets count in. */
export function rowsOf(
  quote: Quote,
  isVoidKept = false,
): { rows: PrintedRow[]; near: QuoteInSource } | undefined {
  if (quote.text.length > LONG_TABLE || !isInRow(surroundings(quote, LINE))) return undefined;
  const near = tableAround(quote);
  const text = isVoidKept ? near.text : withoutVoided(near.text);
  const rows = rowsIn(text).filter(({ line }) => overlaps(line, near));
  return rows.length ? { rows, near: { ...near, text } } : undefined;
}

/** A dash keeps the place of a struck-out cell, so that its neighbours stay under their headers. */
function withoutVoided(text: string): string {
  const voided = voidedIn(text);
  if (!voided.length) return text;
  const characters = blanked(text, voided).split('');
  for (const { start, end } of voided)
    if (/^\s*(?:[|\t\n]|$)/.test(text.slice(end, end + 3))) characters[start] = '—';
  return characters.join('');
}
