// The answers, one after another.

import type { Report } from '../../model/report.ts';
import { type Child, h } from '../../render/markup.ts';
import { sectionMarkup, table } from '../../render/page/figures.ts';
import { outcomeLine } from '../../render/parts.ts';
import { wordsFor } from '../../render/words/index.ts';
import { excerpt } from '../../text/excerpt.ts';
import { create, patch } from '../../viewer/dom.ts';
import { CitetrailAnswer } from '../../viewer/index.ts';
import { targetOf } from '../../viewer/selection.ts';
import type { Entry } from '../protocol.ts';
import { state, words } from './state.ts';

/** The place of one question or extraction. */
export interface Slot {
  article: Element;
  viewer: CitetrailAnswer;
  /** Draws the entry, when it arrives and when the language changes. */
  show(entry?: Entry): void;
  say(content: Child): void;
}

export function createSlot(title: string): Slot {
  const article = create(h('article', {}, h('div'), h('div'))) as Element;
  const [top, middle] = [...article.children] as [Element, Element];
  const viewer = article.appendChild(new CitetrailAnswer());
  let shown: Entry | undefined;

  middle.addEventListener('click', (event) => {
    const link = (event.target as Element).closest<HTMLAnchorElement>('a.opens');
    if (!link) return;
    event.preventDefault();
    viewer.report = shown?.reports[Number(link.hash.replace(/\D/g, '')) - 1];
    viewer.open(targetOf(link));
  });

  const slot: Slot = {
    article,
    viewer,
    say: (content) => patch(middle, content),
    show(entry = shown) {
      shown = entry;
      const report: Report | undefined = entry?.grid ? undefined : entry?.reports[0];
      patch(
        top,
        h(
          'div.heading',
          {},
          h(
            'div',
            {},
            report?.origin?.name && h('p.eyebrow', {}, report.origin.name),
            h('h2', {}, excerpt(title, 300)),
          ),
          report && h('a.plain', { href: `api/cases/${entry?.id}`, download: true }, words().gateCase),
        ),
      );
      if (viewer.lang !== state.language) viewer.lang = state.language;
      if (entry?.grid)
        slot.say([
          entry.outcome && outcomeLine(entry.outcome, [], wordsFor(state.language)),
          table(entry.grid, wordsFor(state.language)),
          h('p.hint', {}, words().gridHint),
          entry.findings && sectionMarkup({ ...entry.findings, title: undefined }, wordsFor(state.language)),
        ]);
      else if (report && viewer.report !== report) viewer.report = report;
    },
  };
  slot.show();
  return slot;
}

export function titleOf({ grid, reports: [report] }: Entry): string {
  return grid ? grid.columns.slice(1).join(', ') : (report?.question ?? report?.origin?.name ?? '');
}
