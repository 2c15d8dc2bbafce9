import type { Row } from '../model/field.ts';
import type { Language } from '../model/messages/template.ts';
import type { ExplainedRow } from '../render/fields/explanation.ts';
import { fieldsPageView } from '../render/fields/page.ts';
import { h } from '../render/markup.ts';
import { sectionMarkup } from '../render/page/figures.ts';
import { outcomeLine } from '../render/parts.ts';
import type { View } from '../render/view/view.ts';
import { wordsFor } from '../render/words/index.ts';
import { patch } from './dom.ts';
import { openCells } from './grid.ts';

interface LiveGrid {
  rows: readonly Row[];
  view: View;
  keepOpen: ReturnType<typeof openCells>;
}

const grids = new WeakMap<HTMLElement, LiveGrid>();

/** Draws rows into `container`, and again when there are more or the language changes. An open cell stays open. */
export function showGrid(container: HTMLElement, rows: readonly Row[], language: Language): void {
  const known = grids.get(container);
  const isSame = known?.rows.length === rows.length && rows.every((row, at) => row === known.rows[at]);
  if (isSame && known.view.language === language) return;
  const view = fieldsPageView(rows, language);
  const keepOpen =
    known?.keepOpen ??
    openCells(container, (index) => {
      const { data = [], language } = (grids.get(container) as LiveGrid).view;
      return { row: [...data][index]?.[1] as ExplainedRow, words: wordsFor(language) };
    });
  grids.set(container, { rows: [...rows], view, keepOpen });
  const { outcome, counts, notices = [], sections } = view;
  const words = wordsFor(language);
  const content = [
    outcome && outcomeLine(outcome, counts, words),
    notices.map((notice) => h('p.banner', { role: 'note' }, h('strong', {}, notice))),
    sections.map((each) => (each.type !== 'findings' || each.findings.length) && sectionMarkup(each, words)),
  ];
  keepOpen(() => patch(container, rows.length && h('div.fields', {}, content)));
}
