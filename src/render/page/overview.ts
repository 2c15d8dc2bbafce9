// The top of the report: the verdict, the measures, and every problem as a link.
import { type Count, coverage, isFactual, traceability } from '../../model/measures.ts';
import type { Report } from '../../model/report.ts';
import { excerpt } from '../../text/excerpt.ts';
import { type Child, h } from '../markup.ts';
import { badge, claimTone, subjectOf } from '../parts.ts';
import { type Review, type Tone, toneOf } from '../review.ts';
import type { Words } from '../words/index.ts';
import { answerLink, isMet } from './figures.ts';
import type { MeasuresSection, Section } from './sections.ts';

const PROBLEMS_SHOWN = 8;
const WORST_FIRST: Tone[] = ['error', 'warning', 'unchecked', 'good'];

export function verdict(
  reviews: Review[],
  sections: readonly Section[],
  ok: boolean | undefined,
  words: Words,
): Child {
  const tones = new Set([...reviews.map((each) => each.tone), ...sections.flatMap(tonesOf)]);
  const worst = WORST_FIRST.find((each) => tones.has(each)) ?? 'unchecked';
  const tone = ok === false ? 'error' : ok && worst === 'error' ? 'warning' : worst;
  const problems = reviews.reduce((sum, each) => sum + each.problems.length, 0);
  const answers = { passed: reviews.filter((each) => each.report.ok).length, total: reviews.length };
  const counts = [answers.total > 1 && words.failedAnswers(answers), problems && words.problems(problems)];
  return h(
    'p.summary',
    {},
    badge(tone, ok && tone !== 'good' ? words.passedWith : words.verdict[tone]),
    ' ',
    h('span.counts', {}, counts.filter(Boolean).join(' · ')),
  );
}

function tonesOf(section: Section): Tone[] {
  if (section.type === 'findings')
    return section.findings.flatMap(({ severity }) => (severity === 'note' ? [] : [severity]));
  if (section.type !== 'measures') return [];
  return section.measures.flatMap((each) =>
    each.total && each.threshold !== undefined ? [isMet(each) ? 'good' : 'error'] : [],
  );
}

export function measuresOf(reports: readonly Report[], words: Words): MeasuresSection {
  const all = {
    citations: reports.flatMap((each) => each.citations),
    claims: reports.flatMap((each) => each.claims),
  };
  const cited = all.claims.filter((claim) => isFactual(claim) && claim.status !== 'uncited');
  const support: Count = {
    passed: cited.filter((claim) => claimTone(claim) === 'good').length,
    total: cited.length,
  };
  return {
    type: 'measures',
    measures: [
      { label: words.measureInPlace, ...traceability(all) },
      { label: words.measureSupport, ...support },
      { label: words.measureCited, ...coverage(all) },
    ],
  };
}

export function problemIndex(reviews: Review[], words: Words): Child {
  const all = reviews.flatMap((review, report) =>
    review.problems.map((problem, index) => ({ review, report, problem, index })),
  );
  const items = all
    .sort((a, b) => Number(b.problem.severity === 'error') - Number(a.problem.severity === 'error'))
    .map(({ review, report, problem, index }) =>
      h(
        'li',
        {},
        answerLink(report, { problem: index }, [
          badge(toneOf(problem.severity), problem.label),
          ' ',
          h('span.subject', {}, subjectOf(problem, review) || problem.gist || excerpt(problem.message, 200)),
          reviews.length > 1 && [
            ' ',
            h(
              'span.where',
              {},
              excerpt(review.report.origin?.name?.split(/[\\/]/).at(-1) || words.answer(report + 1), 60),
            ),
          ],
        ]),
      ),
    );
  const rest = items.splice(PROBLEMS_SHOWN);
  return (
    items.length &&
    h(
      'section.index',
      {},
      h('h2', {}, words.secondLook),
      h('ul', {}, items),
      rest.length && h('details', {}, h('summary', {}, words.moreProblems(rest.length)), h('ul', {}, rest)),
    )
  );
}
