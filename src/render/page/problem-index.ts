import { excerpt } from '../../text/excerpt.ts';
import { type Child, h } from '../markup.ts';
import { labelOf, subjectOf } from '../problem-parts.ts';
import type { Review } from '../review.ts';
import type { Words } from '../words/index.ts';
import { answerLink } from './figures.ts';

const PROBLEMS_SHOWN = 8;

/** Every problem as a link to its sentence, errors first. */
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
        answerLink(report, { problem: index, rule: problem.rule }, [
          labelOf(problem),
          ' ',
          h('span.subject', {}, subjectOf(problem, review) || excerpt(problem.reason, 200)),
          reviews.length > 1 && [
            ' ',
            h('span.where', {}, excerpt(review.report.origin?.name || words.answer(report + 1), 60)),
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
