// The steps from which amounts.ts and quotients.ts build the sums that people commonly make of a few figures.
import type { Cue } from '../../../language/figure-cues.ts';
import type { Figure } from '../../places/figure.ts';
import { constant, type Expression, joined, mean } from '../expression.ts';
import { canAdd } from '../sum.ts';
import { areAlternatives, mayJoin, pairsOf } from '../terms.ts';
import type { Operand } from './pool.ts';

export interface SearchedSum {
  expression: Expression;
  /** The words that ask for it. */
  cues: Cue[];
  /** How many things it does beyond one plain operation. */
  steps: number;
  /** Its sign says which way something moved. */
  isSigned?: boolean;
  /** For a product: its units ask for it, so that no word need. */
  isCalledFor?: boolean;
  /** The claim gives all its terms, or the same sum for another period, and so need not name the operation. */
  isShown?: boolean;
}

/** Do the claim's words for the figure have a cue? */
export type Asks = (cue: Cue) => boolean;

/** A figure, or a sum of figures of one period, with its earlier values. */
interface Measure extends Pick<Operand, 'now' | 'earlier'> {
  figures: Figure[];
  cues: Cue[];
}

const ADDING: Cue[] = ['total', 'result'];
export const SUBTRACTING: Cue[] = ['difference', 'remainder'];

export const candidate = (expression: Expression, steps: number, ...cues: Cue[]): SearchedSum => ({
  expression,
  steps,
  cues,
});
export const isRate = ({ figure }: Operand): boolean => figure.quantity.kind === 'percent';
export const single = ({ figure, now, earlier }: Operand): Measure => ({
  figures: [figure],
  now,
  earlier,
  cues: [],
});

export function combine(a: Measure, operator: '+' | '−' | '÷', b: Measure): Measure {
  const earlier = a.earlier
    .slice(0, b.earlier.length)
    .map((each, at) => joined(each, operator, b.earlier[at] as Expression));
  const cues = operator === '+' ? ADDING : operator === '−' ? SUBTRACTING : (['part', 'ratio'] as Cue[]);
  return { figures: [...a.figures, ...b.figures], now: joined(a.now, operator, b.now), earlier, cues };
}

export const canCombine = ({ figures }: Measure, { figures: [other] }: Measure): boolean =>
  figures.every((each) => other && mayJoin(each, other) && canAdd(each, other));

/** The sum and the difference of each two. */
export const compounds = (singles: Measure[]): Measure[] =>
  pairsOf(singles.toSorted((a, b) => b.now.value - a.now.value))
    .filter(([a, b]) => canCombine(a, b))
    .flatMap(([a, b]) => [
      ...(areAlternatives(a.figures[0], b.figures[0]) ? [] : [combine(a, '+', b)]),
      combine(a, '−', b),
    ]);

export const withEach = <T>(
  measures: Measure[],
  others: Measure[],
  make: (a: Measure, b: Measure) => T[],
): T[] => measures.flatMap((a) => others.flatMap((b) => (canCombine(a, b) ? make(a, b) : [])));

/** A difference within one period may also be called a change: "grew by 37", of 48 opened and 11 closed. */
export const asCandidate = ({ now, cues }: Measure): SearchedSum =>
  cues === SUBTRACTING ? candidate(now, 0, ...cues, 'change') : candidate(now, 0, ...cues);

export const stepsOf = ({ figures }: Measure): number => figures.length - 1;

/** Its change from the period before, and from the first. */
export function changesOf({ now, earlier }: Measure): Expression[] {
  return [...new Set([earlier[0], earlier.at(-1)])].flatMap((base) => (base ? joined(now, '−', base) : []));
}

export const growth = (now: Expression, base: Expression): Expression =>
  joined(joined(now, '−', base), '÷', base);
export const signedCandidate = (expression: Expression, steps: number, ...cues: Cue[]): SearchedSum => ({
  ...candidate(expression, steps, ...cues),
  isSigned: true,
});

/** Changes and averages over time, as amounts. */
export function overTime(measure: Measure, asks: Asks): SearchedSum[] {
  const { now, earlier } = measure;
  const [[last, beforeLast], steps] = [earlier, stepsOf(measure)];
  if (!last) return [];
  const changes = asks('change') || asks('difference') ? changesOf(measure) : [];
  const sums = changes.map((each) => signedCandidate(each, steps, 'change', 'difference'));
  if (!asks('average')) return sums;
  sums.push(candidate(mean(now, last), steps, 'average'));
  if (!beforeLast) return sums;
  sums.push(candidate(mean(now, ...earlier), steps, 'average'));
  if (changes.length)
    sums.push(
      signedCandidate(joined(mean(now, last), '−', mean(last, beforeLast)), steps, 'change', 'difference'),
      signedCandidate(joined(changes.at(-1) as Expression, '÷', constant(earlier.length)), steps, 'change'),
    );
  return sums;
}

/** The average of any two or three, or of all. */
export function averagesOf(singles: Measure[]): SearchedSum[] {
  const [first, ...rest] = singles.map(({ now }) => now);
  return [
    ...(first && rest.length > 2 ? [candidate(mean(first, ...rest), 0, 'average')] : []),
    ...pairsOf(singles).flatMap(([a, b]) => [
      candidate(mean(a.now, b.now), 0, 'average'),
      ...singles.slice(singles.indexOf(b) + 1).map((c) => candidate(mean(a.now, b.now, c.now), 1, 'average')),
    ]),
  ];
}
