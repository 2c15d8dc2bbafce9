import { factor } from '../../units.ts';
import { isAdditive, isQuotient, scaled } from '../expression.ts';
import { rescaled } from './dimensions.ts';
import { type Factor, periodsIn, perOf, unitsOf } from './factors.ts';
import type { Goal } from './wording.ts';

/** "The other 4" leaves out the unit of its terms. */
const isBareExcess = ({ isGiven, figures, expression, dimension }: Factor): boolean =>
  isGiven &&
  figures.length === 2 &&
  isAdditive(expression) &&
  dimension !== 'money' &&
  dimension !== 'percent';

/** The sum for each other period that the claim may mean. */
function forOtherPeriods(sum: Factor, { stated }: Goal): Factor[] {
  const { every } = unitsOf(stated);
  const asked = every
    ? [...new Set([every, ...periodsIn(stated.phrase)])]
    : periodsIn(stated.sentence?.text ?? '');
  const forPeriod = (from: string, to: string, isCalledFor: boolean): Factor[] =>
    from === to
      ? []
      : [
          {
            ...sum,
            every: to,
            expression: rescaled(sum.expression, from, to),
            isCalledFor: isCalledFor && sum.isCalledFor,
          },
        ];
  const from = sum.every;
  if (from && asked.length) return asked.flatMap((to) => forPeriod(from, to, true));
  // A monthly amount is often given for a year, and an amount with no period is often a year's.
  if (from) return from === 'month' || from === 'quarter' ? forPeriod(from, 'year', false) : [];
  if (sum.figures.some(({ quantity }) => quantity.kind === 'duration') || sum.dimension === 'percent')
    return [];
  return asked
    .filter((to) => to === 'month' || to === 'quarter' || (to === 'week' && sum.isGiven))
    .flatMap((to) => forPeriod('year', to, sum.figures.length === 1));
}

/** A sum in the stated figure's unit and for its period. None if it measures something else. */
export function inStatedUnit(sum: Factor, goal: Goal): Factor[] {
  const { quantity } = goal.stated;
  const { dimension, period, every, per } = unitsOf(goal.stated);
  if (sum.dimension !== dimension && !(dimension === 'count' && isBareExcess(sum))) return [];
  const isStillRate =
    sum.per === 'count'
      ? isQuotient(sum.expression) && sum.figures.length > 1 && !per && !goal.claimSays('average')
      : sum.per && sum.per !== per;
  if (isStillRate && !goal.claimSays('each')) return [];
  // In mg/kg, the weights were turned into milligrams as well.
  const byWeight =
    sum.per === dimension && per === dimension ? factor({ unit: perOf(quantity) }, quantity) : 1;
  const converted = { ...sum, expression: scaled(rescaled(sum.expression, period, sum.period), byWeight) };
  // A daily fee times ten days is no daily fee.
  const has = (isIt: (each: typeof quantity) => boolean): boolean =>
    sum.figures.some((each) => isIt(each.quantity));
  const isOtherPeriod =
    every !== undefined &&
    (sum.every
      ? sum.every !== every && !has((each) => each.per === every)
      : has((each) => each.unit === every && each.value > 1));
  return [
    ...('term' in sum.expression || isOtherPeriod ? [] : [converted]),
    ...forOtherPeriods(converted, goal),
  ];
}
