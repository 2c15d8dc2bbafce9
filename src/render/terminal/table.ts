import { type Cell, cellOf, type TableSection } from '../view/view.ts';
import { harmless, type Palette, pad, widthOf, wrap } from './layout.ts';
import { paintOf, TERMINAL_SIGNS } from './outcome.ts';

/** In a narrower column a value is cut to shreds, so each row gets a block instead. */
const NARROWEST = 20;

/** A grid. When that does not fit, or cells have details, each row is a block with a line for each cell. */
export function tableToText({ columns, rows }: TableSection, colors: Palette, width: number): string {
  if (!rows.length) return '';
  const heads = columns.map(harmless);
  const cells = rows.map((row) => row.map(cellOf));
  const hasDetails = cells.some((row) => row.some(({ details }) => details?.length));
  const lines = cells.map((row) => row.map((cell) => cellToText(cell, colors)));
  return (
    (!hasDetails && grid([heads.map(colors.dim), ...lines], width)) ||
    cells.map((row) => block(heads, row, colors, width)).join('\n\n')
  );
}

function cellToText({ text, tone, status }: Cell, colors: Palette): string {
  const words = harmless(text && status ? `${text} (${status})` : text || (status ?? ''));
  return tone ? `${paintOf(tone, colors)(TERMINAL_SIGNS[tone])} ${words}` : words;
}

function block(heads: string[], row: Cell[], colors: Palette, width: number): string {
  const indent = Math.max(0, ...heads.slice(1).map(widthOf));
  const lines = row.flatMap((cell, at) => [
    at
      ? wrap(cellToText(cell, colors), `  ${pad(heads[at] ?? '', indent)}  `, width)
      : colors.bold(cellToText(cell, colors)),
    ...(cell.details ?? []).map((line) =>
      colors.dim(wrap(harmless(line), ' '.repeat(at ? indent + 6 : 2), width)),
    ),
  ]);
  return lines.join('\n');
}

/** The widest columns are wrapped until all fit. The first never is, since it often holds a path to open. */
function grid(table: string[][], width: number): string | undefined {
  const wanted = (table[0] ?? []).map((_, at) =>
    table.reduce((most, row) => Math.max(most, widthOf(row[at] ?? '')), 0),
  );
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
