// Finds the header of each table in a sheet. A wrong header is worse than none, so one in doubt gives no names.
import { isCommonName, isFigure, kindOf } from './cells.ts';
import { type Header, headerAt } from './header-rows.ts';
import {
  figureColumns,
  filled,
  hasRepeats,
  headerLikeness,
  isFull,
  NEARBY,
  namesColumns,
  pattern,
  type Row,
  rowBelow,
  standsOverFigures,
} from './rows.ts';

/** In order. A sheet whose first full row holds data has none at its top. */
export function findHeaders(rows: readonly Row[]): Header[] {
  const first = firstHeader(rows);
  const headers = first ? [first] : [];
  for (let index = first?.end ?? 1; index < rows.length; index++) {
    const header = namesColumns(rows, index) && laterHeader(rows, index, headers.at(-1));
    if (!header) continue;
    headers.push(header);
    index = header.end - 1;
  }
  return headers;
}

/** The first full row of names, unless that only gives details and the real header follows. */
function firstHeader(rows: readonly Row[]): Header | undefined {
  const full = rows.slice(0, NEARBY).flatMap((_, index) => (isFull(rows, index) ? [index] : []));
  const named = full.filter((index) => namesColumns(rows, index));
  if (named[0] === undefined) return undefined;
  const header = headerAt(rows, named[0], 0);
  const fullAbove = (end: number): Row[] => rows.filter((_, index) => index < end && full.includes(index));
  const startsData = (index: number): boolean =>
    standsOverFigures(rows, index) &&
    fullAbove(index).every((row) => pattern(row) !== pattern(rowBelow(rows, index)));

  const first = rows[named[0]] as Row;
  if (fullAbove(header.start).length && !startsData(header.end - 1) && headerLikeness(first) <= 0.5)
    return undefined;
  const rival = named.find((index) => index >= header.end && startsData(index));
  if (rival === undefined || header.end - header.start > 1) return header;
  const second = rows[rival] as Row;
  const lines = fullAbove(rival);
  const ownLikeness = lines.every(readsAsPairs) ? Number(first.bold ?? false) : headerLikeness(first);
  const lead = headerLikeness(second) - ownLikeness;
  const other = headerAt(rows, rival, header.end);
  if (lines.at(-1) !== first) {
    const isApart = second.afterGap && filled(first.cells) <= 2;
    return lines.every(readsAsPairs) && lead >= 0 && (lead > 0 || isApart) ? other : header;
  }
  if (lead < 0 || !couldBeNames(rows, rival)) return header;
  return lead > 0 || second.afterGap || other.end > rival + 1 ? other : { ...other, names: undefined };
}

/** "Customer | Acme | Date | March": labels and their values in turn. */
function readsAsPairs({ cells }: Row): boolean {
  const texts = cells.filter(Boolean);
  return (
    texts.length % 2 === 0 &&
    texts.every((text, at) => (at % 2 ? !isCommonName(text) || isFigure(text) : kindOf(text) === 'word'))
  );
}

/** Words in a column of figures may be data: "Chair | sold out". Names differ, and are written like the row's first. */
function couldBeNames(rows: readonly Row[], index: number): boolean {
  const { cells, spread } = rows[index] as Row;
  const names = figureColumns(rowBelow(rows, index)).map((column) => cells[column] ?? '');
  const isLowerCase = (text = ''): boolean => /^\p{Ll}/u.test(text);
  return Boolean(spread) || (!hasRepeats(names) && (isLowerCase(cells[0]) || !names.every(isLowerCase)));
}

/** A row of names inside a sheet starts a new table only when something more shows it. */
function laterHeader(rows: readonly Row[], index: number, current: Header | undefined): Header | undefined {
  const row = rows[index] as Row;
  const floor = current?.end ?? 0;
  if (filled(row.cells) < 2 && row.cells[0]) return undefined;
  const above = rows.slice(Math.max(floor, index - 4), index);
  const lastData = above.findLast(({ cells }) => filled(cells) > 1);
  const titles = above.slice(lastData ? above.indexOf(lastData) + 1 : 0);
  const isApart = row.afterGap || titles.some(({ afterGap }) => afterGap);
  const isMarked =
    (row.bold && !lastData?.bold && filled(row.cells) > 1) ||
    row.cells.filter((cell) => kindOf(cell) === 'word' && isCommonName(cell)).length > filled(row.cells) / 2;
  if (!isApart && !isMarked && !row.spread && !standsOverFigures(rows, index)) return undefined;

  const header = headerAt(rows, index, floor);
  const last = header.end - 1;
  if (!standsOverFigures(rows, last)) return isApart && isMarked && isFull(rows, index) ? header : undefined;
  const repeatsName = rows
    .slice(current?.start ?? 0, floor)
    .some(({ cells }) => cells.some((cell, column) => cell && cell === row.cells[column]));
  const sharesEmptyCorner = !row.cells[0] && current?.names?.[0] === '';
  if (isMarked || repeatsName || (isApart && header.end - header.start > 1)) return header;
  if (!couldBeNames(rows, last)) return undefined;
  if (sharesEmptyCorner) return header;

  const data = rowBelow(rows, last) as Row;
  const columns = figureColumns(data);
  if (isApart) {
    const isReshaped =
      pattern(data) !== pattern(lastData) || filled(data.cells) !== filled(lastData?.cells ?? []);
    const isSure = titles.length > 0 || columns.length > 1 || (isReshaped && pattern(lastData) !== '');
    return isSure ? header : { ...header, names: undefined };
  }
  // With no gap, only words that interrupt several columns of nothing but figures raise a doubt.
  const interrupts = [...above, ...rows.slice(header.end, header.end + NEARBY)].every(({ cells }) =>
    columns.every((column) => kindOf(cells[column]) !== 'word'),
  );
  const areWords = columns.every((column) => kindOf(row.cells[column]) === 'word');
  if (columns.length < 2 || !interrupts || !pattern(lastData)) return undefined;
  return areWords ? { ...header, names: undefined } : isYears(row) ? header : undefined;
}

/** Consecutive years, which amounts hardly ever are. */
function isYears(row: Row): boolean {
  const years = figureColumns(row).map((column) => Number(row.cells[column]));
  return years.length > 1 && years.slice(1).every((year, at) => Math.abs(year - (years[at] as number)) === 1);
}
