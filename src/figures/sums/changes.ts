import { says } from '../../language/figure-cues.ts';
import { allWords, isSamePeriod, subjectOf } from '../matching/naming.ts';
import type { Figure } from '../places/figure.ts';
import { type Period, timeOf } from '../places/periods.ts';
import { hasWord } from '../places/words.ts';
import { isPoints } from '../values.ts';
import { factor, isAlike, type Sum } from './sum.ts';
import { during, groupsOf, isTerm, named, pairsOf, periodKey, periodsOf, type Task } from './terms.ts';

/** Two values to compare. Without `isOrdered`, nothing tells which is the base. */
interface Pair {
  now: Figure;
  base: Figure;
  isOrdered: boolean;
  isFirm: boolean;
}

const timeOfFigure = ({ periods }: Figure): number => timeOf(periods[0] ?? {});

/** A change over time, or the difference between two things: as an amount, in percent or in points. */
export function changes(task: Task): Sum[] {
  const { stated } = task;
  if (stated.role === 'level' || stated.role === 'base') return [];
  if (!(['change', 'difference', 'compound'] as const).some((cue) => says(cue, stated.phrase))) return [];
  const isLevel = (each: Figure): boolean =>
    each.role !== 'change' &&
    (stated.quantity.kind === 'percent' ||
      isAlike(stated.quantity, each.quantity) ||
      (each.cell !== undefined && !each.quantity.unit));
  const own = task.own.filter((each) => isTerm(each) && isLevel(each));
  const sources = named(stated, task.sources.filter(isLevel));
  const overTime = groupsOf(sources, ({ series }) => series).flatMap((series) => pairsOverTime(series, task));
  const between = pairsBetween(during(periodsOf(task), sources), stated);
  const isOverTime =
    overTime.length > 0 &&
    (periodsOf(task).length > 1 || !says('difference', stated.phrase) || !between.length);
  return [...ownPairs(own, stated), ...(isOverTime ? overTime : between)]
    .filter(({ now, base }) => isAlike(now.quantity, base.quantity))
    .flatMap((pair) => sumsOf(pair, stated));
}

function ownPairs(own: Figure[], stated: Figure): Pair[] {
  const sameSeries = own.filter(({ series }) => series === stated.series);
  const pairs = pairsOf((sameSeries.length > 1 ? sameSeries : own).slice(0, 5));
  return pairs.map(([a, b]) => {
    const order =
      Number(a.role === 'base') - Number(b.role === 'base') ||
      (a.periods.length && b.periods.length && timeOfFigure(b) - timeOfFigure(a));
    const [now, base] = order > 0 ? [b, a] : [a, b];
    return {
      now,
      base,
      isOrdered: order !== 0,
      isFirm: pairs.length === 1 && (a.series === b.series || own.length === 2),
    };
  });
}

function pairsOverTime(series: Figure[], task: Task): Pair[] {
  const base = series.find(({ role }) => role === 'base');
  const now = series.find(({ role }) => role !== 'base');
  const dated = series
    .filter(({ periods }) => periods.length === 1)
    .sort((a, b) => timeOfFigure(b) - timeOfFigure(a));
  if (dated.length < 2) {
    if (series.length !== 2) return [];
    const [first, second] = series as [Figure, Figure];
    return [
      base && now
        ? { now, base, isOrdered: true, isFirm: true }
        : { now: first, base: second, isOrdered: false, isFirm: false },
    ];
  }
  const at = (period: Period): Figure[] => dated.filter((each) => isSamePeriod({ periods: [period] }, each));
  const paired = (nows: Figure[], bases: Figure[], isFirm: boolean): Pair[] =>
    nows.flatMap((a) =>
      bases
        .filter((b) => periodKey(a) !== periodKey(b))
        .map((b) => ({ now: a, base: b, isOrdered: true, isFirm })),
    );
  const { basePeriods = [], periods: own } = task.stated;
  const [basePeriod] = basePeriods;
  if (basePeriod && basePeriods.length === 1 && own.length <= 1)
    return paired(own[0] ? at(own[0]) : dated.slice(0, 1), at(basePeriod), true);
  const periods = [...new Map(periodsOf(task).map((each) => [timeOf(each), each])).values()].sort(
    (a, b) => timeOf(b) - timeOf(a),
  );
  if (periods.length > 1)
    return pairsOf(periods).flatMap(([a, b]) => paired(at(a), at(b), periods.length === 2));
  // With one period or none, the base is the one before, or that of a year before.
  return (periods[0] ? at(periods[0]) : dated.slice(0, 1)).flatMap((each) => {
    const earlier = dated.filter((other) => timeOfFigure(other) < timeOfFigure(each));
    const yearAgo = earlier
      .slice(1)
      .filter((other) => timeOfFigure(each) - timeOfFigure(other) === timeOf({ year: 1 }) - timeOf({}));
    return paired([each], [...earlier.slice(0, 1), ...yearAgo], periods.length === 1 || dated.length === 2);
  });
}

/** "A was 5 more than B": the thing that is named first is compared with the other. */
function pairsBetween(figures: Figure[], stated: Figure): Pair[] {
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
      return { now, base, isOrdered: isOrdered && says('comparison', stated.phrase), isFirm: isOrdered };
    });
}

function sumsOf(pair: Pair, stated: Figure): Sum[] {
  const { now, base, isOrdered } = pair;
  const { kind, unit = '' } = stated.quantity;
  const terms = [now, base];
  const convert = factor(base.quantity, now.quantity);
  // A loss or a deduction in brackets grows as it becomes more negative.
  const areNegative = now.quantity.value < 0 && base.quantity.value < 0;
  const isSigned =
    isOrdered &&
    !areNegative &&
    !(says('loss', stated.phrase) && terms.some(({ quantity }) => quantity.value < 0));
  const common = { terms, isSigned, isFirm: pair.isFirm };
  const toStated = factor(
    now.quantity.unit || kind !== 'percent' ? now.quantity : { unit: '%' },
    stated.quantity,
  );
  const difference: Sum = {
    ...common,
    formula: '$1 − $2',
    compute: ([a = 0, b = 0]) => (a - b * convert) * toStated,
  };
  if (kind !== 'percent') return [difference];
  if (isPoints({ name: unit }))
    return now.quantity.kind === 'percent' || !now.quantity.unit ? [difference] : [];

  const years = (now.periods[0]?.year ?? 0) - (base.periods[0]?.year ?? 0);
  if (says('compound', stated.phrase))
    return [
      {
        ...common,
        formula: `($1 ÷ $2)^(1/${years}) − 1`,
        compute: ([a = 0, b = 0]) => ((a / b) ** (1 / years) - 1) * 100,
      },
    ];
  const relative: Sum = {
    ...common,
    isFirm: pair.isFirm && isOrdered && now.quantity.value * base.quantity.value > 0,
    formula: base.quantity.value < 0 ? '($1 − $2) ÷ |$2|' : '($1 − $2) ÷ $2',
    compute: ([a = 0, b = 0]) => ((a - b * convert) / Math.abs(b * convert)) * 100,
  };
  const sums = isOrdered ? [relative] : [relative, { ...relative, terms: [base, now] }];
  // Between two percentages, people write "%" for points as well.
  return now.quantity.kind === 'percent' ? [difference, ...sums] : sums;
}
