// What the fragment, the viewer and the report all show, written once.

import type { Outcome } from '../model/report.ts';
import { type Basis, basisText, plainExcerpt } from './basis.ts';
import { type Child, h } from './markup.ts';
import type { Note } from './notes.ts';
import type { Review } from './review.ts';
import { type Badge, OUTCOME_TONES, SIGNS, type Tone } from './tone.ts';
import type { Words } from './words/index.ts';

/** Characters of a quote in a list of sources. */
export const QUOTE_LENGTH = 800;

export function badge(tone: Tone, text: string, sign = SIGNS[tone]): Child {
  return h('span.badge', { 'data-tone': tone }, h('span.sign', { 'aria-hidden': 'true' }, sign), ' ', text);
}

export function banners(notices: readonly string[]): Child {
  return notices.map((text) => h('p.banner', { role: 'note' }, h('strong', {}, text)));
}

/** A quote in its place shows nothing about the claim, so it gets a tick only in an answer that passed. */
export function noteBadge({ tone, verdict }: Note, review: Review): Child {
  return badge(tone, verdict, tone === 'good' && review.verdict.tone !== 'good' ? '•' : undefined);
}

export function headline({
  outcome,
  verdict,
  counts,
}: {
  outcome: Outcome;
  verdict: Badge;
  counts: readonly string[];
}): Child {
  return h(
    'p.summary',
    { 'data-outcome': outcome },
    badge(verdict.tone, verdict.text),
    ' ',
    h(
      'span.counts',
      {},
      counts.map((count, at) => [at && ' ', h('span', {}, count, at < counts.length - 1 && ' ·')]),
    ),
  );
}

export function outcomeLine(outcome: Outcome, counts: readonly string[], words: Words): Child {
  return headline({
    outcome,
    counts,
    verdict: { tone: OUTCOME_TONES[outcome], text: words.outcome[outcome] },
  });
}

export function workingOf({ working }: Basis): Child {
  return working.map((line) => h('p.sum', {}, line));
}

export function basisList({ bases, words }: Review): Child {
  const items = bases.map((each) =>
    h(
      'li',
      {},
      h('strong', {}, basisText(each, words)),
      words.colon + plainExcerpt(each.claim.text, 200),
      workingOf(each),
    ),
  );
  return items.length && h('details.remarks', {}, h('summary', {}, words.bases), h('ul', {}, items));
}

export function remarks({ remarks, words }: Review): Child {
  const items = remarks.map((message) => h('li', {}, message));
  return (
    items.length &&
    h('details.remarks', {}, h('summary', {}, words.remarks(items.length)), h('ul', {}, items))
  );
}
