import { cueIn, says } from '../../language/figure-cues.ts';
import { allWords, isSamePeriod, subjectOf } from '../matching/naming.ts';
import type { Figure } from '../places/figure.ts';
import { type Period, timeOf } from '../places/periods.ts';
import { hasWord } from '../places/words.ts';
import { isInLine, namingOf } from './shares.ts';
import { canAdd } from './sum.ts';
import { areContemporary, claimedPeriods, groupsOf, pairsOf, periodKey, type SumTask } from './terms.ts';

/** Two values to compare. Without `isOrdered`, nothing tells which is the base. */
export interface ComparedPair {
  now: Figure;
  base: Figure;
  isOrdered: boolean;
  isCertain: boolean;
}

const timeOfFigure = ({ periods }: Figure): number => timeOf(periods.at(-1) ?? {});

const isBase = ({ role, phrase, cell }: Figure): boolean =>
  role === 'base' || (!role && !cell && says('priorPeriod', phrase));

/** The pairs among figures that stand side by side in prose. */
export function ownPairs(own: Figure[], stated: Figure): ComparedPair[] {
  const sameSeries = own.filter(({ series }) => series === stated.series);
  const pairs = pairsOf((sameSeries.length > 1 ? sameSeries : own).slice(0, 5));
  return pairs.map(([a, b]) => {
    const order =
      Number(isBase(a)) - Number(isBase(b)) ||
      (a.periods.length && b.periods.length && timeOfFigure(b) - timeOfFigure(a));
    const [now, base] = order > 0 ? [b, a] : [a, b];
    return {
      now,
      base,
      isOrdered: order !== 0,
      isCertain: pairs.length === 1 && (a.series === b.series || own.length === 2),
    };
  });
}

/** The two periods of a series that the claim compares. */
export function pairsOverTime(series: Figure[], task: SumTask): ComparedPair[] {
  const [base, now] = [series.find(isBase), series.find((each) => !isBase(each))];
  const dated = series
    .filter(({ periods, cell }) => periods.length === 1 || (cell && periods.length === 2))
    .sort((a, b) => timeOfFigure(b) - timeOfFigure(a));
  if (dated.length < 2) {
    if (series.length !== 2) return [];
    const [first, second] = series as [Figure, Figure];
    return [
      base && now
        ? { now, base, isOrdered: true, isCertain: true }
        : { now: first, base: second, isOrdered: false, isCertain: false },
    ];
  }
  const at = (period: Period): Figure[] => dated.filter((each) => isSamePeriod({ periods: [period] }, each));
  const paired = (nows: Figure[], bases: Figure[], isCertain: boolean): ComparedPair[] =>
    nows.flatMap((a) =>
      bases
        .filter((b) => periodKey(a) !== periodKey(b))
        .map((b) => ({ now: a, base: b, isOrdered: true, isCertain })),
    );
  const { basePeriods = [], periods: own } = task.stated;
  const [basePeriod] = basePeriods;
  if (basePeriod && basePeriods.length === 1 && own.length <= 1)
    return paired(own[0] ? at(own[0]) : dated.slice(0, 1), at(basePeriod), true);
  const periods = [...new Map(claimedPeriods(task).map((each) => [timeOf(each), each])).values()].sort(
    (a, b) => timeOf(b) - timeOf(a),
  );
  if (periods.length > 1)
    return pairsOf(periods).flatMap(([a, b]) => paired(at(a), at(b), periods.length === 2));
  // With one period or none, the base is the one before, or that of a year before.
  const isOwnPeriod = own.length > 0 && periods[0] !== undefined;
  return [
    ...new Set([...(periods[0] ? at(periods[0]) : []), ...(isOwnPeriod ? [] : dated.slice(0, 1))]),
  ].flatMap((each) => {
    const earlier = dated.filter((other) => timeOfFigure(other) < timeOfFigure(each));
    const yearAgo = earlier
      .slice(1)
      .filter((other) => timeOfFigure(each) - timeOfFigure(other) === timeOf({ year: 1 }) - timeOf({}));
    return paired([each], [...earlier.slice(0, 1), ...yearAgo], isOwnPeriod || dated.length === 2);
  });
}

/** "A was 5 more than B": the thing that is named first is compared with the other. */
export function pairsBetween(figures: Figure[], stated: Figure): ComparedPair[] {
  const words = subjectOf(stated.words);
  const placeOf = (a: Figure, b: Figure): number =>
    words.findIndex((word) => hasWord(allWords(a), word) && !hasWord(allWords(b), word));
  return groupsOf(figures, periodKey)
    .filter(({ length }) => length <= 4)
    .flatMap(pairsOf)
    .map(([a, b]) => {
      const [first, second] = [placeOf(a, b), placeOf(b, a)];
      const isOrdered = first >= 0 && second >= 0;
      const [now, base] = second < first && isOrdered ? [b, a] : [a, b];
      return {
        now,
        base,
        isOrdered: isOrdered && says('comparison', stated.phrase),
        // In "the gap widened by 5", the 5 is not the gap.
        isCertain:
          isOrdered &&
          !says('changeVerb', stated.phrase) &&
          ![a, b].some(({ cell, phrase }) => cell && says('difference', phrase)) &&
          (a.quantity.unit === b.quantity.unit || a.cell !== undefined),
      };
    });
}

/** "Scale costs $17 more" and "$17 more than Team" each name one cell. The other is in its column or its row. */
export function pairsWithOthers(named: Figure[], all: Figure[], { phrase }: Figure): ComparedPair[] {
  const at = cueIn('comparison', phrase)?.index ?? phrase.length;
  const [before, after] = [namingOf(phrase.slice(0, at)).words, namingOf(phrase.slice(at)).words];
  const pairs = named.flatMap((one) =>
    all
      .filter((other) => other.cited && other.cell && one.cell && !named.includes(other))
      .filter((other) => areContemporary(one, other) && isInLine(one, other) && canAdd(one, other))
      .map((other) => {
        const itsOwn = one.words.filter((word) => !hasWord(other.words, word));
        const isBase = itsOwn.some((word) => hasWord(after, word) && !hasWord(before, word));
        const [now, base] = isBase ? [other, one] : [one, other];
        return { now, base, isOrdered: true, isCertain: false };
      }),
  );
  return pairs.length <= 8 ? pairs : [];
}
