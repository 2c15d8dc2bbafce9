import { storeCaveats } from '../../model/caveats.ts';
import type { Document, Landmark } from '../../model/document.ts';
import type { Phrase } from '../../model/messages/phrase.ts';
import { codePoints } from '../../text/code-points.ts';
import { blocksDocument, type DocumentOptions, textDocument, withInfo } from '../builders.ts';
import { emptyDocument } from './refusals.ts';

/** A paragraph, row or line of a converted file, and where it came from. */
export interface ConvertedPiece extends Omit<Landmark, 'start' | 'end'> {
  text: string;
}

/** One text, which Claude cites by sentence. Each piece brings its own line ends. */
export function piecesAsText(
  pieces: readonly ConvertedPiece[],
  notes: Phrase[],
  options: DocumentOptions,
): Document {
  const map: Landmark[] = [];
  let start = 0;
  for (const { text, ...mark } of pieces) {
    const end = start + codePoints(text).length;
    const last = map.at(-1);
    if (last?.label === mark.label && !mark.page && !mark.row && !last.row) last.end = end;
    else map.push({ start, end, ...mark });
    start = end;
  }
  return mapped(textDocument(pieces.map(({ text }) => text).join(''), options), map, notes);
}

/** One block for each piece, so that a row is always cited whole. */
export function piecesAsBlocks(
  pieces: readonly ConvertedPiece[],
  notes: Phrase[],
  options: DocumentOptions,
): Document {
  const map = pieces.map(({ label, row }, start) =>
    row ? { start, end: start + 1, label, row } : { start, end: start + 1, label },
  );
  return mapped(blocksDocument(pieces, options), map, notes);
}

function mapped(document: Document, map: Landmark[], notes: Phrase[]): Document {
  if (!map.length) throw emptyDocument(notes);
  return withInfo(document, { map, ...storeCaveats({ notes }) });
}

/** "Item: Desk | Price: 120". With no headers an empty cell keeps its place, or the columns would shift. */
export function rowText(cells: readonly string[], headers?: readonly string[]): string {
  if (!headers) return cells.slice(cells.findIndex(Boolean), cells.findLastIndex(Boolean) + 1).join(' | ');
  // Joined in one step. A string that is built up piece by piece keeps every piece alive.
  const parts: string[] = [];
  cells.forEach((cell, column) => {
    if (!cell) return;
    if (parts.length) parts.push(' | ');
    if (headers[column]) parts.push(headers[column], ': ');
    parts.push(cell);
  });
  return parts.join('');
}

/** "Q1" above "Units" gives "Q1 Units". */
export function stackHeaders(upper: readonly string[] | undefined, lower: readonly string[]): string[] {
  return lower.map((name, column) => [...new Set([upper?.[column], name])].filter(Boolean).join(' '));
}
