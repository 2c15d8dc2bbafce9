// A header of several rows: which rows belong to it, and the name that they give each column.
import { stackHeaders } from '../conversion/pieces.ts';
import { isCommonName, isUnit, kindOf } from './cells.ts';
import {
  figureColumns,
  filled,
  hasNumber,
  hasRepeats,
  isDetails,
  namesColumns,
  rowBelow,
  type SheetRow,
  standsOverFigures,
} from './rows.ts';

export interface TableHeader {
  /** Indexes into the rows. */
  start: number;
  end: number;
  /** Undefined when they are in doubt. */
  names: string[] | undefined;
}

const MOST_ROWS = 5;

/** The header that the row at `index` is part of. It takes no row before `floor`. */
export function headerAt(rows: readonly SheetRow[], index: number, floor: number): TableHeader {
  let [start, end] = [index, index + 1];
  while (end - start < MOST_ROWS && continuesHeader(rows, end)) end++;
  while (end - start < MOST_ROWS && start > floor && groupsColumns(rows.slice(start - 1, end))) start--;
  return { start, end, names: namesOf(rows.slice(start, end)) };
}

/** Under a header comes either its next row, or data. */
function continuesHeader(rows: readonly SheetRow[], index: number): boolean {
  const [upper, lower] = [rows[index - 1] as SheetRow, rows[index]];
  if (!lower || lower.afterGap || hasNumber(lower)) return false;
  const { cells: above, spread } = upper;
  const mergedDown = lower.cells.some((cell, column) => cell && cell === above[column]);
  const fillsHole = lower.cells.some((cell, column) => cell && !(spread ?? above)[column]);
  if (spread && (mergedDown || lower.spread) && rows[index + 1]) return true;
  if (!namesColumns(rows, index)) return false;
  if (givesUnits(lower, rows[index + 1])) return true;
  // Long column names can be wrapped over two rows. The top left cell is then empty in both.
  const isCorner = (cell = ''): boolean => !cell || isUnit(cell);
  const isWrapped = !above[0] && isCorner(lower.cells[0]) && filled(above) > 1 && filled(lower.cells) > 1;
  if (isWrapped && rows.slice(index + 1, index + MOST_ROWS).some((row) => row.cells[0] && hasNumber(row)))
    return true;
  const isOverFigures = standsOverFigures(rows, index);
  if (spread) return fillsHole || isOverFigures;
  if (!isOverFigures) return false;

  const data = rowBelow(rows, index);
  const columns = figureColumns(data).filter(Boolean);
  const names = columns.map((column) => lower.cells[column] ?? '');
  const groups = columns.map((column) => above[column] ?? '');
  return (
    mergedDown ||
    (!lower.cells[0] && Boolean(above[0] && data?.cells[0])) ||
    hasRepeats(groups) ||
    (groups.includes('') && hasRepeats(names)) ||
    (names.length > 0 && names.every(isUnit)) ||
    (hasRepeats(names) && names.every((name) => isCommonName(name) || kindOf(name) === 'period'))
  );
}

/** "kg" or "$" under the names of some columns. One "(in millions)" over several columns is a caption for them all. */
function givesUnits({ cells }: SheetRow, data: SheetRow | undefined): boolean {
  const numbers = data?.cells.map((cell) => kindOf(cell) === 'number') ?? [];
  const isCaption =
    filled(cells) === 1 && numbers.filter(Boolean).length > 1 && /^[(（[]/.test(cells.join(''));
  return !isCaption && cells.every((cell, column) => !cell || (isUnit(cell) && numbers[column]));
}

/** The first of these rows is too sparse to be a header alone, yet it is no title: it names groups of columns. */
function groupsColumns([upper, ...header]: readonly SheetRow[]): boolean {
  const top = header[0] as SheetRow;
  if (!upper || top.afterGap || hasNumber(upper) || isDetails(upper)) return false;
  const left = Math.min(...header.map(({ cells }) => cells.findIndex(Boolean)));
  const lone = filled(upper.cells) === 1 ? (upper.cells.find(Boolean) ?? '') : undefined;
  // A title starts at the table's edge, and "(in millions)" is a caption wherever it stands.
  if (lone && (upper.cells.findIndex(Boolean) <= (top.cells[0] ? left : 0) || isUnit(lone))) return false;
  if (upper.spread && (lone || hasRepeats(top.spread ?? top.cells))) return true;
  const names = namesOf(header) ?? [];
  const namesCorner = Boolean(upper.cells[0]) && !names[0] && header.length > 1;
  return namesCorner || (!lone && (!upper.cells[0] || hasRepeats(names)));
}

function namesOf(rows: readonly SheetRow[]): string[] | undefined {
  // Names that repeat, such as In, Out, In, Out, show that the row above names groups of columns.
  const lowest = rows.at(-1)?.cells ?? [];
  const counts = new Map<string, number>();
  for (const name of lowest) counts.set(name, (counts.get(name) ?? 0) + 1);
  const inGroup = lowest.map((name) => name !== '' && counts.get(name) !== 1);
  let names: string[] | undefined;
  let below: readonly string[] = [];
  for (const { cells, spread } of rows.toReversed()) {
    const own = spread ?? (names ? acrossGroups(cells, names, inGroup) : cells);
    if (!own) return undefined;
    // A cell that is merged down is in each of its rows.
    const added = own.map((name, column) => (name === below[column] ? '' : name));
    names = names ? stackHeaders(added, names) : own;
    below = own;
  }
  return names?.map((name) => name.replace(/\s+/g, ' ').replace(/ ?[:：]$/, ''));
}

/** With no merged cells, as in a CSV file, the name of a group stands only above its first column. */
function acrossGroups(
  cells: readonly string[],
  below: readonly string[],
  inGroup: readonly boolean[],
): string[] | undefined {
  let group = '';
  const spread = below.map((_, column) => {
    group = cells[column] || (inGroup[column] ? group : '');
    return group;
  });
  // If a grouped column has no name above it or to its left, the names are centred, and the groups' edges are unknown.
  const grouped = new Set(below.filter((_, column) => spread[column]));
  return below.some((name, column) => name && !spread[column] && grouped.has(name)) ? undefined : spread;
}
