import { numberRuns } from '../../text/excerpt.ts';
import { type Piece, rowText } from '../pieces.ts';
import { numeral } from '../prose/numerals.ts';
import type { Reading } from '../reading.ts';
import { isCommonName, kindOf } from './cells.ts';
import { findHeaders } from './headers.ts';
import { figureColumns, filled, hasNumber, isDetails, type Row } from './rows.ts';
import { bandsOf, type Region, regionsOf } from './side-by-side.ts';

export interface RowPiece extends Piece {
  /** The sheet's own number for its row. */
  number: number;
}

const LISTED = 20;

/** One piece for each row. A row under a header carries its column names, so that it can be read alone. */
export function sheetPieces(name: string | undefined, sheet: Region, { notes, spend }: Reading): RowPiece[] {
  const pieces: RowPiece[] = [];
  const headerRows: number[] = [];
  const doubts: number[] = [];
  const add = ({ number, cells }: Row, headers?: string[]): void => {
    const text = rowText(cells, headers);
    spend(text.length);
    pieces.push({
      text,
      number,
      label: `${name ? `${name}, ` : ''}row ${number}`,
      row: headers && { headers, cells },
    });
  };

  for (const { rows, columns } of regionsOf(sheet)) {
    const letters = columns.map((column) => `Column ${columnLetters(column)}`);
    const headers = findHeaders(rows);
    for (const row of rows.slice(0, headers[0]?.start)) add(row);
    headers.forEach(({ start, end, names }, at) => {
      (names ? headerRows : doubts).push((rows[start] as Row).number);
      for (const row of rows.slice(start, end)) add(row);
      nameRows(rows.slice(end, headers[at + 1]?.start), names ?? letters, (row, fitting) => {
        if (fitting === 'none') doubts.push(row.number);
        add(row, fitting === 'none' ? letters : fitting);
      });
    });
  }

  const listed = (numbers: number[]): string => {
    const sorted = [...new Set(numbers)].sort((a, b) => a - b);
    return `row${sorted.length > 1 ? 's' : ''} ${numberRuns(sorted.slice(0, LISTED))}${sorted.length > LISTED ? '…' : ''}`;
  };
  if (headerRows.length > 1)
    notes.add(
      `${name ?? 'It'} was read as ${headerRows.length} tables, with headers in ${listed(headerRows)}.`,
    );
  if (doubts.length)
    notes.add(
      `The header is in doubt at ${listed(doubts)}${name ? ` of ${name}` : ''}, so the cells there are sent by column letter.`,
    );
  return pieces;
}

/** Not all that lies under a header belongs to it. Titles, notes and details get no names, and `none` fit a stray table. */
function nameRows(
  rows: readonly Row[],
  header: string[],
  visit: (row: Row, names: string[] | 'none' | undefined) => void,
): void {
  let names = header;
  const corner = header.findIndex(Boolean);
  const isWide = filled(header) > 1 || corner > 0;
  const reach = ({ cells }: Row): number => cells.findLastIndex(Boolean);
  /** The fewest columns that a row of the table has reached across. */
  let shortest = Infinity;
  for (const band of bandsOf(rows)) {
    const data = band.filter(({ cells }) => filled(cells) > 1);
    const isStray =
      shortest < Infinity &&
      data.length > 0 &&
      data.every((row) => reach(row) < shortest && filled(row.cells) === reach(row) + 1 - corner);
    for (const row of band) {
      const isLone =
        isWide && filled(row.cells) === 1 && !hasNumber(row) && (reach(row) <= corner || row.spread);
      // Under "Income | Amount", a line "Expenses" ends what the first name says.
      if (isLone && shortest < Infinity && names === header && namesSection(header, rows[0]))
        names = header.with(corner, '');
      if (isLone || (isStray && isDetails(row))) visit(row, undefined);
      else visit(row, isStray ? 'none' : names);
      if (!isLone && !isStray) shortest = Math.min(shortest, reach(row));
    }
  }
}

/** The first name may be that of a section when it is no common one, and heads a column of row names. */
function namesSection(header: readonly string[], first: Row | undefined): boolean {
  const corner = header.findIndex(Boolean);
  return (
    kindOf(first?.cells[corner]) === 'word' &&
    figureColumns(first).length > 0 &&
    !isCommonName(header[corner])
  );
}

/** Column 28 is AB. */
function columnLetters(column: number): string {
  const before = Math.floor((column - 1) / 26);
  return (before ? columnLetters(before) : '') + numeral(column - before * 26, 'upperLetter');
}
