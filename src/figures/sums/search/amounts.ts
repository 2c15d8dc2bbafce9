import { type Cue, says } from '../../../language/figure-cues.ts';
import type { Figure } from '../../places/figure.ts';
import { canAdd, isAlike } from '../sum.ts';
import {
  type Asks,
  asCandidate,
  averagesOf,
  candidate,
  compounds,
  isRate,
  mayJoin,
  overTime,
  type SearchedSum,
  SUBTRACTING,
  single,
  withEach,
} from './candidates.ts';
import { constant, gap, joined } from './expression.ts';
import { type Operand, WHOLE } from './pool.ts';

/** An amount with a rate or a count. */
function productsOf({ figure, now }: Operand, operands: Operand[], stated: Figure): SearchedSum[] {
  return operands.flatMap((other) => {
    const { kind, unit } = other.figure.quantity;
    if (
      other.figure === figure ||
      (other.figure.isInBand && !figure.quantity.per) ||
      !mayJoin(figure, other.figure)
    )
      return [];
    if (isRate(other))
      return [
        candidate(joined(now, '×', other.now), 0, 'part', 'result'),
        candidate(joined(now, '×', joined(WHOLE, '+', other.now)), 0, 'raised'),
        candidate(joined(now, '×', joined(WHOLE, '−', other.now)), 0, 'reduced', 'remainder'),
        candidate(joined(now, '÷', other.now), 1, 'total'),
      ];
    const isSpread =
      Boolean(figure.quantity.per || stated.quantity.per) ||
      says('each', stated.phrase) ||
      says('average', stated.phrase) ||
      says('yearly', stated.phrase);
    const isCount =
      kind === 'duration'
        ? isSpread
        : !unit || !figure.quantity.unit || (unit !== figure.quantity.unit && (isSpread || kind !== 'money'));
    return isCount
      ? [
          candidate(joined(now, '×', other.now), 0, 'total'),
          candidate(joined(now, '÷', other.now), 0, 'each', 'average', 'yearly'),
        ]
      : [];
  });
}

const IN_A_YEAR: [Cue, number][] = [
  ['monthly', 12],
  ['quarterly', 4],
];

/** An amount with a number that only a word gives: a year has 12 months, and a pair is 2. */
function impliedProducts({ figure, now }: Operand, stated: Figure): SearchedSum[] {
  const [claim, source] = [stated.sentence?.text ?? '', figure.phrase];
  const implied = (operator: '×' | '÷', by: number, cue: Cue): SearchedSum => ({
    ...candidate(joined(now, operator, constant(by)), 0, cue),
    isImplied: true,
  });
  const sums = IN_A_YEAR.flatMap(([period, count]) => {
    if (!says(period, source)) return says(period, claim) ? [implied('÷', count, period)] : [];
    return says('yearly', claim) || !says(period, claim) ? [implied('×', count, 'yearly')] : [];
  });
  return says('doubling', `${claim} ${source}`)
    ? [...sums, implied('×', 2, 'doubling'), implied('÷', 2, 'doubling')]
    : sums;
}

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
      ...productsOf(each, operands, stated),
      ...each.earlier
        .filter((value) => 'operator' in value)
        .flatMap((value) => [
          candidate(value, 0, 'priorPeriod'),
          candidate(gap(each.now, value), 1, 'change'),
        ]),
      ...impliedProducts(each, stated),
    ]),
  ];
  return [...changes, ...levels];
}
