import { type Phrase, phrase } from '../../model/messages/phrase.ts';
import { numberRuns } from '../../text/excerpt.ts';
import type { Conversion } from '../conversion/conversion.ts';
import { numeral } from '../conversion/numerals.ts';
import { type ConvertedPiece, rowText } from '../conversion/pieces.ts';
import { namedRows } from './body.ts';
import { findHeaders } from './headers.ts';
import type { SheetRow } from './rows.ts';
import { type Region, regionsOf } from './side-by-side.ts';

export interface RowPiece extends ConvertedPiece {
  /** The sheet's own number for its row. */
  number: number;
}

const LISTED = 20;

/** One piece for each row. A row under a header carries its column names, so that it can be read alone. */
export function sheetPieces(
  name: string | undefined,
  sheet: Region,
  { notes, spend }: Conversion,
): RowPiece[] {
  const pieces: RowPiece[] = [];
  const headerRows: number[] = [];
  const doubts: number[] = [];
  const rowLabel = name ? `${name}, row ` : 'row ';
  const add = ({ number, cells }: SheetRow, headers?: string[]): void => {
    const text = rowText(cells, headers);
    spend(text.length);
    pieces.push({
      text,
      number,
      label: rowLabel + number,
      row: headers && { headers, cells },
    });
  };

  for (const { rows, columns } of regionsOf(sheet)) {
    const letters = columns.map((column) => `Column ${columnLetters(column)}`);
    const headers = findHeaders(rows);
    for (const row of rows.slice(0, headers[0]?.start)) add(row);
    headers.forEach(({ start, end, names }, at) => {
      (names ? headerRows : doubts).push((rows[start] as SheetRow).number);
      for (const row of rows.slice(start, end)) add(row);
      const body = rows.slice(end, headers[at + 1]?.start);
      for (const [row, fitting] of namedRows(body, names ?? letters)) {
        if (fitting === 'unknown') doubts.push(row.number);
        add(row, fitting === 'unknown' ? letters : fitting);
      }
    });
  }

  if (headerRows.length > 1) {
    const tables = { count: headerRows.length, rows: rowList(headerRows) };
    notes.add(
      name
        ? phrase('documents.note.tables-in-sheet', { ...tables, sheet: name })
        : phrase('documents.note.tables', tables),
    );
  }
  if (doubts.length) {
    const rows = rowList(doubts);
    notes.add(
      name
        ? phrase('documents.note.header-in-doubt-in-sheet', { rows, sheet: name })
        : phrase('documents.note.header-in-doubt', { rows }),
    );
  }
  return pieces;
}

function rowList(numbers: readonly number[]): Phrase {
  const sorted = [...new Set(numbers)].sort((a, b) => a - b);
  const rows = numberRuns(sorted.slice(0, LISTED)) + (sorted.length > LISTED ? '…' : '');
  return phrase('documents.rows', { count: sorted.length, rows });
}

/** Column 28 is AB. */
function columnLetters(column: number): string {
  const before = Math.floor((column - 1) / 26);
  return (before ? columnLetters(before) : '') + numeral(column - before * 26, 'upperLetter');
}
