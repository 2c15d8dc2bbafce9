import type { Conversion } from '../conversion/conversion.ts';
import { attribute, child, type Element, isOn, within } from '../conversion/markup.ts';
import { paragraphsOf, SHAPES, shapesOf } from '../office/drawing.ts';
import { type ProseCell, type ProsePart, type ProseTable, spanOf } from '../prose/prose.ts';

/** The role that the layout gives a shape, such as `title`. Undefined for one that was drawn by hand. */
export function placeholderOf(shape: Element): string | undefined {
  const [placeholder] = within(shape, 'ph');
  return placeholder && (placeholder.attributes.type ?? 'body');
}

/** The title, then the other shapes in the order in which a screen reader takes them. */
export function slideParts(slide: Element, place: string, conversion: Conversion): ProsePart[] {
  const isTitle = (shape: Element): number =>
    Number(['title', 'ctrTitle'].includes(placeholderOf(shape) ?? ''));
  let paragraphs = 0;
  return shapesOf(within(slide, ...SHAPES), conversion)
    .filter((shape) => placeholderOf(shape) !== 'sldNum')
    .sort((a, b) => isTitle(b) - isTitle(a))
    .flatMap((shape): ProsePart[] => {
      const [table] = within(shape, 'tbl');
      if (table) return [tableOf(table, place, conversion)];
      return paragraphsOf(shape, conversion).map((text) => ({
        text,
        label: `${place}, ${isTitle(shape) ? 'title' : `paragraph ${++paragraphs}`}`,
      }));
    });
}

/** Every cell of the grid is in the file, even one that a merged cell covers. */
function tableOf(table: Element, place: string, conversion: Conversion): ProseTable {
  const above: ProseCell[] = [];
  const stored = within(table, 'tr').map((row) => within(row, 'tc'));
  const headerRows = isOn(attribute(child(table, 'tblPr'), 'firstRow'))
    ? (stored[0] ?? []).reduce((most, { attributes }) => Math.max(most, spanOf(attributes.rowSpan)), 1)
    : 0;
  const rows = stored.map((row, index) => ({
    header: index < headerRows,
    cells: row.flatMap((element, column): ProseCell[] => {
      const { hMerge, vMerge, gridSpan } = element.attributes;
      const merged = above[column];
      if (isOn(hMerge)) return [];
      if (isOn(vMerge) && merged) return [{ ...merged, continued: true }];
      const label = `${place}, row ${index + 1}`;
      const cell = {
        parts: paragraphsOf(element, conversion).map((text) => ({ text, label })),
        columns: spanOf(gridSpan),
      };
      above[column] = cell;
      return [cell];
    }),
  }));
  return { rows, place };
}
