import type { Figure } from '../../places/figure.ts';
import { factor } from '../../units.ts';
import { gap, joined, mean, WHOLE } from '../expression.ts';
import { pairsOf } from '../terms.ts';
import {
  type Asks,
  asCandidate,
  averagesOf,
  canCombine,
  candidate,
  changesOf,
  combine,
  compounds,
  growth,
  isRate,
  overTime,
  type SearchedSum,
  signedCandidate,
  single,
  stepsOf,
  withEach,
} from './candidates.ts';
import type { Operand } from './pool.ts';

/** The sums that give a percentage or a ratio. */
export function quotientsFrom(operands: Operand[], stated: Figure, asks: Asks): SearchedSum[] {
  const singles = operands.filter((each) => !isRate(each)).map(single);
  const twos = compounds(singles);
  const shares = withEach(singles, singles, (a, b) =>
    factor(a.figures[0]?.quantity ?? {}, b.figures[0]?.quantity ?? {}) === 1 ? [combine(a, '÷', b)] : [],
  );
  const levels = [
    ...shares.map(({ now, cues }) => candidate(now, 0, ...cues)),
    ...withEach(twos, singles, (a, b) => [
      candidate(joined(a.now, '÷', b.now), 1, 'part', 'ratio'),
      candidate(joined(b.now, '÷', a.now), 2, 'part', 'ratio'),
    ]),
    ...singles.flatMap(({ now, earlier }) =>
      earlier.slice(0, 1).map((base) => candidate(joined(now, '÷', base), 0, 'part', 'ratio')),
    ),
    // A part of itself and another, and what is left of a whole.
    ...pairsOf(singles)
      .filter(([a, b]) => canCombine(a, b))
      .flatMap(
        ([a, b]) =>
          [
            [a, b],
            [b, a],
          ] as const,
      )
      .flatMap(([a, b]) => [
        candidate(joined(a.now, '÷', joined(a.now, '+', b.now)), 1, 'part'),
        ...(a.figures[0]?.series === b.figures[0]?.series
          ? []
          : [candidate(joined(gap(a.now, b.now), '÷', b.now), 1, 'difference', 'remainder', 'margin')]),
      ]),
  ];
  if (stated.quantity.kind !== 'percent') return levels;
  const rates = operands.filter(isRate).map(single);
  levels.push(
    ...rates.map(({ now }) => candidate(joined(WHOLE, '−', now), 0, 'remainder')),
    ...compounds(rates).map(asCandidate),
    ...rates.flatMap((each) => overTime(each, asks)),
    ...(asks('average') ? averagesOf(rates) : []),
  );
  if (!asks('change') && !asks('compound')) return levels;
  const growths = [...singles, ...twos].flatMap((each) => {
    const { now, earlier } = each;
    const [last, beforeLast] = earlier;
    return [
      ...[...new Set([last, earlier.at(-1)])].flatMap((base) =>
        base ? signedCandidate(growth(now, base), stepsOf(each), 'change') : [],
      ),
      ...(last && beforeLast && asks('average')
        ? [signedCandidate(mean(growth(now, last), growth(last, beforeLast)), stepsOf(each), 'change')]
        : []),
    ];
  });
  // One part's share of a change, or of the figure that the change started from.
  const contributions = withEach(singles, singles, (part, whole) =>
    [part.now, ...changesOf(part).slice(0, 1)].flatMap((top) =>
      [...changesOf(whole).slice(0, 1), ...whole.earlier.slice(0, 1)].map((bottom) =>
        candidate(joined(top, '÷', bottom), 1, 'change'),
      ),
    ),
  );
  return [...levels, ...growths, ...shares.flatMap((each) => overTime(each, asks)), ...contributions];
}
