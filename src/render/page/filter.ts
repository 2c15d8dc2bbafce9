import { OUTCOMES } from '../../model/summary.ts';
import { type Child, h } from '../markup.ts';
import type { Review } from '../review.ts';
import type { Words } from '../words/index.ts';

/** With fewer answers and problems than this, a reader takes them in at a glance. */
const LONG = 8;

/** Narrows the problems and the answers of a long page. It is hidden until viewer/filter.ts makes it work. */
export function filterForm(reviews: Review[], words: Words): Child {
  const problems = reviews.reduce((sum, each) => sum + each.problems.length, 0);
  const options = OUTCOMES.map((outcome) => {
    const { length } = reviews.filter((each) => each.outcome === outcome);
    return length && h('option', { value: outcome }, words.outcome[outcome] + words.aside(`${length}`));
  });
  return (
    Math.max(reviews.length, problems) > LONG &&
    h(
      'div.filter',
      { role: 'search', hidden: true },
      h('input', { type: 'search', placeholder: words.filter, 'aria-label': words.filter }),
      reviews.length > 1 &&
        h(
          'select',
          { 'aria-label': words.anyOutcome },
          h('option', { value: '' }, words.anyOutcome),
          options,
        ),
      h('p.note', { role: 'status' }),
    )
  );
}
