import { h } from '../../render/markup.ts';
import { wordsFor } from '../../render/words/index.ts';
import { patch } from '../../viewer/dom.ts';
import { banner } from './banner.ts';
import { composer } from './composer.ts';
import { sidebar } from './sidebar.ts';
import { part, state, words } from './state.ts';
import { drawThread } from './thread.ts';

patch(part('.page'), [
  h('header'),
  h('main', {}, h('div.notice', { role: 'note' }), h('div.welcome'), h('div.thread'), h('form')),
]);

/** Changes the state, and draws the whole page from it. */
export function draw(changes: Partial<typeof state> = {}): void {
  Object.assign(state, changes);
  const [text, { documents, entries, revision }] = [words(), state.session];
  // Only someone at the keyboard needs the focus moved. On a phone, it would bring up the keyboard.
  const focused = document.querySelector(':focus-visible');
  const wasInSidebar = focused?.closest('.files');
  const isFirst = !part('.thread').children.length;

  document.documentElement.lang = wordsFor(state.language).tag;
  patch(part('header'), sidebar());
  patch(
    part('.notice'),
    state.showsOffline &&
      banner('warning', [h('strong', {}, text.offline), ' ', text.offlineHelp], 'closeOffline'),
  );
  patch(
    part('.welcome'),
    revision &&
      !entries.length && [
        h('h2', {}, text.welcome),
        h('p', {}, documents.length ? text.welcomeReady : text.welcomeEmpty),
      ],
  );
  patch(part('form'), composer());
  const added = drawThread(part('.thread'));
  // After a reload, the place to be is the latest entry.
  (isFirst && added ? part('article:last-of-type') : added)?.scrollIntoView();

  if (!focused || focused.isConnected) return;
  const next = wasInSidebar
    ? (part('.files li:last-child button') ?? part('[name=documents]'))
    : part('textarea');
  next.focus({ preventScroll: true });
}
