// A row of words inside a table may be data, or start a new table. It takes a further sign, such as a gap or bold type, to start one.
import { isCommonName, kindOf } from './cells.ts';
import { headerAt, type TableHeader } from './header-rows.ts';
import {
  couldBeNames,
  figureColumns,
  filled,
  isFull,
  NEARBY,
  pattern,
  rowBelow,
  type SheetRow,
  standsOverFigures,
} from './rows.ts';

/** How many rows of titles may lie between two tables. */
const TITLES = 3;

export function laterHeader(
  rows: readonly SheetRow[],
  index: number,
  current: TableHeader | undefined,
): TableHeader | undefined {
  const row = rows[index] as SheetRow;
  const floor = current?.end ?? 0;
  if (filled(row.cells) < 2 && row.cells[0]) return undefined;
  const above = rows.slice(Math.max(floor, index - TITLES - 1), index);
  const lastData = above.findLast(({ cells }) => filled(cells) > 1);
  const titles = above.slice(lastData ? above.indexOf(lastData) + 1 : 0);
  const isApart = row.afterGap || titles.some(({ afterGap }) => afterGap);
  if (!isApart && !row.spread && !standsOverFigures(rows, index)) return undefined;

  const header = headerAt(rows, index, floor);
  const last = header.end - 1;
  const isMarked = looksLikeHeader(row, lastData);
  if (!standsOverFigures(rows, last)) return isApart && isMarked && isFull(rows, index) ? header : undefined;
  const repeatsName = rows
    .slice(current?.start ?? 0, floor)
    .some(({ cells }) => cells.some((cell, column) => cell && cell === row.cells[column]));
  if (isMarked || repeatsName || (isApart && header.end - header.start > 1)) return header;
  if (!couldBeNames(rows, last)) return undefined;
  const sharesEmptyCorner = !row.cells[0] && current?.names?.[0] === '';
  if (sharesEmptyCorner) return header;

  const data = rowBelow(rows, last) as SheetRow;
  const columns = figureColumns(data);
  const inDoubt = { ...header, names: undefined };
  if (isApart)
    return titles.length > 0 || columns.length > 1 || isReshaped(lastData, data) ? header : inDoubt;
  // With no empty row above, words count as a header only across several columns that otherwise hold figures alone.
  const around = [...above, ...rows.slice(header.end, header.end + NEARBY)];
  if (columns.length < 2 || !pattern(lastData) || around.some((each) => wordsIn(each, columns)))
    return undefined;
  if (wordsIn(row, columns) === columns.length) return inDoubt;
  return isYears(row) ? header : undefined;
}

function looksLikeHeader({ cells, bold }: SheetRow, lastData: SheetRow | undefined): boolean {
  if (bold && !lastData?.bold && filled(cells) > 1) return true;
  return cells.filter((cell) => kindOf(cell) === 'word' && isCommonName(cell)).length > filled(cells) / 2;
}

function isReshaped(before: SheetRow | undefined, after: SheetRow): boolean {
  if (!before || !pattern(before)) return false;
  return pattern(before) !== pattern(after) || filled(before.cells) !== filled(after.cells);
}

const wordsIn = ({ cells }: SheetRow, columns: readonly number[]): number =>
  columns.filter((column) => kindOf(cells[column]) === 'word').length;

/** Consecutive numbers of four digits are years, since amounts hardly ever follow each other so. */
function isYears(row: SheetRow): boolean {
  const years = figureColumns(row).map((column) => Number(row.cells[column]));
  return years.length > 1 && years.slice(1).every((year, at) => Math.abs(year - (years[at] as number)) === 1);
}
