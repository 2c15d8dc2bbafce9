// What the fragment, the viewer and the report all show, written once.

import type { Claim, Outcome } from '../model/report.ts';
import { excerpt } from '../text/excerpt.ts';
import { type Basis, basisText, plainExcerpt } from './basis.ts';
import { type Child, h } from './markup.ts';
import type { Problem } from './problems.ts';
import { bannersOf, type Note, OUTCOME_TONES, type Review, SIGNS, type Tone, toneOf } from './review.ts';
import type { Words } from './words/index.ts';

export const QUOTE_LENGTH = 400;

export function claimTone({ status, decision }: Claim): Tone {
  if (decision) return decision.action === 'accept' ? 'good' : 'error';
  if (status === 'contradicted') return 'error';
  if (status === 'weak' || status === 'uncited') return 'warning';
  return status === 'consistent' || status === 'supported' ? 'good' : 'unchecked';
}

export function badge(tone: Tone, text: string, sign = SIGNS[tone]): Child {
  return h('span.badge', { 'data-tone': tone }, h('span.sign', { 'aria-hidden': 'true' }, sign), ' ', text);
}

export function banners(review: Review): Child {
  return bannersOf(review).map((text) => h('p.banner', { role: 'note' }, h('strong', {}, text)));
}

/** A quote in its place shows nothing about the claim, so it gets a tick only in an answer that passed. */
export function noteBadge({ tone, verdict }: Note, { outcome }: Review): Child {
  return badge(tone, verdict, tone === 'good' && outcome !== 'passed' ? '•' : undefined);
}

export function outcomeLine(outcome: Outcome, counts: readonly string[], words: Words): Child {
  return h(
    'p.summary',
    { 'data-outcome': outcome },
    badge(OUTCOME_TONES[outcome], words.outcome[outcome]),
    ' ',
    h('span.counts', {}, counts.join(' · ')),
  );
}

export function summary({ outcome, summary, words }: Review): Child {
  return outcomeLine(outcome, summary, words);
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

/** The reason and the words that differ, with what an engineer needs folded away. */
export function explanation(
  { rule, gist, detail, conflict, expected, found, claim }: Problem,
  words: Words,
): Child {
  const side = (label: string, text: string | undefined): Child =>
    text && [h('dt', {}, label), h('dd', {}, excerpt(text, QUOTE_LENGTH))];
  const sides = [
    side(claim === undefined ? words.quoted : words.answerSays, expected),
    side(rule === 'quote-moved' ? words.citedPlaceSays : words.sourceSays, found),
  ];
  const difference = expected && h('dl.difference', {}, sides);
  const more = detail && h('p.reason', { lang: 'en' }, detail);
  if (!gist) return [more, difference];
  if (claim !== undefined && words.tag === 'en' && more) return [more, conflict && difference];
  const differs = conflict || rule === 'quote-altered' || rule === 'quote-missing';
  return [
    h('p.reason', {}, gist),
    differs && difference,
    more && h('details', {}, h('summary', {}, words.details), more, !differs && difference),
  ];
}

/** The words of the answer that a problem is about, without their Markdown. */
export function subjectOf({ claim = -1, citation = -1 }: Problem, { report }: Review): string {
  const span = (report.claims[claim] ?? report.citations[citation])?.span;
  return span ? plainExcerpt(report.answer.slice(span.start, span.end), 200) : '';
}

/** `title` turns the heading into a link or a button. */
export function problemItem(
  problem: Problem,
  subject: string,
  words: Words,
  title: (heading: Child) => Child,
): Child {
  const tone = toneOf(problem.severity);
  return h(
    'li.problem',
    { 'data-tone': tone },
    title([badge(tone, problem.label), subject && [' ', h('span.subject', {}, subject)]]),
    explanation(problem, words),
  );
}

export function remarks({ remarks, words }: Review): Child {
  const items = remarks.map((message) => h('li', { lang: 'en' }, message));
  return (
    items.length &&
    h('details.remarks', {}, h('summary', {}, words.remarks(items.length)), h('ul', {}, items))
  );
}
