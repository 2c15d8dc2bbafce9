// A problem as markup, for the fragment, the viewer and the page.
import { plainExcerpt } from './basis.ts';
import type { Explained, Side } from './explain.ts';
import { type Child, h } from './markup.ts';
import { badge } from './parts.ts';
import type { Problem } from './problems.ts';
import type { Review } from './review.ts';
import { toneOf } from './tone.ts';
import type { Words } from './words/index.ts';

export const labelOf = ({ severity, label }: Explained): Child => badge(toneOf(severity), label);

/** The words of the answer that a problem is about, without their Markdown. */
export function subjectOf({ sentence = -1, citation = -1 }: Problem, { report }: Review): string {
  const span = (report.claims[sentence] ?? report.citations[citation])?.span;
  return span ? plainExcerpt(report.answer.slice(span.start, span.end), 200) : '';
}

function sideRow({ label, runs, from }: Side): Child {
  const text = runs.map(({ text, stressed }) => (stressed ? h('mark.changed', {}, text) : text));
  return [h('dt', {}, label), h('dd', {}, text, from && [' ', h('span.place', {}, from)])];
}

/** The reason, the words that differ and the next step. What only an engineer needs is folded away. */
export function explanation({ rule, reason, sides, technical, advice }: Explained, words: Words): Child {
  const next = advice && h('p.reason', {}, advice);
  const id = h('code.rule', {}, rule);
  return [
    h('p.reason', {}, reason, !technical && [' ', id]),
    sides.length && h('dl.difference', {}, sides.map(sideRow)),
    technical
      ? h('details', {}, h('summary', {}, words.details), h('p.reason', {}, technical, ' ', id), next)
      : next,
  ];
}

/** `title` turns the heading into a paragraph or a button. */
export function problemItem(
  problem: Explained & { also?: Explained[] },
  subject: string,
  words: Words,
  title = (heading: Child): Child => h('p', {}, heading),
): Child {
  return h(
    'li.problem',
    { 'data-tone': toneOf(problem.severity) },
    title([labelOf(problem), subject && [' ', h('span.subject', {}, subject)]]),
    explanation(problem, words),
    problem.also?.map((each) => [h('p.also', {}, labelOf(each)), explanation(each, words)]),
  );
}
