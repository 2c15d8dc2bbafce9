// The answers, grids and dividers, one after another.
import { type Child, h } from '../../render/markup.ts';
import { excerpt } from '../../text/excerpt.ts';
import { create, patch } from '../../viewer/dom.ts';
import { showGrid } from '../../viewer/live-grid.ts';
import { hasContent, isUnderWay, reportOf, rowsOf, type ThreadEntry, type WorkEntry } from '../protocol.ts';
import { answerDrawer } from './answer.ts';
import { banner } from './banner.ts';
import { canSend, say, state, words } from './state.ts';

/** An entry's place on the page. It lasts as long as the entry, so that an open source and the focus do too. */
interface EntrySlot {
  element: Element;
  draw(entry: ThreadEntry): void;
}

const slots = new Map<string, EntrySlot>();

/** Returns the first entry that was not on the page before. */
export function drawThread(thread: Element): Element | undefined {
  const { entries } = state.session;
  const ids = new Set(entries.map(({ id }) => id));
  for (const [id, { element }] of slots) if (!ids.has(id) && slots.delete(id)) element.remove();
  let firstNew: Element | undefined;
  for (const [index, entry] of entries.entries()) {
    const slot = slots.get(entry.id) ?? createSlot(entry);
    if (!slots.has(entry.id)) {
      slots.set(entry.id, slot);
      thread.insertBefore(slot.element, thread.children[index] ?? null);
      if (entry.type !== 'divider') firstNew ??= slot.element;
    }
    slot.draw(state.server !== 'up' && isUnderWay(entry) ? { ...entry, state: 'stopped' } : entry);
  }
  return firstNew;
}

function createSlot({ type, id }: ThreadEntry): EntrySlot {
  const markup =
    type === 'divider'
      ? h('p.divider', { role: 'note' })
      : h('article', { 'data-id': id }, h('div'), h('div'));
  const element = create(markup) as HTMLElement;
  const [top, body] = [...element.children] as [HTMLElement, HTMLElement];
  const showAnswer = answerDrawer(body);
  return {
    element,
    draw(entry) {
      if (entry.type === 'divider') return patch(element, say(entry.reason));
      element.dataset.state = entry.state;
      patch(top, [heading(entry), remarks(entry)]);
      if (entry.type === 'answer') showAnswer(entry);
      else showGrid(body, rowsOf(entry), state.language);
    },
  };
}

function heading(entry: WorkEntry): Child {
  const [{ id, title }, report] = [entry, reportOf(entry)];
  return h(
    'div.heading',
    {},
    h(
      'div',
      {},
      report?.origin?.name && h('p.eyebrow', {}, report.origin.name),
      h('h2', {}, excerpt(title, 300)),
    ),
    report &&
      state.server === 'up' &&
      h('a.plain', { href: `api/cases/${id}`, download: true }, words().gateCase),
  );
}

/** What the result leaves out, and why it is not whole. */
function remarks(entry: WorkEntry): Child {
  const [text, { without, failure }] = [words(), entry];
  const why = failure ? say(failure) : entry.state === 'stopped' && text.stopped;
  const content = [
    why,
    ' ',
    entry.type === 'grid' && entry.parts.length && [text.extracting(entry.parts.length, entry.total), ' '],
    h('button.plain', { 'data-action': 'again', 'aria-disabled': `${!canSend()}` }, text.again),
  ];
  // The notice of why a result is partial cannot be closed, or the part would look like the whole.
  const ending = hasContent(entry)
    ? h('p.caveat', {}, content)
    : banner(failure ? 'error' : 'unchecked', content, 'closeEntry');
  return [
    without?.length && h('p.caveat', {}, text.without(without)),
    h('div', { role: 'alert' }, why && ending),
  ];
}
