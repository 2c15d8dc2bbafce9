// The sums that people commonly make of a few figures, by the kind of their result.
import { type Cue, says } from '../../../language/figure-cues.ts';
import type { Figure } from '../../places/figure.ts';
import { areContemporary } from '../shares.ts';
import { canAdd, isAlike } from '../sum.ts';
import { pairsOf } from '../terms.ts';
import { constant, type Expression, gap, joined, mean } from './expression.ts';
import { type Operand, WHOLE } from './pool.ts';

export interface SearchedSum {
  expression: Expression;
  /** The words that ask for it. */
  cues: Cue[];
  /** How many things it does beyond one plain operation. */
  steps: number;
  /** Its sign says which way something moved. */
  isSigned?: boolean;
  /** A word of the claim or of the source gives one of its numbers. */
  isImplied?: boolean;
}

/** Do the claim's words for the figure have a cue? */
export type Asks = (cue: Cue) => boolean;

/** A figure, or a sum of figures of one period, with its earlier values. */
interface Measure extends Omit<Operand, 'figure'> {
  figures: Figure[];
  cues: Cue[];
}

const ADDING: Cue[] = ['total', 'result'];
const SUBTRACTING: Cue[] = ['difference', 'remainder'];

const sum = (expression: Expression, steps: number, ...cues: Cue[]): SearchedSum => ({
  expression,
  steps,
  cues,
});
const isRate = ({ figure }: Operand): boolean => figure.quantity.kind === 'percent';
const single = ({ figure, now, earlier }: Operand): Measure => ({
  figures: [figure],
  now,
  earlier,
  cues: [],
});

function combine(a: Measure, operator: '+' | '−' | '÷', b: Measure): Measure {
  const earlier = a.earlier
    .slice(0, b.earlier.length)
    .map((each, at) => joined(each, operator, b.earlier[at] as Expression));
  const cues = operator === '+' ? ADDING : operator === '−' ? SUBTRACTING : (['part', 'ratio'] as Cue[]);
  return { figures: [...a.figures, ...b.figures], now: joined(a.now, operator, b.now), earlier, cues };
}

const isUndated = ({ cell, phrase }: Figure): boolean => !cell && says('maturity', phrase);
const mayJoin = (a: Figure, b: Figure): boolean =>
  areContemporary(a, b) || (a !== b && (isUndated(a) || isUndated(b)));

const fit = ({ figures }: Measure, { figures: [other] }: Measure): boolean =>
  figures.every((each) => other && mayJoin(each, other) && canAdd(each, other));

/** The sum and the difference of each two. */
const compounds = (singles: Measure[]): Measure[] =>
  pairsOf(singles.toSorted((a, b) => b.now.value - a.now.value))
    .filter(([a, b]) => fit(a, b))
    .flatMap(([a, b]) => [combine(a, '+', b), combine(a, '−', b)]);

const withEach = <T>(measures: Measure[], others: Measure[], make: (a: Measure, b: Measure) => T[]): T[] =>
  measures.flatMap((a) => others.flatMap((b) => (fit(a, b) ? make(a, b) : [])));

/** A difference within one period may also be called a change: "grew by 37", of 48 opened and 11 closed. */
const plain = ({ now, cues }: Measure): SearchedSum =>
  cues === SUBTRACTING ? sum(now, 0, ...cues, 'change') : sum(now, 0, ...cues);

const stepsOf = ({ figures }: Measure): number => figures.length - 1;

/** Its change from the period before, and from the first. */
function changesOf({ now, earlier }: Measure): Expression[] {
  return [...new Set([earlier[0], earlier.at(-1)])].flatMap((base) => (base ? joined(now, '−', base) : []));
}

const growth = (now: Expression, base: Expression): Expression => joined(joined(now, '−', base), '÷', base);
const moved = (expression: Expression, steps: number, ...cues: Cue[]): SearchedSum => ({
  ...sum(expression, steps, ...cues),
  isSigned: true,
});

/** Changes and averages over time, as amounts. */
function overTime(measure: Measure, asks: Asks): SearchedSum[] {
  const { now, earlier } = measure;
  const [[last, beforeLast], steps] = [earlier, stepsOf(measure)];
  if (!last) return [];
  const changes = asks('change') || asks('difference') ? changesOf(measure) : [];
  const sums = changes.map((each) => moved(each, steps, 'change', 'difference'));
  if (!asks('average')) return sums;
  sums.push(sum(mean(now, last), steps, 'average'));
  if (!beforeLast) return sums;
  sums.push(sum(mean(now, ...earlier), steps, 'average'));
  if (changes.length)
    sums.push(
      moved(joined(mean(now, last), '−', mean(last, beforeLast)), steps, 'change', 'difference'),
      moved(joined(changes.at(-1) as Expression, '÷', constant(earlier.length)), steps, 'change'),
    );
  return sums;
}

/** The average of any two or three, or of all. */
function averagesOf(singles: Measure[]): SearchedSum[] {
  const [first, ...rest] = singles.map(({ now }) => now);
  return [
    ...(first && rest.length > 2 ? [sum(mean(first, ...rest), 0, 'average')] : []),
    ...pairsOf(singles).flatMap(([a, b]) => [
      sum(mean(a.now, b.now), 0, 'average'),
      ...singles.slice(singles.indexOf(b) + 1).map((c) => sum(mean(a.now, b.now, c.now), 1, 'average')),
    ]),
  ];
}

/** An amount with a rate or a count. */
function productsOf({ figure, now }: Operand, operands: Operand[], stated: Figure): SearchedSum[] {
  return operands.flatMap((other) => {
    const { kind, unit } = other.figure.quantity;
    if (other.figure === figure || !mayJoin(figure, other.figure)) return [];
    if (isRate(other))
      return [
        sum(joined(now, '×', other.now), 0, 'part', 'result'),
        sum(joined(now, '×', joined(WHOLE, '+', other.now)), 0, 'raised'),
        sum(joined(now, '×', joined(WHOLE, '−', other.now)), 0, 'reduced', 'remainder'),
        sum(joined(now, '÷', other.now), 1, 'total'),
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
          sum(joined(now, '×', other.now), 0, 'total'),
          sum(joined(now, '÷', other.now), 0, 'each', 'average', 'yearly'),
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
    ...sum(joined(now, operator, constant(by)), 0, cue),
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
    ...twos.map(plain),
    ...withEach(twos, singles, (a, b) =>
      b.now.value < Math.min(...a.figures.map(({ quantity }) => Math.abs(quantity.value)))
        ? [sum(joined(a.now, '+', b.now), 1, ...a.cues), sum(gap(a.now, b.now), 1, ...SUBTRACTING)]
        : [],
    ),
    ...(asks('average') ? averagesOf(singles) : []),
    ...like.flatMap((each) => [
      ...productsOf(each, operands, stated),
      ...each.earlier
        .filter((value) => 'operator' in value)
        .flatMap((value) => [sum(value, 0, 'priorPeriod'), sum(gap(each.now, value), 1, 'change')]),
      ...impliedProducts(each, stated),
    ]),
  ];
  return [...changes, ...levels];
}

/** The sums that give a percentage or a ratio. */
export function quotientsFrom(operands: Operand[], stated: Figure, asks: Asks): SearchedSum[] {
  const singles = operands.filter((each) => !isRate(each)).map(single);
  const twos = compounds(singles);
  const shares = withEach(singles, singles, (a, b) => [combine(a, '÷', b)]);
  const levels = [
    ...shares.map(({ now, cues }) => sum(now, 0, ...cues)),
    ...withEach(twos, singles, (a, b) => [
      sum(joined(a.now, '÷', b.now), 1, 'part', 'ratio'),
      sum(joined(b.now, '÷', a.now), 2, 'part', 'ratio'),
    ]),
    ...singles.flatMap(({ now, earlier }) =>
      earlier.slice(0, 1).map((base) => sum(joined(now, '÷', base), 0, 'part', 'ratio')),
    ),
    // A part of itself and another, and what is left of a whole.
    ...pairsOf(singles)
      .filter(([a, b]) => fit(a, b))
      .flatMap(
        ([a, b]) =>
          [
            [a, b],
            [b, a],
          ] as const,
      )
      .flatMap(([a, b]) => [
        sum(joined(a.now, '÷', joined(a.now, '+', b.now)), 1, 'part'),
        ...(a.figures[0]?.series === b.figures[0]?.series
          ? []
          : [sum(joined(gap(a.now, b.now), '÷', b.now), 1, 'difference', 'remainder', 'margin')]),
      ]),
  ];
  if (stated.quantity.kind !== 'percent') return levels;
  const rates = operands.filter(isRate).map(single);
  levels.push(
    ...rates.map(({ now }) => sum(joined(WHOLE, '−', now), 0, 'remainder')),
    ...compounds(rates).map(plain),
    ...rates.flatMap((each) => overTime(each, asks)),
    ...(asks('average') ? averagesOf(rates) : []),
  );
  if (!asks('change') && !asks('compound')) return levels;
  const growths = [...singles, ...twos].flatMap((each) => {
    const { now, earlier } = each;
    const [last, beforeLast] = earlier;
    return [
      ...[...new Set([last, earlier.at(-1)])].flatMap((base) =>
        base ? moved(growth(now, base), stepsOf(each), 'change') : [],
      ),
      ...(last && beforeLast && asks('average')
        ? [moved(mean(growth(now, last), growth(last, beforeLast)), stepsOf(each), 'change')]
        : []),
    ];
  });
  // One part's share of a change, or of the figure that the change started from.
  const contributions = withEach(singles, singles, (part, whole) =>
    [part.now, ...changesOf(part).slice(0, 1)].flatMap((top) =>
      [...changesOf(whole).slice(0, 1), ...whole.earlier.slice(0, 1)].map((bottom) =>
        sum(joined(top, '÷', bottom), 1, 'change'),
      ),
    ),
  );
  return [...levels, ...growths, ...shares.flatMap((each) => overTime(each, asks)), ...contributions];
}
