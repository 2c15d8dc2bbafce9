import { stackHeaders } from '../prose/prose.ts';

/** A row of a sheet that is not empty. */
export interface Row {
  /** As the spreadsheet shows it, from 1. */
  number: number;
  cells: string[];
  /** Only where cells are merged across columns: the same cells, with the value in each of those columns. */
  spread?: string[];
  /** An empty row lies above it. */
  afterGap: boolean;
}

export interface Header {
  /** Indexes into the rows. Any title lies from `titleStart` to `start`. */
  titleStart: number;
  start: number;
  end: number;
  names: string[];
}

/** How far down a title may push the header. */
const TITLE_ROWS = 20;

const PERIOD = /^(?:(?:19|20)\d\d|\d{1,4}[-/.年]\d{1,2}(?:[-/.月]\d{1,4}日?|月)|\d{4}[-/]\d\d|\d\d?\/\d{4})$/;
const NUMBER = /^(?:[A-Z]{3} )?[^\p{L}\d]*\d[^\p{L}]*(?:[A-Z]{3}|[万亿]?元)?$/u;
const PLACEHOLDER = /^(?:\P{L}*|n\/?a|tb[acd]|none|null|nan|unknown|#.*|无|待定|面议)$/iu;

const kindOf = (cell = ''): string => (PERIOD.test(cell) ? 'period' : NUMBER.test(cell) ? 'number' : 'text');
const filled = (cells: readonly string[]): number => cells.filter(Boolean).length;

/** Where a row has its figures. Empty when it has none. */
const pattern = (row: Row | undefined): string =>
  row?.cells.flatMap((cell, column) => (kindOf(cell) === 'text' ? [] : [kindOf(cell) + column])).join() ?? '';

/** The header of each table in a sheet, in order. A sheet whose first full row holds figures has none. */
export function findHeaders(rows: readonly Row[]): Header[] {
  const headers: Header[] = [];
  for (let index = 0; index < rows.length; index++) {
    if (index && !rows[index]?.afterGap) continue;
    const start = index ? laterHeader(rows, index) : firstHeader(rows);
    if (start === undefined) continue;
    const [upper, lower] = [rows[start] as Row, rows[start + 1]];
    const stacked = upper.spread && lower && continuesHeader(rows, start + 1);
    const names = stacked ? stackHeaders(upper.spread, lower.cells) : (upper.spread ?? upper.cells);
    const end = start + (stacked ? 2 : 1);
    headers.push({ titleStart: index, start, end, names: names.map((name) => name.replace(/\s+/g, ' ')) });
    index = end - 1;
  }
  return headers;
}

/** The first full row, unless it is a line such as "Exported | 2026-03-05" and a better one follows. */
function firstHeader(rows: readonly Row[]): number | undefined {
  const full = rows.slice(0, TITLE_ROWS).flatMap((_, index) => (isFull(rows, index) ? [index] : []));
  const named = full.find((index) => namesColumns(rows, index));
  const better = full.find((index) => namesColumns(rows, index) && standsOverFigures(rows, index));
  if (better !== undefined && (better === named || rows[better]?.afterGap)) {
    const data = pattern(rows[better + 1]);
    const above = full.filter((index) => index < better).map((index) => rows[index] as Row);
    // Rows above that are as wide as a table, or look like its data, are not mere lines about it.
    if (above.every((row) => pattern(row) !== data && filled(row.cells) <= 2)) return better;
  }
  return named === full[0] ? named : undefined;
}

/** After a gap, "Chair | on request" is still data. A new table also has a title, or another shape. */
function laterHeader(rows: readonly Row[], from: number): number | undefined {
  const last = rows[from - 1] as Row;
  for (let index = from; index < Math.min(rows.length, from + TITLE_ROWS); index++) {
    const { cells, afterGap } = rows[index] as Row;
    if (index > from && afterGap) break;
    if (filled(cells) < 2) continue;
    if (!standsOverFigures(rows, index) || !namesColumns(rows, index) || !isFull(rows, index)) break;
    const data = pattern(rows[index + 1]);
    const reshaped = data !== pattern(last) || filled(cells) !== filled(last.cells);
    const severalFigures = data.split('number').length > 2;
    return pattern(last) && (reshaped || severalFigures || index > from) ? index : undefined;
  }
  return undefined;
}

/** Under merged cells comes either the header's second row, or data. A cell merged down into it shows which. */
function continuesHeader(rows: readonly Row[], index: number): boolean {
  const { cells: upper, spread = upper } = rows[index - 1] as Row;
  const joined = rows[index]?.cells.some(
    (cell, column) => cell && (cell === upper[column] || !spread[column]),
  );
  return namesColumns(rows, index) && (joined || standsOverFigures(rows, index));
}

/** Titles, and lines such as "Prepared by | Ann", are narrower than the table below them. */
function isFull(rows: readonly Row[], index: number): boolean {
  const { cells, spread = cells } = rows[index] as Row;
  const below = rows.slice(index + 1, index + 1 + TITLE_ROWS).map((row) => filled(row.cells));
  const widths = below.filter((width) => width > 1).sort((a, b) => a - b);
  const usual = widths[(widths.length - 1) >> 1] ?? 1;
  if (filled(cells) < Math.min(2, usual)) return false;
  if (filled(cells) < usual && cells.some((cell) => /[:：]$/.test(cell))) return false;
  // The corner above a column of row names is often empty.
  return filled(spread) + (spread[0] ? 0 : 1) >= usual * 0.75;
}

/** Years and dates name columns only when several stand above something else. */
function namesColumns(rows: readonly Row[], index: number): boolean {
  const { cells } = rows[index] as Row;
  const next = rows[index + 1]?.cells;
  // "Tenant: | Acme" above "Rent: | 900" is a form.
  if (!next || [cells, next].every((row) => /[:：]$/.test(row.find(Boolean) ?? ''))) return false;
  const kinds = cells.map(kindOf);
  const periods = kinds.flatMap((kind, column) => (kind === 'period' ? [column] : []));
  if (kinds.includes('number') || periods.length === 1) return false;
  return !periods.length || periods.some((column) => kindOf(next[column]) !== 'period');
}

/** It has a word above every figure of the next row. */
function standsOverFigures(rows: readonly Row[], index: number): boolean {
  const { cells } = rows[index] as Row;
  const above =
    rows[index + 1]?.cells.flatMap((cell, column) =>
      kindOf(cell) === 'text' ? [] : [cells[column] ?? ''],
    ) ?? [];
  return above.length > 0 && above.every((cell) => kindOf(cell) === 'text' && !PLACEHOLDER.test(cell));
}
