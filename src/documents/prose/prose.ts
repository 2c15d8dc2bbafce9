import type { Document } from '../../model/document.ts';
import type { Phrase } from '../../model/messages/phrase.ts';
import { CELL_COST, textBudget } from '../conversion/conversion.ts';
import { type ConvertedPiece, piecesAsText, rowText, stackHeaders } from '../conversion/pieces.ts';
import type { ConvertOptions } from '../options.ts';
import { isAmount, SHARED_AMOUNT } from '../sheet/cells.ts';
import { outline, type Paragraph } from './outline.ts';

export interface ProseCell {
  parts: ProsePart[];
  columns: number;
  /** It is merged with the cell above, whose text it repeats so that its row can be read alone. */
  continued?: boolean;
}

export interface ProseTable {
  /** Goes in front of the table's name, as "slide 3" does in "slide 3, table 1". */
  place?: string;
  rows: { cells: ProseCell[]; header: boolean }[];
}

/** What Word and HTML files are both made of. */
export type ProsePart = Paragraph | ProseTable;

/** A cell's span, kept within what browsers allow. */
export const spanOf = (value: string | undefined): number =>
  Math.min(1000, Math.max(1, Math.floor(Number(value)) || 1));

export function proseDocument(
  parts: readonly ProsePart[],
  notes: Phrase[],
  options: ConvertOptions,
): Document {
  const pieces: ConvertedPiece[] = [];
  const nameOf = outline();
  const spend = textBudget(options.limits);
  const tables = new Map<string | undefined, number>();
  const add = (text: string, mark: Omit<ConvertedPiece, 'text'>): void => {
    spend(text.length);
    if (text) pieces.push({ text: `${text}\n\n`, ...mark });
  };

  /** One text for each column. A cell that spans several fills the first, or with `across` all of them. */
  const byColumn = (cells: readonly ProseCell[], across: boolean): string[] =>
    cells.flatMap(({ parts, columns }) => {
      const text = proseText(parts);
      spend(columns * (CELL_COST + (across ? text.length : 0)));
      return Array.from({ length: columns }, (_, column) => (across || !column ? text : ''));
    });

  const addTable = ({ rows, place }: ProseTable): void => {
    tables.set(place, (tables.get(place) ?? 0) + 1);
    const table = `${place ? `${place}, ` : ''}table ${tables.get(place)}`;
    let headers: string[] | undefined;
    for (const [index, { cells: merged, header }] of rows.entries()) {
      const cells = header ? merged : withAmountsOnce(merged);
      if (cells.some(holdsProse)) {
        addAll(ownParts(cells));
        continue;
      }
      const numbered = ownParts(cells).find((part): part is Paragraph => 'text' in part && !!part.number);
      // A column of 1, 2, 3 counts rows, not clauses.
      const label =
        numbered && /\d\.\d|\p{L}/u.test(numbered.number?.text ?? '')
          ? nameOf(numbered)
          : `${table}, row ${index + 1}`;
      if (header && cells.length > 1)
        headers = stackHeaders(rows[index - 1]?.header ? headers : [], byColumn(cells, true));
      const row =
        !header && headers && cells.length > 1 ? { headers, cells: byColumn(cells, false) } : undefined;
      add(rowText(row?.cells ?? cells.map((cell) => proseText(cell.parts)), row?.headers), {
        label,
        ...(row && { row }),
      });
    }
  };

  const addAll = (list: readonly ProsePart[]): void => {
    for (const part of list) {
      if ('text' in part) add(part.text, { label: nameOf(part) });
      else if (part.rows.every(({ cells }) => cells.length < 2)) {
        addAll(part.rows.flatMap(({ cells }) => ownParts(cells)));
      } else addTable(part);
    }
  };
  addAll(parts);
  return piecesAsText(pieces, notes, options);
}

function withAmountsOnce(cells: ProseCell[]): ProseCell[] {
  if (!cells.some(({ continued }) => continued)) return cells;
  const texts = cells.map(({ parts }) => proseText(parts));
  return cells.map((cell, column) =>
    cell.continued && isAmount(texts, column) ? { ...cell, parts: [{ text: SHARED_AMOUNT }] } : cell,
  );
}

const ownParts = (cells: readonly ProseCell[]): ProsePart[] =>
  cells.flatMap((cell) => (cell.continued ? [] : cell.parts));

/** A table that only lays out a page, or runs of clauses, is read as the text in it. */
function holdsProse({ parts }: ProseCell): boolean {
  const marked = parts.filter((part) => 'rows' in part || part.heading || part.number);
  return parts.length > 1 && marked.length > 0;
}

export function proseText(parts: readonly ProsePart[]): string {
  return parts
    .map((part) =>
      'text' in part
        ? part.text
        : part.rows
            .map(({ cells }) => rowText(cells.map((cell) => (cell.continued ? '' : proseText(cell.parts)))))
            .join('; '),
    )
    .join(' ')
    .replaceAll('\n', ' ');
}
