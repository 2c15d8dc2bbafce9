// Headers in PDF text, where only single spaces part the columns. Such a line looks like a title, and is told from one
// by having as many parts as the row below it has cells.
import { says } from '../../language/figure-cues.ts';
import { HAN } from '../../text/han.ts';
import { plainForm } from '../quantities.ts';
import { type PrintedCell, type PrintedLine, YEAR } from './lines.ts';

/** A header starts with a capital and takes the small words after it, "Monthly price ($)", or is a run of Chinese. */
const HEADER = new RegExp(
  String.raw`^\([^()]*\)|(?:[\p{Lu}%][^\s(]*(?: (?:\p{Ll}|\d)[^\s(]*)*|[^\s(（]*[${HAN}][^\s(（]*)(?: ?[(（][^()（）]*[)）])?`,
  'gu',
);
const ONLY_BRACKETS = /^[(（][^()（）]{1,12}[)）]$/;

const looseCell = (text: string): PrintedCell => ({ text, start: 0, end: 0, left: 0, right: 0 });
const headerOf = (row: PrintedLine, stub: string, cells: string[]): PrintedLine[] => [
  { ...row, stub: looseCell(stub), cells: cells.map(looseCell) },
];

function partsIn(line: string): string[] {
  const isDivided = !/[.:：。]$/.test(line) && !line.replace(HEADER, '').trim();
  return isDivided ? (line.match(HEADER) ?? []) : [];
}

/** With no header for the labels, "Balance Sheet" would fit two columns too. So two parts must be common headers. */
const areColumns = (parts: string[], { cells }: PrintedLine): boolean =>
  parts.length === cells.length && parts.filter((part) => says('columnWord', plainForm(part))).length > 1;

/** "Actual Budget" above or below "2025 2026". `beside` is the line that tells the number of columns. */
export function secondHeader(line: string | undefined, beside: PrintedLine): PrintedLine[] {
  const parts = beside.form === 'spaced' && line ? partsIn(line) : [];
  return areColumns(parts, beside) ? headerOf(beside, '', parts) : [];
}

/** A PDF gives a header of several lines one column after the other: "2025", "$000", "2024", "$000". */
function stackedYears(above: readonly string[], row: PrintedLine): PrintedLine[] | undefined {
  const short = above.slice(above.findLastIndex(({ length }) => length > 25) + 1);
  const years = short.filter((text) => YEAR.test(text));
  const fits = years.length > 1 && years.length === row.cells.length && new Set(years).size === years.length;
  return fits ? headerOf(row, '', years) : undefined;
}

/** "Plan Monthly price Users" above "Basic 10 5". */
function headerOfWords(line: string, row: PrintedLine): PrintedLine[] | undefined {
  const parts = partsIn(line);
  if (areColumns(parts, row)) return headerOf(row, '', parts);
  // A row's unit is read as the end of its label.
  const labels = says('unitColumn', plainForm(parts[1] ?? '')) && parts.length > row.cells.length + 1 ? 2 : 1;
  const cells = parts.slice(labels);
  const fits = cells.length > 1 && cells.length === row.cells.length;
  return fits ? headerOf(row, parts.slice(0, labels).join(' '), cells) : undefined;
}

/** The header of a table's first row, among the lines above it. */
export function headersInText(above: readonly string[], row: PrintedLine): PrintedLine[] {
  // A line of scales or currency signs belongs to every column.
  const lines = above
    .slice(-4)
    .filter(
      (line) =>
        !says('onlyMoney', line) && !(ONLY_BRACKETS.test(line) && says('scaleCaption', plainForm(line))),
    );
  const [last = '', before = ''] = lines.reverse();
  const units = last.match(/[(（][^()（）]+[)）]/g) ?? [];
  const named =
    units.length === row.cells.length && units.join(' ') === last ? headerOfWords(before, row) : undefined;
  if (named) return [...named, ...headerOf(row, '', units)];
  return (
    stackedYears(above, row) ??
    // The unit of the last column may be wrapped onto a line of its own.
    headerOfWords(ONLY_BRACKETS.test(last) ? `${before} ${last}` : last, row) ??
    // The first row may stand under the heading of a section.
    (partsIn(last).length === 1 ? headerOfWords(before, row) : undefined) ??
    []
  );
}
