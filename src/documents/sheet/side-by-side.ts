import { isFigure, kindOf } from './cells.ts';
import { bandsOf, filled, NEARBY, type SheetRow } from './rows.ts';

/** A table with more columns than this has none beside it. */
const WIDEST = 50;

export interface Region {
  rows: readonly SheetRow[];
  /** The sheet's own number for each cell of a row, from 1. */
  columns: readonly number[];
}

/** Cuts a sheet into regions to read in turn, so that tables that stand side by side share no row. */
export function regionsOf({ rows, columns }: Region): Region[] {
  const runs: { rows: SheetRow[]; edge?: number }[] = [];
  for (const band of bandsOf(rows)) {
    const last = runs.at(-1);
    const keepsEdge = last?.edge !== undefined && startsColumnOfLabels(band, columns, last.edge);
    const edge = keepsEdge ? last.edge : secondTable(band, columns);
    if (last && last.edge === edge) for (const row of band) last.rows.push(row);
    else runs.push({ rows: band, edge });
  }
  return runs.flatMap(({ rows, edge }) => {
    const whole = { rows, columns };
    if (edge === undefined) return [whole];
    return [cut(whole, 0, edge), ...regionsOf(cut(whole, edge, columns.length))];
  });
}

/** An empty column alone does not divide two tables: financial statements have them between their years. */
function secondTable(band: readonly SheetRow[], columns: readonly number[]): number | undefined {
  const top = band.slice(0, NEARBY);
  for (let edge = 2; edge < Math.min(columns.length - 1, WIDEST); edge++) {
    if (
      !startsColumnOfLabels(top, columns, edge) ||
      !top.some(({ cells }) => /\p{L}/u.test(cells[edge] ?? ''))
    )
      continue;
    const sides = top.map(({ cells }) =>
      [cells.slice(0, edge), cells.slice(edge)].map((side) => side.filter(Boolean)),
    );
    const bothHaveFigures = [0, 1].every((side) => sides.some((row) => row[side]?.some(isFigure)));
    const isHeadedTwice = sides.slice(0, 4).some(([left = [], right = []]) => {
      if (left.length === 1 && right.length === 1)
        return kindOf(left[0]) === 'word' && kindOf(right[0]) === 'word';
      const repeats = left.some((cell, at) => cell === right[at] && kindOf(cell) !== 'number');
      return repeats && (left.length === right.length || left[0] === right[0]);
    });
    if (bothHaveFigures && isHeadedTwice && startsColumnOfLabels(band, columns, edge)) return edge;
  }
  return undefined;
}

/** An empty column lies before this one, which holds no numbers. */
function startsColumnOfLabels(rows: readonly SheetRow[], columns: readonly number[], edge: number): boolean {
  const skips = (columns[edge] as number) - (columns[edge - 1] as number) > 1;
  return rows.every(({ cells }) => (skips || !cells[edge - 1]) && kindOf(cells[edge]) !== 'number');
}

function cut({ rows, columns }: Region, from: number, to: number): Region {
  const kept: SheetRow[] = [];
  let skipped = false;
  for (const row of rows) {
    const cells = row.cells.slice(from, to);
    const isEmpty = !filled(cells);
    if (!isEmpty)
      kept.push({ ...row, cells, spread: row.spread?.slice(from, to), afterGap: row.afterGap || skipped });
    skipped = isEmpty;
  }
  return { rows: kept, columns: columns.slice(from, to) };
}
