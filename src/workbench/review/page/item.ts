// The item under review, and what has been decided about it.

import type { Correction, Decision } from '../../../model/decision.ts';
import { translated } from '../../../model/messages/translate.ts';
import { isInPlace } from '../../../model/report.ts';
import { decisionText } from '../../../render/basis.ts';
import { type Child, h } from '../../../render/markup.ts';
import { badge } from '../../../render/parts.ts';
import { passageIn } from '../../../render/translate.ts';
import { DOUBT } from '../../../review/doubt.ts';
import { excerpt } from '../../../text/excerpt.ts';
import type { ShownItem } from '../protocol.ts';
import { statusBadge } from './list.ts';
import { say, settings, shared, state, words } from './state.ts';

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
    item.readAs && h('p.hint', {}, words().readAs(excerpt(item.readAs, 300))),
    h('p.found', {}, statusBadge(item)),
    reason && h('p.reason', {}, say(reason, item.reasonPhrase)),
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

function quoteView({ text, passage, ...quote }: ShownItem['quotes'][number]): Child {
  const { title, place } = (passage && passageIn(state.language, passage, translated)) ?? {};
  const tone = quote.position === 'unchecked' ? 'unchecked' : 'error';
  return h(
    'blockquote',
    {},
    h('p.quote', {}, text),
    h(
      'p.eyebrow',
      {},
      !isInPlace(quote) && [badge(tone, shared().position[quote.position]), ' '],
      [title, place].filter(Boolean).join(shared().comma),
    ),
  );
}

function decisionView(decision: Decision, about?: string): Child {
  return [
    h('p', {}, about && [h('s', {}, excerpt(about, 200)), ' '], decisionText(decision, shared())),
    decision.correction && correctionView(decision.correction, decision.field),
  ];
}

export function correctionView(
  { text, status, reason, reasonPhrase, passage }: Correction,
  field?: string,
): Child {
  return [
    h(
      'p',
      {},
      h('strong.value', {}, text),
      ' ',
      statusBadge({ field, status, doubt: DOUBT.get(status) ?? 1 }),
    ),
    reason && h('p', {}, say(reason, reasonPhrase)),
    passage && h('p.quote', {}, excerpt(passage.text, 300)),
  ];
}
