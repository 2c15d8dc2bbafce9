// Finds the header of each table in a sheet. A wrong header is worse than none, so one in doubt gives no names.
import { isCommonName, isFigure, kindOf } from './cells.ts';
import { headerAt, type TableHeader } from './header-rows.ts';
import { laterHeader } from './later-header.ts';
import {
  couldBeNames,
  filled,
  headerLikeness,
  isFull,
  NEARBY,
  namesColumns,
  pattern,
  rowBelow,
  type SheetRow,
  standsOverFigures,
} from './rows.ts';

/** In order. A sheet whose first full row holds data has none at its top. */
export function findHeaders(rows: readonly SheetRow[]): TableHeader[] {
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
function firstHeader(rows: readonly SheetRow[]): TableHeader | undefined {
  const full = rows.slice(0, NEARBY).flatMap((_, index) => (isFull(rows, index) ? [index] : []));
  const named = full.filter((index) => namesColumns(rows, index));
  if (named[0] === undefined) return undefined;
  const header = headerAt(rows, named[0], 0);
  const fullAbove = (end: number): SheetRow[] =>
    full.filter((index) => index < end).map((index) => rows[index] as SheetRow);
  const startsData = (index: number): boolean =>
    standsOverFigures(rows, index) &&
    fullAbove(index).every((row) => pattern(row) !== pattern(rowBelow(rows, index)));

  const first = rows[named[0]] as SheetRow;
  if (fullAbove(header.start).length && !startsData(header.end - 1) && headerLikeness(first) <= 0.5)
    return undefined;
  const rival = named.find((index) => index >= header.end && startsData(index));
  if (rival === undefined || header.end - header.start > 1) return header;
  const second = rows[rival] as SheetRow;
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
function readsAsPairs({ cells }: SheetRow): boolean {
  const texts = cells.filter(Boolean);
  return (
    texts.length % 2 === 0 &&
    texts.every((text, at) => (at % 2 ? !isCommonName(text) || isFigure(text) : kindOf(text) === 'word'))
  );
}
