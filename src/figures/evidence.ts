import { says } from '../language/figure-cues.ts';
import type { Span } from '../model/geometry.ts';
import type { Quantity } from '../model/quantity.ts';
import { tidy } from './numerals.ts';
import type { Figure } from './places/figure.ts';
import { readProse } from './places/prose.ts';
import { type Quote, type Surroundings, surroundings } from './places/quote.ts';
import { voidedIn, voidedParts } from './places/voided.ts';
import { blanked } from './places/words.ts';
import { quantities } from './quantities.ts';
import { scaleIn } from './tables/captions.ts';
import { figuresOfRow, readLabel } from './tables/cells.ts';
import { splitLine } from './tables/lines.ts';
import { type Row, rowsIn } from './tables/rows.ts';

/** What a quote shows. */
export interface Evidence {
  /** Its figures, and those of the rows around it. */
  figures: Figure[];
  /** The values in the labels of its rows, and in the headers and captions over them. */
  labels: Quantity[];
}

/** How far to look for the ends of a quote's lines, for its table, and for the top of a long table. */
const [LINE, TABLE, LONG_TABLE] = [400, 5000, 400_000];
/** How many rows on each side may be the one that a claim means. */
const NEIGHBOURS = 30;

const overlaps = (a: Span, b: Span): boolean => a.start < b.end && b.start < a.end;

function isInRow({ text, start, end }: Surroundings): boolean {
  const from = start && text.lastIndexOf('\n', start - 1) + 1;
  const to = text.indexOf('\n', Math.max(start, end - 1));
  return text
    .slice(from, to < 0 ? undefined : to)
    .split(/[\r\n]+/)
    .some((line) => splitLine(line, 0));
}

/** The text around a quote. Of a long table, its top is put before the rows that are near. */
function tableAround(quote: Quote): Surroundings {
  const near = surroundings(quote, TABLE);
  const firstLine = near.text.indexOf('\n') + 1;
  const NO_ROW = /\n[^|\t\n]*\n(?=[^\n]*[|\t])/g;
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
  const end = Math.min(cut, before.indexOf('\n', top + 1000) + 1 || cut);
  const head = top < cut ? before.slice(Math.max(0, top - 1000), end) : '';
  const shift = head.length - firstLine;
  return { text: head + near.text.slice(firstLine), start: near.start + shift, end: near.end + shift };
}

/** The rows that a quote has a part in, with the text that their offsets count in. */
export function rowsOf(quote: Quote, isVoidKept = false): { rows: Row[]; near: Surroundings } | undefined {
  if (!isInRow(surroundings(quote, LINE))) return undefined;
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

const read = new WeakMap<Quote, Evidence>();

export function evidenceOf(quote: Quote): Evidence {
  let evidence = read.get(quote);
  if (!evidence) {
    evidence = readQuote(quote);
    read.set(quote, evidence);
  }
  return evidence;
}

function readQuote(quote: Quote): Evidence {
  const found = rowsOf(quote);
  if (!found) return { figures: proseFigures(blanked(quote.text, voidedParts(quote))), labels: [] };
  const { rows, near } = found;
  const tables = [...new Set(rows.map(({ table }) => table))];
  const nearby = tables.flatMap((table) => {
    const [first, last] = [
      table.rows.findIndex(({ line }) => overlaps(line, near)),
      table.rows.findLastIndex(({ line }) => overlaps(line, near)),
    ];
    return table.rows.slice(Math.max(0, first - NEIGHBOURS), last + 1 + NEIGHBOURS);
  });
  const headers = tables.flatMap((table) => table.headers);
  // A header row that says nothing of periods may be a row of words, taken for one.
  const taken = [
    ...rows.map(({ line }) => line),
    ...headers.filter(({ cells }) => cells.every(({ text }) => readLabel(text).periods.length)),
  ];
  const rest = blanked(
    near.text,
    taken.sort((a, b) => a.start - b.start),
  ).slice(near.start, near.end);
  const texts = [
    ...rows.flatMap(({ label, section, line }) => [
      label,
      section,
      ...line.cells.map(({ key }) => key ?? ''),
    ]),
    ...headers.flatMap(({ stub, cells }) => [stub, ...cells].map(({ text }) => text)),
  ];
  return {
    figures: [
      ...nearby.flatMap((row) => figuresOfRow(row, near)),
      ...proseFigures(rest),
      ...rows.flatMap(groupedBySpaces(near)),
    ],
    labels: [...new Set(texts)].flatMap((text) => readLabel(text).values),
  };
}

/** With no header to count the columns, "Population 2 417 903" may be one number as well as three. */
const groupedBySpaces =
  ({ text }: Surroundings) =>
  ({ line, table }: Row): Figure[] => {
    const written = text.slice(line.start, line.end);
    const isOne =
      line.form === 'spaced' && !table.headers.length && quantities(written).length < line.cells.length;
    return isOne ? proseFigures(written) : [];
  };

function proseFigures(text: string): Figure[] {
  return readProse(text).flatMap(({ text: sentence, figures }) => {
    const size = (says('bracketedScale', sentence) && scaleIn(sentence)?.size) || 1;
    return size === 1 ? figures : figures.map((figure) => withScale(figure, size));
  });
}

/** "Revenue was 4,512 (in millions)". */
export function withScale(figure: Figure, size: number): Figure {
  const { kind, value, step = 1, scale, loose } = figure.quantity;
  if (scale || loose || (kind !== 'number' && kind !== 'money') || says('perShare', figure.phrase))
    return figure;
  figure.quantity = { ...figure.quantity, value: tidy(value * size), step: step * size, scale: size };
  return figure;
}
