import { type Conversion, ROW_COST } from '../conversion/conversion.ts';
import { type Element, within } from '../conversion/markup.ts';
import { type ProseCell, type ProsePart, type ProseTable, spanOf } from '../prose/prose.ts';
import { isShown } from './looks.ts';

export function outsideRows({ children }: Element): Element['children'] {
  return children.flatMap((node): Element['children'] => {
    if (typeof node === 'string') return [node];
    return node.name === 'tr' ? [] : [{ ...node, children: outsideRows(node) }];
  });
}

export function tableOf(
  table: Element,
  conversion: Conversion,
  partsOf: (cell: Element) => ProsePart[],
): ProseTable {
  /** By column: cells that reach down from the rows above. */
  const hanging: ({ cell: ProseCell; lastRow: number } | undefined)[] = [];
  const shownRows = (parent: Element): Element[] =>
    within(parent, 'tr', 'thead', 'tbody', 'tfoot')
      .filter((each) => isShown(each, conversion))
      .flatMap((each) => (each.name === 'tr' ? [each] : shownRows(each)));
  const head = new Set(
    within(table, 'thead', 'tr').flatMap((each) => (each.name === 'tr' ? [] : within(each, 'tr'))),
  );
  const rows = shownRows(table).map((row, index) => {
    const cells: ProseCell[] = [];
    let column = 0;
    const fill = (): void => {
      for (let above = hanging[column]; above && above.lastRow >= index; above = hanging[column]) {
        conversion.spend(ROW_COST);
        cells.push({ ...above.cell, continued: true });
        column += above.cell.columns;
      }
    };
    const own = within(row, 'td', 'th').filter((each) => isShown(each, conversion));
    for (const element of own) {
      fill();
      // A struck-out row strikes out its cells.
      const cell = {
        parts: partsOf({ ...row, children: [element] }),
        columns: spanOf(element.attributes.colspan),
      };
      hanging[column] = { cell, lastRow: index + spanOf(element.attributes.rowspan) - 1 };
      cells.push(cell);
      column += cell.columns;
    }
    fill();
    const titles = own.every(({ name, children }) => name === 'th' || !children.length);
    return { cells, header: head.has(row) || (titles && own.some(({ name }) => name === 'th')) };
  });
  return { rows };
}
