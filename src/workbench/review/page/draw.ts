import { messageOf } from '../../../model/error.ts';
import { h } from '../../../render/markup.ts';
import { patch } from '../../../viewer/dom.ts';
import { commands, form } from './controls.ts';
import { itemView } from './item.ts';
import { header, list } from './list.ts';
import { paper, paperTone, sourceBar } from './source.ts';
import { part, settings, shared, state, words } from './state.ts';

export function update(change: Partial<typeof state> = {}): void {
  Object.assign(state, change);
  const { draft, isBusy, showsList, notice, error } = state;
  document.documentElement.lang = shared().tag;
  document.title = `${words().title} · ${settings.path}`;
  patch(part('.page'), [
    h('header', {}, header()),
    h('nav', { 'aria-label': words().list, 'data-open': showsList }, list()),
    h(
      'main',
      { 'aria-busy': `${isBusy}` },
      h(
        'div.desk',
        {},
        h('article', { tabindex: 0, 'aria-live': 'polite' }, itemView()),
        h(
          'div.controls',
          {},
          h('p.banner', { role: 'alert', 'data-tone': 'error', hidden: !error }, error),
          h('form', { hidden: !draft }, form()),
          h('div.commands', { hidden: draft !== undefined }, commands()),
          h('p.hint.notice', { role: 'status' }, notice),
        ),
      ),
      h(
        'section.source',
        { 'aria-label': words().source },
        h('div.bar', {}, sourceBar()),
        h('div.paper', { tabindex: 0, 'data-tone': paperTone() }, paper()),
      ),
    ),
  ]);
}

export function complain(error: unknown): void {
  update({ error: messageOf(error), notice: '', isBusy: false });
}
