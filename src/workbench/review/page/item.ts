// The item under review, and the form that decides it.
import type { Correction, Decision } from '../../../model/decision.ts';
import { isInPlace } from '../../../model/report.ts';
import { decisionText } from '../../../render/basis.ts';
import { type Child, h } from '../../../render/markup.ts';
import { badge } from '../../../render/parts.ts';
import { DOUBT } from '../../../review/doubt.ts';
import { excerpt } from '../../../text/excerpt.ts';
import type { Detail } from '../protocol.ts';
import { button, statusBadge } from './list.ts';
import { settings, shared, state, words } from './state.ts';

export const KEYS = {
  accept: 'a',
  reject: 'r',
  correct: 'c',
  undo: 'u',
  previous: 'k',
  next: 'j',
  nextOpen: 'n',
};

export function itemView(): Child {
  const { item, at = 0, total = 0, progress } = state.place ?? {};
  const command = words().afterwards[settings.kind](settings.path);
  const finished =
    progress &&
    progress.decided === progress.total &&
    h('p.banner', { 'data-tone': 'good' }, h('strong', {}, words().finished), ' ', h('code', {}, command));
  if (!item) return [finished, state.place && h('p.hint', {}, words().nothing)];
  const { name, field, text, context, reason, quotes, bar, standing, lapsed } = item;
  return [
    finished,
    h('p.eyebrow', {}, h('cite', {}, name), ` · ${words().position(at + 1, total)}`),
    h('h2', {}, field ?? excerpt(context?.question || name, 300)),
    h(
      'p.subject',
      {},
      context?.before && h('span.note', {}, context.before),
      h('strong', {}, text || '—'),
      context?.after && h('span.note', {}, context.after),
    ),
    h('p.found', {}, statusBadge(item), reason && [' ', h('span.reason', { lang: 'en' }, reason)]),
    quotes.map(quoteView),
    item.isSample && h('p.hint', {}, words().sample),
    bar && h('p.hint', {}, words().bar[bar]),
    lapsed.length &&
      h(
        'div.banner',
        {},
        words().lapsed,
        lapsed.map((each) => decisionView(each, each.text)),
      ),
    item.isDisputed && h('p.banner', {}, words().disputed),
    standing.map((each) =>
      h(
        'div.banner.decision',
        { 'data-tone': each.action === 'reject' ? 'error' : 'good' },
        decisionView(each),
      ),
    ),
  ];
}

function quoteView({ text, title, place, ...quote }: Detail['quotes'][number]): Child {
  const tone = quote.position === 'unchecked' ? 'unchecked' : 'error';
  return h(
    'blockquote',
    {},
    h('p.quote', {}, text),
    h(
      'p.eyebrow',
      {},
      !isInPlace(quote) && [badge(tone, shared().position[quote.position]), ' '],
      [title, place && shared().place(place)].filter(Boolean).join(shared().comma),
    ),
  );
}

function decisionView(decision: Decision, about?: string): Child {
  return [
    h('p', {}, about && [h('s', {}, excerpt(about, 200)), ' '], decisionText(decision, shared())),
    decision.correction && correctionView(decision.correction, decision.field),
  ];
}

function correctionView({ text, status, reason, passage }: Correction, field?: string): Child {
  return [
    h(
      'p',
      {},
      h('strong.value', {}, text),
      ' ',
      statusBadge({ field, status, doubt: DOUBT.get(status) ?? 1 }),
      reason && [' ', h('span', { lang: 'en' }, reason)],
    ),
    passage && h('p.quote', {}, excerpt(passage.text, 300)),
  ];
}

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
