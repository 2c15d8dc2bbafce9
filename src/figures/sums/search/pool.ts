import { isOtherPeriod, isSamePeriod } from '../../matching/naming.ts';
import type { Figure } from '../../places/figure.ts';
import { type Period, timeOf } from '../../places/periods.ts';
import { type Expression, joined, sizeOf, WHOLE } from '../expression.ts';
import { claimedPeriods, isCopy, isOpenEnded, isTerm, named, type SumTask } from '../terms.ts';

/** A figure that a search may use, with the same figure for earlier periods. */
export interface Operand {
  figure: Figure;
  now: Expression;
  /** Latest first. */
  earlier: Expression[];
  /** The claim or the question gives it. */
  isGiven: boolean;
}

const MOST_OPERANDS = 14;

const timeOfFigure = ({ periods }: Figure): number => timeOf(periods[0] ?? {});

/** A figure's earlier values: those of its row or its sentence, or else its change undone. */
function earlierValues(figure: Figure, base: Period | undefined, { stated, sources }: SumTask): Expression[] {
  if (figure.role === 'change') return [];
  const series = sources.filter((each) => each !== figure && each.series === figure.series && isTerm(each));
  const isEarlier = (each: Figure): boolean =>
    each.role !== 'change' &&
    (each.quantity.kind === 'percent') === (figure.quantity.kind === 'percent') &&
    (each.periods.length && figure.periods.length
      ? timeOfFigure(each) < timeOfFigure(figure)
      : each.role === 'base' && figure.role !== 'base');
  const earlier = series
    .filter(
      (each) =>
        isEarlier(each) && !(base && each.periods.length && (each.periods[0]?.year ?? 0) < (base.year ?? 0)),
    )
    .sort((a, b) => timeOfFigure(b) - timeOfFigure(a));
  if (earlier.length) return earlier.slice(0, 4).map((each) => sizeOf(each, stated));

  const change = series.find(
    (each) => each.role === 'change' && each.direction && each.sentence === figure.sentence,
  );
  if (!change || figure.role === 'base') return [];
  const [now, by, isUp] = [sizeOf(figure, stated), sizeOf(change, stated), change.direction === 1];
  return change.quantity.unit === '%'
    ? [joined(now, '÷', joined(WHOLE, isUp ? '+' : '−', by))]
    : [joined(now, isUp ? '−' : '+', by)];
}

/** The figures of the claim, the question and the quotes that hold for the claim's latest period, best named first. */
export function operandsOf(task: SumTask): Operand[] {
  const { stated, own, sources, context } = task;
  const periods = claimedPeriods(task).toSorted((a, b) => timeOf(b) - timeOf(a));
  const base = periods.length > 1 ? periods.at(-1) : undefined;
  // A small number in words is seldom a term: "one of two ways".
  const cited = sources.filter(
    (each) =>
      each.cited &&
      isTerm(each) &&
      (each.quantity.unit || each.quantity.value > 10 || /\d/.test(each.written)),
  );
  const latest = { periods: periods.slice(0, 1) };
  // Prose gives last year's figure only as this year's and its change.
  const hasPeriod = cited.some((each) => each.cell && isSamePeriod(latest, each));
  const current = cited.filter((each) => !hasPeriod || !isOtherPeriod(latest, each) || !each.words.length);
  const given = [...own, ...context.inQuestion()].filter(isTerm);
  const byName = new Set([
    ...given,
    ...named(stated, current),
    ...current.filter((each) => !isOtherPeriod(latest, each)),
    ...current,
  ]);
  const operands: Operand[] = [];
  for (const each of byName) {
    // The source's copy has its place, and its earlier values.
    const figure =
      (given.includes(each) &&
        [...current, ...cited].find(
          (source) =>
            isCopy(each, source) ||
            (source.quantity.value < 0 && source.quantity.value === -each.quantity.value),
        )) ||
      each;
    const isRepeat = (other: Figure): boolean => isCopy(other, figure);
    if (
      !figure.quantity.value ||
      isOpenEnded(figure) ||
      isCopy(stated, figure) ||
      operands.some((other) => isRepeat(other.figure))
    )
      continue;
    const earlier = earlierValues(figure, base, task);
    operands.push({ figure, now: sizeOf(figure, stated), earlier, isGiven: given.includes(each) });
    if (operands.length === MOST_OPERANDS) break;
  }
  return operands;
}
