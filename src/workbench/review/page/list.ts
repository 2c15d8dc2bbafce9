// The top of the page, and the list at its side.
import { type Child, h } from '../../../render/markup.ts';
import { badge } from '../../../render/parts.ts';
import { SIGNS, type Tone } from '../../../render/tone.ts';
import { type ListedItem, VIEWS } from '../protocol.ts';
import { settings, shared, state, words } from './state.ts';

export function button(command: string, text: Child, more: Parameters<typeof h>[1] = {}): Child {
  return h('button', { type: 'button', 'data-command': command, ...more }, text);
}

export function statusBadge({ field, status, doubt }: Pick<ListedItem, 'field' | 'status' | 'doubt'>): Child {
  const names: Record<string, string> = field === undefined ? shared().status : words().status;
  const tone: Tone = doubt > 4 ? 'error' : doubt > 1 ? 'warning' : doubt ? 'unchecked' : 'good';
  return badge(tone, names[status] ?? status);
}

export function header(): Child {
  const { decided = 0, total = 0 } = state.place?.progress ?? {};
  const progress = words().progress(decided, total);
  return [
    h('h1', {}, words().title, ' ', h('span.place', {}, settings.path)),
    h(
      'p.progress',
      {},
      h('progress', { value: decided, max: total || 1, 'aria-hidden': 'true' }),
      h('span', {}, progress),
    ),
    h('input', { name: 'by', value: settings.by, 'aria-label': words().name, title: words().name }),
    button('list', words().list, { class: 'plain toggle', 'aria-expanded': `${state.showsList}` }),
    button('language', words().otherLanguage, { class: 'plain' }),
  ];
}

export function list(): Child {
  const { lines = [], from = 0, at = 0, total = 0 } = state.place ?? {};
  const views = VIEWS.map((view) =>
    button('view', words().views[view], { 'data-value': view, 'aria-pressed': `${view === state.view}` }),
  );
  const more = (text: string, to: number): Child =>
    to >= 0 && to < total && h('li', {}, button('go', text, { class: 'plain', 'data-value': to }));
  return [
    h('div.views', {}, views),
    h('input', {
      name: 'search',
      type: 'search',
      placeholder: `${words().search}  /`,
      'aria-label': words().search,
    }),
    h(
      'ol',
      {},
      more(words().earlier, from - 1),
      lines.map((line, index) => row(line, from + index, from + index === at)),
      more(words().later, from + lines.length),
    ),
  ];
}

/** Only the current row is a tab stop. The others are reached by their keys. */
function row(line: ListedItem, at: number, isCurrent: boolean): Child {
  const { name, field, text, action } = line;
  const content = [
    h('span.place', { title: name }, name.replace(/^.*[\\/](?=.)/, '')),
    h('span.value', {}, field && h('strong', {}, field, ' '), text),
    action
      ? badge('unchecked', shared().action[action], action === 'reject' ? SIGNS.error : SIGNS.good)
      : statusBadge(line),
  ];
  const more = {
    class: 'line',
    'data-value': at,
    'aria-current': isCurrent && 'true',
    tabindex: isCurrent ? 0 : -1,
  };
  return h('li', {}, button('go', content, more));
}
