import { numberRuns } from '../../text/excerpt.ts';
import { type Piece, rowText } from '../conversion/pieces.ts';
import type { Reading } from '../conversion/reading.ts';
import { numeral } from '../prose/numerals.ts';
import { namedRows } from './body.ts';
import { findHeaders } from './headers.ts';
import type { Row } from './rows.ts';
import { type Region, regionsOf } from './side-by-side.ts';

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
      const body = rows.slice(end, headers[at + 1]?.start);
      for (const [row, fitting] of namedRows(body, names ?? letters)) {
        if (fitting === 'unknown') doubts.push(row.number);
        add(row, fitting === 'unknown' ? letters : fitting);
      }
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

/** Column 28 is AB. */
function columnLetters(column: number): string {
  const before = Math.floor((column - 1) / 26);
  return (before ? columnLetters(before) : '') + numeral(column - before * 26, 'upperLetter');
}
