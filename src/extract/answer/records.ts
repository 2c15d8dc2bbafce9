import type { FieldSpec } from '../../model/field.ts';
import { finderOf } from '../schema/names.ts';

/** What may be a column's name: after a separator, and before an equals sign or a colon. */
const LABEL = /(?:^|[|｜;；,，])([^|｜;；,，=＝:：]{1,100})[=＝:：]/g;

/** The text of each cell: from "item=Bolt | price=$5", "item: Bolt; price: $5", or "Bolt | $5" in order. */
export function recordCells(raw: string, columns: readonly FieldSpec[]): Map<FieldSpec, string> | undefined {
  const find = finderOf(columns);
  const labels = [...raw.matchAll(LABEL)].flatMap(({ 0: whole, 1: name = '', index }) => {
    const column = find(name);
    return column ? [{ column, start: index, end: index + whole.length }] : [];
  });
  if (!labels.length) {
    const cells = raw.replace(/^\||\|$/g, '').split(/[|｜]/);
    if (cells.length !== columns.length) return undefined;
    return new Map(columns.map((column, index) => [column, cells[index]?.trim() ?? '']));
  }
  const cells = new Map(
    labels.map(({ column, end }, index) => [column, raw.slice(end, labels[index + 1]?.start).trim()]),
  );
  // A column that comes twice means two records in one line, and one of them would be lost.
  return cells.size === labels.length ? cells : undefined;
}
