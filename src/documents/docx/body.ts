import { phrase } from '../../model/messages/phrase.ts';
import { ROW_COST } from '../conversion/conversion.ts';
import { child, type Element, setting, switchOf, within } from '../conversion/markup.ts';
import { type ProseCell, type ProsePart, type ProseTable, spanOf } from '../prose/prose.ts';
import type { Marker } from './numbering.ts';
import { type RunContext, readRuns, TRACKED_NOTE } from './runs.ts';
import { inherited } from './styles.ts';

export interface BodyContext extends RunContext {
  markerOf(owners: readonly Element[]): Marker | undefined;
  spend(characters: number): void;
}

export const BLOCKS = ['p', 'tbl', 'altChunk'];

/** Reads a run of paragraphs and tables, one at a time: the body, a cell, a text box or a footnote. */
export function blockReader(context: BodyContext): { add(block: Element): void; end(): ProsePart[] } {
  const parts: ProsePart[] = [];
  /** The text of paragraphs whose end was deleted. It joins the next one, and takes no number of its own. */
  let carried = '';
  const flush = (): void => {
    if (carried.trim()) parts.push({ text: carried.trim() });
    carried = '';
  };

  const addParagraph = (paragraph: Element): void => {
    const properties = child(paragraph, 'pPr');
    const styles = context.styles(setting(properties, 'pStyle'));
    const runs = readRuns(paragraph, styles, context);
    context.spend(ROW_COST + runs.text.length);
    carried += runs.text;
    const owners = [paragraph, ...styles];
    const hidden =
      !carried && inherited([properties ?? paragraph, ...styles], 'rPr', (own) => switchOf(own, 'vanish'));
    if (!isDeleted(child(properties, 'rPr'), context) && !hidden) {
      // A paragraph that only holds a section break shows no number.
      const { prefix = '', number } =
        (!carried && child(properties, 'sectPr') ? undefined : context.markerOf(owners)) ?? {};
      const text = carried.trim();
      const style = setting(styles[0], 'name') ?? '';
      const level = Number(inherited(owners, 'pPr', (own) => setting(own, 'outlineLvl')) ?? 9);
      const heading = level < 9 || /^heading \d/i.test(style);
      const label = /^(?:toc|contents) \d/i.test(style) ? 'contents' : undefined;
      if (text || number) parts.push({ text: (prefix + text).trimEnd(), number, heading, label });
      carried = '';
    }
    for (const box of runs.boxes) {
      if (typeof box !== 'string') for (const part of partsOf(box, context)) parts.push(part);
      else if (box.trim()) parts.push({ text: box.trim() });
    }
  };

  return {
    add(block) {
      if (block.name === 'p') return addParagraph(block);
      flush();
      if (block.name === 'tbl') parts.push(tableOf(block, context));
      else context.notes.add(phrase('documents.note.embedded-in-word'));
    },
    end() {
      flush();
      return parts;
    },
  };
}

export function partsOf(container: Element, context: BodyContext): ProsePart[] {
  const { add, end } = blockReader({ ...context, fields: [] });
  within(container, ...BLOCKS).forEach(add);
  return end();
}

function isDeleted(properties: Element | undefined, { notes }: BodyContext): boolean {
  const deleted = ['del', 'moveFrom', 'cellDel'].some((name) => child(properties, name));
  if (deleted || child(properties, 'ins')) notes.add(TRACKED_NOTE);
  return deleted;
}

function tableOf(table: Element, context: BodyContext): ProseTable {
  const above = new Map<number, ProseCell>();
  const rows = within(table, 'tr').flatMap((row) => {
    const rowProperties = child(row, 'trPr');
    if (isDeleted(rowProperties, context)) return [];
    const skipped = setting(rowProperties, 'gridBefore') ?? '0';
    const cells: ProseCell[] = skipped === '0' ? [] : [{ parts: [], columns: spanOf(skipped) }];
    let column = cells[0]?.columns ?? 0;
    for (const element of within(row, 'tc')) {
      const properties = child(element, 'tcPr');
      if (isDeleted(properties, context)) continue;
      const columns = spanOf(setting(properties, 'gridSpan'));
      const merged =
        child(properties, 'vMerge') && setting(properties, 'vMerge') !== 'restart' && above.get(column);
      const cell = merged
        ? { ...merged, columns, continued: true }
        : { parts: partsOf(element, context), columns };
      above.set(column, cell);
      cells.push(cell);
      column += columns;
    }
    return [{ cells, header: switchOf(rowProperties, 'tblHeader') === true }];
  });
  return { rows };
}
