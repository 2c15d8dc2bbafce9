// Tells from the shape of a row, and of those below it, whether it is a title, a header or data.
import { endsInColon, isCommonName, isFigure, kindOf, standsForFigure } from './cells.ts';

/** A row of a sheet that is not empty. */
export interface SheetRow {
  /** As the spreadsheet shows it, from 1. */
  number: number;
  cells: string[];
  /** Only where cells are merged across columns: the same cells, with the value in each of those columns. */
  spread?: string[];
  /** An empty row lies above it. */
  afterGap: boolean;
  /** All of its cells are bold. */
  bold?: boolean;
}

/** Within how many rows a header is looked for, and how many rows are sampled for a table's shape. */
export const NEARBY = 20;

export function filled(cells: readonly string[]): number {
  let count = 0;
  for (const cell of cells) if (cell) count++;
  return count;
}

/** Asked of every row, so it starts at the right, where the numbers usually are. */
export const hasNumber = ({ cells }: SheetRow): boolean =>
  cells.findLastIndex((cell) => kindOf(cell) === 'number') >= 0;

export const figureColumns = (row: SheetRow | undefined): number[] =>
  row?.cells.flatMap((cell, column) => (isFigure(cell) ? [column] : [])) ?? [];

/** Equal for rows that have their dates and numbers in the same columns. Empty for a row with none. */
export const pattern = (row: SheetRow | undefined): string =>
  figureColumns(row)
    .map((column) => kindOf(row?.cells[column]) + column)
    .join();

export function hasRepeats(cells: readonly string[]): boolean {
  return new Set(cells.filter(Boolean)).size < filled(cells);
}

/** How much a row looks like a header, from 0 to 2: its share of common column names, plus 1 if it is bold. */
export function headerLikeness({ cells, bold }: SheetRow): number {
  return cells.filter(isCommonName).length / filled(cells) + Number(bold ?? false);
}

/**
 * Is it a row of details, such as "Customer: | Acme | Date: | March"? A header can have colons too, but then in every
 * cell, or with years after them.
 */
export function isDetails({ cells }: SheetRow): boolean {
  const texts = cells.filter(Boolean);
  if (texts.length > 2 && texts.slice(1).every((text) => kindOf(text) === 'period')) return false;
  const isPair = (text: string): boolean => /^[^(（\d]+(?:: |：)./.test(text);
  return (
    (endsInColon(texts[0]) &&
      !endsInColon(texts[1]) &&
      (texts.length < 4 || texts.slice(2).some(endsInColon))) ||
    texts.every(isPair)
  );
}

/** The next row, or the one after it when the next only names a section. */
export function rowBelow(rows: readonly SheetRow[], index: number): SheetRow | undefined {
  const next = rows[index + 1];
  return next && !next.afterGap && filled(next.cells) < 2 && !hasNumber(next) ? rows[index + 2] : next;
}

/** Titles, and lines such as "Prepared by | Ann", are narrower than the table below them. */
export function isFull(rows: readonly SheetRow[], index: number): boolean {
  const row = rows[index] as SheetRow;
  const { cells, spread = cells } = row;
  const below = rows.slice(index + 1, index + 1 + NEARBY).map((each) => filled(each.cells));
  const widths = below.filter((width) => width > 1).sort((a, b) => a - b);
  const usual = widths[(widths.length - 1) >> 1] ?? 1;
  // The corner above a column of row names is often empty.
  const corner = spread[0] ? 0 : 1;
  if (filled(cells) + corner < Math.min(2, usual) || isDetails(row)) return false;
  return filled(spread) + corner >= usual * 0.75;
}

/** The row holds names and no data. A year or date counts as a name only if the cell below it is not one too. */
export function namesColumns(rows: readonly SheetRow[], index: number): boolean {
  const row = rows[index];
  if (!row || !rows[index + 1] || hasNumber(row) || isDetails(row)) return false;
  const periods = figureColumns(row);
  if (!periods.length) return true;
  // Numbers that look like years may be amounts, as in "Rent | 1950 | 2000". Years in a header lie close together.
  const years = periods.map((column) => Number(row.cells[column])).filter(Boolean);
  if (years.some((year, at) => Math.abs(year - (years[at - 1] ?? year)) > 10)) return false;
  const next = rowBelow(rows, index)?.cells ?? [];
  if (periods.length > 1) return periods.some((column) => kindOf(next[column]) !== 'period');
  const named = row.bold || row.spread || !row.cells[0] || (isCommonName(row.cells[0]) && years.length > 0);
  return Boolean(named) && periods.every((column) => column > 0 && kindOf(next[column]) !== 'period');
}

/** The row has a name above every figure of the row below. The first column may lack one. */
export function standsOverFigures(rows: readonly SheetRow[], index: number): boolean {
  const { cells, spread = cells } = rows[index] as SheetRow;
  const below = rowBelow(rows, index);
  const columns = figureColumns(below).filter((column) => column > 0 || cells[0]);
  const isName = (column: number): boolean => {
    const cell = spread[column] ?? '';
    return kindOf(cell) === 'period'
      ? !/\D/.test(cell) || kindOf(below?.cells[column]) === 'number'
      : !standsForFigure(cell);
  };
  return columns.length > 0 && columns.every(isName);
}

/** Cuts rows into the runs that have no empty row inside. */
export function bandsOf(rows: readonly SheetRow[]): SheetRow[][] {
  const bands: SheetRow[][] = [];
  for (const row of rows) {
    if (row.afterGap || !bands.length) bands.push([]);
    bands.at(-1)?.push(row);
  }
  return bands;
}

/** Words in a column of figures may be data: "Chair | sold out". Column names differ from each other, and are capitalised like the row's first cell. */
export function couldBeNames(rows: readonly SheetRow[], index: number): boolean {
  const { cells, spread } = rows[index] as SheetRow;
  const names = figureColumns(rowBelow(rows, index)).map((column) => cells[column] ?? '');
  const isLowerCase = (text = ''): boolean => /^\p{Ll}/u.test(text);
  return Boolean(spread) || (!hasRepeats(names) && (isLowerCase(cells[0]) || !names.every(isLowerCase)));
}
