import { numberRuns } from '../../text/excerpt.ts';
import { type Piece, rowText } from '../pieces.ts';
import { findHeaders, type Header, type Row } from './headers.ts';

export interface SheetContext {
  notes: Set<string>;
  spend(characters: number): void;
}

/** One piece for each row. A row under a header carries its column names, so that it can be read alone. */
export function sheetPieces(
  name: string | undefined,
  rows: readonly Row[],
  { notes, spend }: SheetContext,
): Piece[] {
  const headers = findHeaders(rows);
  if (headers.length > 1) {
    const numbers = numberRuns(headers.slice(0, 20).map(({ start }) => rows[start]?.number ?? 0));
    notes.add(
      `${name ?? 'It'} was read as ${headers.length} tables, with headers in rows ${numbers}${headers.length > 20 ? '…' : ''}.`,
    );
  }
  let next = 0;
  let header: Header | undefined;
  return rows.map(({ number, cells }, index) => {
    if (headers[next]?.start === index) header = headers[next++];
    const names =
      header && index >= header.end && index < (headers[next]?.titleStart ?? rows.length)
        ? header.names
        : undefined;
    const text = rowText(cells, names);
    spend(text.length);
    const label = `${name ? `${name}, ` : ''}row ${number}`;
    return { text, label, row: names && { headers: names, cells } };
  });
}
