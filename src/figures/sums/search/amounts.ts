import type { Figure } from '../../places/figure.ts';
import { gap, joined } from '../expression.ts';
import { canAdd, isAlike } from '../sum.ts';
import {
  type Asks,
  asCandidate,
  averagesOf,
  candidate,
  compounds,
  overTime,
  type SearchedSum,
  SUBTRACTING,
  single,
  withEach,
} from './candidates.ts';
import type { Operand } from './pool.ts';

/** The sums that give money, a count or a measure. */
export function amountsFrom(operands: Operand[], stated: Figure, asks: Asks): SearchedSum[] {
  const like = operands.filter(({ figure }) =>
    figure.cell ? isAlike(stated.quantity, figure.quantity) : canAdd(stated, figure),
  );
  const singles = like.map(single);
  const twos = compounds(singles);
  const changes = [...singles, ...twos].flatMap((each) => overTime(each, asks));
  const levels = [
    ...twos.map(asCandidate),
    // Three terms. The third is the smallest, so that each set comes up once.
    ...withEach(twos, singles, (a, b) =>
      b.now.value < Math.min(...a.figures.map(({ quantity }) => Math.abs(quantity.value)))
        ? [
            candidate(joined(a.now, '+', b.now), 1, ...a.cues),
            candidate(gap(a.now, b.now), 1, ...SUBTRACTING),
          ]
        : [],
    ),
    ...(asks('average') ? averagesOf(singles) : []),
    ...like.flatMap((each) => [
      ...each.earlier
        .filter((value) => 'operator' in value)
        .flatMap((value) => [
          candidate(value, 0, 'priorPeriod'),
          candidate(gap(each.now, value), 1, 'change'),
        ]),
    ]),
  ];
  return [...changes, ...levels];
}
