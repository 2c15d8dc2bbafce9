// Gives each row under a header its column names. Titles, notes and stray small tables must not get them.
import { isCommonName, kindOf, ledgerSide } from './cells.ts';
import { bandsOf, figureColumns, filled, hasNumber, isDetails, type SheetRow } from './rows.ts';

/** Each row with the names that fit it. A title, a note or a line of details has none. */
export function* namedRows(
  rows: readonly SheetRow[],
  header: string[],
): Iterable<[SheetRow, string[] | 'unknown' | undefined]> {
  const corner = header.findIndex(Boolean);
  const isWide = filled(header) > 1 || corner > 0;
  const sides = new Set(header.map(ledgerSide).filter(Boolean));
  let names = header;
  /** The fewest columns that a row of the table has reached across. */
  let shortest: number | undefined;
  for (const band of bandsOf(rows)) {
    const isStray = shortest !== undefined && isNarrowerTable(band, corner, shortest);
    for (const row of band) {
      const isLine =
        isWide &&
        row.cells.findIndex(Boolean) === reach(row) &&
        !hasNumber(row) &&
        (reach(row) <= corner || Boolean(row.spread));
      if (shortest !== undefined && isLine && cornerMayNameSection(header, rows[0]))
        names = names.with(corner, '');
      const side = sides.size === 1 && ledgerSide(row.cells.find(Boolean));
      if (side && !sides.has(side)) names = names.map((name) => (ledgerSide(name) ? '' : name));

      if (isLine || (isStray && isDetails(row))) yield [row, undefined];
      else if (isStray) yield [row, 'unknown'];
      else {
        shortest = Math.min(shortest ?? Infinity, reach(row));
        yield [row, names];
      }
    }
  }
}

const reach = ({ cells }: SheetRow): number => cells.findLastIndex(Boolean);

/** Is this a separate, narrower table, such as "Tax | 20%" set apart under "Item | Qty | Price"? */
function isNarrowerTable(band: readonly SheetRow[], corner: number, shortest: number): boolean {
  const data = band.filter(({ cells }) => filled(cells) > 1);
  return (
    data.length > 0 &&
    data.every((row) => reach(row) < shortest && filled(row.cells) === reach(row) + 1 - corner)
  );
}

/**
 * May the first column's name fit only the first section? "Fruit" does not fit the rows after a line "Vegetables". A
 * common name such as "Item" fits them all.
 */
function cornerMayNameSection(header: readonly string[], first: SheetRow | undefined): boolean {
  const corner = header.findIndex(Boolean);
  return (
    kindOf(first?.cells[corner]) === 'word' &&
    figureColumns(first).length > 0 &&
    !isCommonName(header[corner])
  );
}
