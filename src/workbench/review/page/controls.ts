// The buttons under the item, and the form that decides it.
import { type Child, h } from '../../../render/markup.ts';
import { excerpt } from '../../../text/excerpt.ts';
import { correctionView } from './item.ts';
import { button } from './list.ts';
import { state, words } from './state.ts';

export const KEYS = {
  accept: 'a',
  reject: 'r',
  correct: 'c',
  undo: 'u',
  previous: 'k',
  next: 'j',
  nextOpen: 'n',
};

export function commands(): Child {
  const item = state.place?.item;
  const keyed = (name: keyof typeof KEYS): Child =>
    button(name, [words().commands[name], h('kbd', { 'aria-hidden': 'true' }, KEYS[name])], {
      'aria-keyshortcuts': KEYS[name],
      disabled: name === 'accept' ? !item || item.bar !== undefined : name !== 'undo' && !item,
    });
  const download = item?.kind === 'claim' && { href: `api/items/${item.id}/case`, download: true };
  return [
    h('p.deciding', {}, keyed('accept'), keyed('reject'), keyed('correct')),
    h('p.moving', {}, keyed('undo'), keyed('previous'), keyed('next'), keyed('nextOpen')),
    download && h('a.plain', download, words().gateCase),
  ];
}

/** Its parts are hidden rather than left out, so that the inputs keep what was typed. */
export function form(): Child {
  const { action = 'accept', quote, doubted } = state.draft ?? {};
  const { kind = 'field', field, doubt } = state.place?.item ?? {};
  const labelled = (name: string, label: string, help?: string | false, required = false): Child =>
    h(
      'label',
      {},
      h('span.label', {}, label),
      h('input', { name, required, autocomplete: 'off' }),
      h('span.hint', {}, help),
    );
  const canInsist = doubted && doubted.status !== 'invalid';
  return [
    h('h3', {}, words().commands[action]),
    h(
      'div.correction',
      { hidden: action !== 'correct' },
      labelled('text', words().correction[kind], kind === 'field' && words().notStated, action === 'correct'),
      labelled('find', words().find, words().findHelp),
      h(
        'blockquote.picked',
        { hidden: !quote, 'aria-live': 'polite' },
        h('p.quote', {}, excerpt(quote?.text ?? '', 600)),
      ),
    ),
    labelled('reason', words().reason, false, action !== 'accept' || doubt !== 0),
    h('div.banner.doubted', { role: 'alert', hidden: !doubted }, doubted && correctionView(doubted, field)),
    h(
      'p.deciding',
      {},
      h(
        'button',
        { type: 'submit' },
        canInsist ? words().saveAnyway : words().save,
        h('kbd', { 'aria-hidden': 'true' }, '↵'),
      ),
      button('cancel', [words().cancel, h('kbd', { 'aria-hidden': 'true' }, 'Esc')]),
    ),
  ];
}
