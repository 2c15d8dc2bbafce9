import { type Cell, cellOf, cellText, type TableSection } from '../view/view.ts';
import type { Words } from '../words/index.ts';
import { columnWidths, harmless, type Palette, pad, widthOf, wrap } from './layout.ts';
import { paintOf, TERMINAL_SIGNS } from './outcome.ts';

/** In a narrower column a value is cut to shreds, so each row gets a block instead. */
const NARROWEST = 20;

/** A grid. When that does not fit, or cells have details, each row is a block with a line for each cell. */
export function tableToText(
  { columns, rows }: TableSection,
  colors: Palette,
  width: number,
  words: Words,
): string {
  if (!rows.length) return '';
  const heads = columns.map(harmless);
  const cells = rows.map((row) => row.map(cellOf));
  const hasDetails = cells.some((row) => row.some(({ details }) => details?.length));
  const show = (cell: Cell): string => cellToText(cell, colors, words);
  const lines = cells.map((row) => row.map(show));
  return (
    (!hasDetails && grid([heads.map(colors.dim), ...lines], width)) ||
    cells.map((row) => block(heads, row, show, colors, width)).join('\n\n')
  );
}

function cellToText(cell: Cell, colors: Palette, words: Words): string {
  const text = harmless(cellText(cell, words));
  return cell.tone ? `${paintOf(cell.tone, colors)(TERMINAL_SIGNS[cell.tone])} ${text}` : text;
}

function block(
  heads: string[],
  row: Cell[],
  show: (cell: Cell) => string,
  colors: Palette,
  width: number,
): string {
  const indent = Math.max(0, ...heads.slice(1).map(widthOf));
  const lines = row.flatMap((cell, at) => [
    at ? wrap(show(cell), `  ${pad(heads[at] ?? '', indent)}  `, width) : colors.bold(show(cell)),
    ...(cell.details ?? []).map((line) =>
      colors.dim(wrap(harmless(line), ' '.repeat(at ? indent + 6 : 2), width)),
    ),
  ]);
  return lines.join('\n');
}

/** The widest columns are wrapped until all fit. The first never is, since it often holds a path to open. */
function grid(table: string[][], width: number): string | undefined {
  const wanted = columnWidths(table);
  const widthsAt = (cap: number): number[] => wanted.map((each, at) => (at ? Math.min(each, cap) : each));
  let cap = width;
  while (widthsAt(cap).reduce((sum, each) => sum + each + 2, -2) > width)
    if (--cap < NARROWEST) return undefined;
  const widths = widthsAt(cap);
  const lines = table.flatMap((row) => {
    const cells = row.map((text, at) => (at && widthOf(text) > cap ? wrap(text, '', cap) : text).split('\n'));
    return Array.from({ length: Math.max(...cells.map((cell) => cell.length)) }, (_, line) =>
      cells
        .map((cell, at) => pad(cell[line] ?? '', widths[at] ?? 0))
        .join('  ')
        .trimEnd(),
    );
  });
  return lines.join('\n');
}
