import { says } from '../../language/figure-cues.ts';
import type { PrintedCell, PrintedLine } from './lines.ts';

/** Can the cells of two lines be matched by how far across they lie? */
const lineUp = (a: PrintedLine, b: PrintedLine): boolean =>
  a.form === b.form && (a.form === 'aligned' || (a.form === 'grid' && a.width === b.width));
const overlap = (a: PrintedCell, b: PrintedCell): boolean => a.left <= b.right && b.left <= a.right;

/** The header row with the most cells, which tells how many columns there are. */
export function leafOf(headers: readonly PrintedLine[]): PrintedLine | undefined {
  return headers.reduce<PrintedLine | undefined>(
    (best, line) => (line.cells.length >= (best?.cells.length ?? 0) ? line : best),
    undefined,
  );
}

/** The headers over each cell of a row, from the top down. A wrong header is worse than none, so a doubt gives none. */
export function headersOver(row: PrintedLine, headers: readonly PrintedLine[]): string[][] {
  const leaf = leafOf(headers);
  if (row.form === 'keyed' || !leaf) return row.cells.map(({ key }) => (key ? [key] : []));
  const columns = columnsOf(row, leaf);
  return row.cells.map((cell, index) => {
    const column = columns[index];
    return headers.flatMap((header) => {
      if (column) return (header === leaf ? column : spanning(header, leaf, column))?.text ?? [];
      return (lineUp(row, header) && header.cells.find((each) => overlap(each, cell))?.text) || [];
    });
  });
}

function columnsOf(row: PrintedLine, leaf: PrintedLine): (PrintedCell | undefined)[] {
  const { cells } = leaf;
  const under = lineUp(row, leaf) ? row.cells.map((cell) => cells.find((each) => overlap(each, cell))) : [];
  if (under.length && under.every(Boolean) && new Set(under).size === under.length) return under;
  if (row.cells.length === cells.length) return cells;
  // A header that is merged over the sign, the digits and the bracket is in the first of those cells.
  if (under.length)
    return row.cells.map((cell, index) => {
      const left = cells.findLast((each) => each.left <= cell.left);
      const isFree = left && row.form === 'grid' && (row.cells[index - 1]?.right ?? -1) < left.left;
      return under[index] ?? (isFree ? left : undefined);
    });
  // "2025 2024" over "500 40% 400 38%": each header has an amount and its share.
  if (
    row.cells.length === cells.length * 2 &&
    row.cells.every(({ text }, at) => text.includes('%') === (at % 2 === 1))
  )
    return cells.flatMap((cell) => [cell, cell]);
  // In "2025 Actual 2024 Actual", only the periods are columns.
  const dated = cells.filter(({ text }) => /\d\d/.test(text));
  if (leaf.form === 'spaced' && dated.length > 1 && dated.length === row.cells.length) return dated;
  const leading = leadingPeriods(row, leaf);
  if (leading) return leading;
  // Most rows leave a "Note" column empty. A header may also start right over the first value, with none for the labels.
  const unnoted = cells.filter(({ text }) => !says('noteColumn', text));
  if (row.cells.length === unnoted.length) return unnoted;
  return row.cells.length === cells.length + 1 && leaf.stub.text && leaf.form !== 'spaced'
    ? [leaf.stub, ...cells]
    : [];
}

/** In "2025 2024 Change $ Change %" the changes are hard to count, but the first cells are surely the periods'. */
function leadingPeriods({ cells, form }: PrintedLine, leaf: PrintedLine): PrintedCell[] | undefined {
  const count = leaf.cells.findIndex(({ text }) => says('changeLabel', text));
  const [periods, change] = [leaf.cells.slice(0, count), leaf.cells[count]];
  if (form !== 'spaced' || !change || count < 2 || cells.length <= count) return undefined;
  const areAlike = new Set(cells.slice(0, count).map(({ text }) => text.includes('%'))).size === 1;
  const isPlain =
    periods.every(({ text }) => /\d\d/.test(text)) &&
    leaf.cells.slice(count).every(({ text }) => !/\d/.test(text) || says('changeLabel', text));
  return areAlike && isPlain && cells.length <= count + 2
    ? cells.map((_, at) => periods[at] ?? change)
    : undefined;
}

/** The cell of another header row that spans a column. */
function spanning(header: PrintedLine, leaf: PrintedLine, column: PrintedCell): PrintedCell | undefined {
  const [labels, columns] = [header.cells, leaf.cells];
  const isPlaced = lineUp(header, leaf);
  const fromLeft = labels.findLast(({ left }) => left <= column.right);
  const [only] = labels;
  if (labels.length === 1 && only) {
    if (!says('changeLabel', only.text) && !/^\W*(?:\d{4}|%)\W*$/.test(only.text)) return only;
    return isPlaced && (overlap(only, column) || !/\d{4}/.test(column.text) || says('changeLabel', only.text))
      ? fromLeft
      : undefined;
  }
  const size = columns.length / labels.length;
  const isEven =
    Number.isInteger(size) &&
    (!isPlaced ||
      labels.every(
        (label, at) =>
          label.right >= (columns[at * size]?.left ?? 0) - 1 &&
          label.left < (columns[(at + 1) * size]?.left ?? Infinity),
      ));
  if (isEven) return labels[Math.floor(columns.indexOf(column) / size)];
  return isPlaced ? fromLeft : undefined;
}
