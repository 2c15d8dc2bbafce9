// The top of the report: the verdict, the measures, and every problem as a link.

import { coverage, support, traceability } from '../../model/measures.ts';
import type { Outcome, Report } from '../../model/report.ts';
import { worstOutcome } from '../../model/summary.ts';
import { excerpt } from '../../text/excerpt.ts';
import { type Child, h } from '../markup.ts';
import { badge, outcomeLine, subjectOf } from '../parts.ts';
import { type Review, toneOf } from '../review.ts';
import type { Words } from '../words/index.ts';
import { answerLink, isMet } from './figures.ts';
import type { MeasuresSection, ReportPageOptions, Section } from './sections.ts';

const PROBLEMS_SHOWN = 8;

export function verdict(
  reviews: Review[],
  { sections = [], ok, outcome }: ReportPageOptions,
  words: Words,
): Child {
  const own = reviews.map((each) => each.outcome);
  const worst = worstOutcome([...own, ...sections.flatMap(outcomesOf)]);
  const derived = ok === false ? 'failed' : ok && worst === 'failed' ? 'review' : worst;
  const count = (wanted: Outcome): number => own.filter((each) => each === wanted).length;
  const problems = reviews.reduce((sum, each) => sum + each.problems.length, 0);
  const counts = [
    own.length > 1 && words.failedAnswers({ passed: own.length - count('failed'), total: own.length }),
    own.length > 1 && count('review') && words.answersToReview(count('review')),
    problems && words.problems(problems),
  ];
  return outcomeLine(
    outcome ?? derived,
    counts.filter((each) => typeof each === 'string'),
    words,
  );
}

function outcomesOf(section: Section): Outcome[] {
  if (section.type === 'findings')
    return section.findings.flatMap(({ severity }) =>
      severity === 'note' ? [] : [severity === 'error' ? 'failed' : 'review'],
    );
  if (section.type !== 'measures') return [];
  return section.measures.flatMap((each) =>
    each.total && each.threshold !== undefined ? [isMet(each) ? 'passed' : 'failed'] : [],
  );
}

export function measuresOf(reports: readonly Report[], words: Words): MeasuresSection {
  const all = {
    citations: reports.flatMap((each) => each.citations),
    claims: reports.flatMap((each) => each.claims),
  };
  return {
    type: 'measures',
    measures: [
      { label: words.measureInPlace, ...traceability(all) },
      { label: words.measureSupport, ...support(all) },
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
