import { phrase } from '../../model/messages/phrase.ts';
import { partitionPoint } from '../../text/sorted.ts';
import { CELL_COST, type Conversion, ROW_COST } from '../conversion/conversion.ts';
import { type Element, isOn, textIn } from '../conversion/markup.ts';
import type { Archive } from '../office/archive.ts';
import { isAmount, SHARED_AMOUNT } from '../sheet/cells.ts';
import type { SheetRow } from '../sheet/rows.ts';
import type { Region } from '../sheet/side-by-side.ts';
import { columnNumber, readSheet, type StoredRow } from './stored.ts';
import type { CellReader } from './values.ts';

interface ShownRow {
  number: number;
  hidden: boolean;
  bold: boolean;
  /** The cells that have a value, and the column of each. */
  values: string[];
  columns: number[];
}

const LAST_COLUMN = 16_384;

/** What is left of a printed header such as `&CPage &P of &N` once its codes, and the words around them, are gone. */
const hasOwnText = (header: string): boolean =>
  /[\p{L}\d]/u.test(header.replace(/&(?:"[^"]*"|K\w{6}|\d+|.)|page|of|[第共页]/gi, ''));

/** The rows of one sheet that a reader sees, without columns that are empty throughout. */
export async function readGrid(
  archive: Archive,
  { name, part }: { name: string; part: string },
  { textOf, isBold }: CellReader,
  { notes, spend }: Conversion,
): Promise<Region> {
  const shown: ShownRow[] = [];
  const merges: string[] = [];
  const used = new Set<number>();
  const hiddenColumns = new Uint8Array(LAST_COLUMN + 1);
  let number = 0;
  const addSetting = (element: Element): void => {
    const { ref = '', min, max } = element.attributes;
    if (element.name === 'mergeCell') {
      spend(CELL_COST);
      merges.push(ref);
    }
    if (element.name === 'col' && isOn(element.attributes.hidden))
      hiddenColumns.fill(1, Number(min), Number(max) + 1);
    if (element.name === 'headerFooter' && hasOwnText(textIn(element)))
      notes.add(phrase('documents.note.printed-header', { sheet: name }));
  };
  const addRow = ({ number: given, hidden, cells }: StoredRow): void => {
    number = Number(given) || number + 1;
    const row: ShownRow = { number, hidden, bold: true, values: [], columns: [] };
    let column = 0;
    for (const cell of cells) {
      column = cell.column || column + 1;
      const value = textOf(cell);
      if (!value) continue;
      if (row.hidden || hiddenColumns[column])
        notes.add(
          phrase(row.hidden ? 'documents.note.hidden-rows' : 'documents.note.hidden-columns', {
            sheet: name,
          }),
        );
      else {
        row.bold &&= isBold(cell);
        row.values.push(value);
        row.columns.push(column);
      }
    }
    if (!row.values.length && !row.hidden) return;
    spend(ROW_COST + row.values.length * CELL_COST);
    // Most rows fill the same columns as the one above, and can share its list.
    const above = shown.at(-1)?.columns;
    if (above && isSame(above, row.columns)) row.columns = above;
    else for (const each of row.columns) used.add(each);
    shown.push(row);
  };
  await readSheet(archive, part, addRow, ['col', 'mergeCell', 'headerFooter'], addSetting);

  const columns = [...used].sort((a, b) => a - b);
  const places = new Map(columns.map((column, place) => [column, place]));
  shown.sort((a, b) => a.number - b.number);
  const rows: SheetRow[] = [];
  let previous: number | undefined;
  for (const row of shown) {
    const afterGap = previous !== row.number - 1;
    previous = row.number;
    if (row.hidden) continue;
    spend((columns.length - row.values.length) * CELL_COST);

    rows.push({
      number: row.number,
      cells: isSame(row.columns, columns) ? row.values : placed(row, places),
      bold: row.bold,
      afterGap,
    });
  }
  for (const range of merges) merge(range, rows, columns, spend);
  return { rows, columns };
}

const isSame = (a: readonly number[], b: readonly number[]): boolean =>
  a.length === b.length && a.every((each, at) => each === b[at]);

/** One cell for each column in use. */
function placed({ values, columns }: ShownRow, places: ReadonlyMap<number, number>): string[] {
  const cells = new Array<string>(places.size).fill('');
  values.forEach((value, at) => {
    cells[places.get(columns[at] as number) as number] = value;
  });
  return cells;
}

/** A name that is merged down over several rows belongs to each of them. An amount is stated once. */
function merge(range: string, rows: SheetRow[], columns: number[], spend: Conversion['spend']): void {
  const [from = '', to = from] = range.split(':');
  const [top, bottom] = [from, to].map((cell) => Number(/\d+/.exec(cell))) as [number, number];
  const first = partitionPoint(rows, (row) => row.number < top);
  const left = partitionPoint(columns, (column) => column < columnNumber(from));
  const right = partitionPoint(columns, (column) => column <= columnNumber(to));
  const value =
    rows[first]?.number === top && columns[left] === columnNumber(from) && rows[first]?.cells[left];
  const isShared = bottom > top && isAmount(rows[first]?.cells ?? [], left);
  for (let index = first; value && (rows[index]?.number ?? Infinity) <= bottom; index++) {
    const row = rows[index] as SheetRow;
    spend(Math.max(1, right - left) * CELL_COST);
    // Values that the merge covers are still in the file, but no reader sees them.
    row.cells.fill('', left, right)[left] = isShared && index > first ? SHARED_AMOUNT : value;
    if (right - left > 1) row.spread ??= [...row.cells];
    row.spread?.fill(value, left, right);
  }
}
