import { stackHeaders } from './prose.ts';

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

/** The header of each table in a sheet, in order. A sheet whose first full row holds figures has none. */
export function findHeaders(rows: readonly Row[]): Header[] {
  const headers: Header[] = [];
  for (let index = 0; index < rows.length; index++) {
    if (index && !rows[index]?.afterGap) continue;
    const start = firstFullRow(rows, index);
    if (start === undefined || !namesColumns(rows, start)) continue;
    if (index && !breaksPattern(rows, index - 1, start)) continue;
    const [upper, lower] = [rows[start] as Row, rows[start + 1]];
    const stacked = upper.spread && lower && namesColumns(rows, start + 1);
    const names = stackHeaders(
      stacked ? upper.spread : [],
      stacked ? lower.cells : (upper.spread ?? upper.cells),
    );
    headers.push({
      titleStart: index,
      start,
      end: start + (stacked ? 2 : 1),
      names: names.map((name) => name.replace(/\s+/g, ' ')),
    });
    index = start + (stacked ? 1 : 0);
  }
  return headers;
}

/** Titles, and lines such as "Prepared by | Ann", are narrower than the table below them. */
function firstFullRow(rows: readonly Row[], from: number): number | undefined {
  for (let index = from; index < Math.min(rows.length - 1, from + TITLE_ROWS); index++) {
    const { cells, spread = cells, afterGap } = rows[index] as Row;
    // Further down, the next gap gets its own turn. That keeps a sheet of many gaps linear.
    if (from && index > from && afterGap) break;
    const below = rows.slice(index + 1, index + 1 + TITLE_ROWS).map((row) => filled(row.cells));
    const widths = below.filter((width) => width > 1).sort((a, b) => a - b);
    const usual = widths[widths.length >> 1] ?? 1;
    if (
      filled(cells) < Math.min(2, usual) ||
      cells.some((cell) => /[:：]$/.test(cell) && filled(cells) < usual)
    )
      continue;
    // The corner above a column of row names is often empty.
    if (filled(spread) + (spread[0] ? 0 : 1) >= usual * 0.75) return index;
  }
  return undefined;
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

/** A second table shows itself by having words wherever the rows on both sides have figures. */
function breaksPattern(rows: readonly Row[], last: number, start: number): boolean {
  const { cells } = rows[start] as Row;
  const figures = (row: Row | undefined): number[] =>
    row?.cells.flatMap((cell, column) => (kindOf(cell) === 'text' ? [] : [column])) ?? [];
  const [before, after] = [figures(rows[last]), figures(rows[start + 1])];
  return (
    before.length > 0 && after.length > 0 && after.every((column) => !PLACEHOLDER.test(cells[column] ?? ''))
  );
}
