// Units tell which sums make sense: dollars a month times months gives dollars, and dollars times dollars gives nothing.
// A text often leaves a unit out ("Unit price: $8"), so a sum is refused only for units that are known to clash.
import { tidy } from '../../numerals.ts';
import { factor, unitOf } from '../../units.ts';
import { constant, type Expression, joined } from '../expression.ts';

/** A figure or a sum, with what it measures. */
export interface Measured {
  expression: Expression;
  /** "money", "mass", "duration" and so on, or "count". */
  dimension: string;
  /** For a duration, its unit. */
  period?: string;
  /** The period of a rate: "month". */
  every?: string;
  /** What else a rate is counted by: a dimension, or "count" for seats and shares. */
  per?: string;
  /** A unit or a word calls for each of its operations. */
  isCalledFor: boolean;
}

/** How many of each period make a year, as people reckon them. */
const IN_A_YEAR: Record<string, number> = { year: 1, quarter: 4, month: 12, week: 52, day: 365 };
const AS_RECKONED: Record<string, number> = { 'day month': 30, 'week month': 4, 'day quarter': 90 };

export const isPeriodName = (name = ''): boolean =>
  name in IN_A_YEAR || unitOf(name)?.dimension === 'duration';

function howMany(short: string, long: string): number {
  const reckoned = AS_RECKONED[`${short} ${long}`] ?? 1 / (AS_RECKONED[`${long} ${short}`] ?? Number.NaN);
  if (reckoned) return reckoned;
  const byYear = (IN_A_YEAR[short] ?? Number.NaN) / (IN_A_YEAR[long] ?? Number.NaN);
  if (Number.isInteger(byYear) || Number.isInteger(tidy(1 / byYear))) return byYear;
  return (unitOf(long)?.size ?? Number.NaN) / (unitOf(short)?.size ?? Number.NaN);
}

/** Is it far shorter, as an hour is than a day? */
export const isShorter = (period?: string, than?: string): boolean =>
  factor({ unit: period }, { unit: than }) < 1 / 13;

/** Multiplies by the number of `short` periods in a `long` one, and shows it: "× 12". */
export function rescaled(expression: Expression, short?: string, long?: string): Expression {
  const by = short && long && short !== long ? howMany(short, long) : 1;
  if (by === 1) return expression;
  return by > 1
    ? joined(expression, '×', constant(tidy(by)))
    : joined(expression, '÷', constant(tidy(1 / by)));
}

export const isPhysical = (per?: string): boolean => per !== undefined && per !== 'count';

/** `a` is the price, rate or amount, and `b` says how many, how much or how long. */
export function times(a: Measured, b: Measured): Measured | undefined {
  if (
    (a.dimension === 'percent' && b.dimension !== 'count' && b.dimension !== 'duration') ||
    b.dimension === 'money'
  )
    return undefined;
  let { every, per } = a;
  let [expression, cancels] = [joined(a.expression, '×', b.expression), true];
  if (b.dimension === 'duration') {
    if (!every && (a.dimension === 'duration' || a.dimension === 'count')) return undefined;
    [expression, cancels, every] = [rescaled(expression, every, b.period), every !== undefined, undefined];
  } else if (b.dimension === 'count') {
    // A bare number may count miles or square feet as well as seats, unless it counts times a day.
    [cancels, per] = [
      per !== undefined || (!every && b.every !== undefined),
      b.every && per !== 'count' ? per : undefined,
    ];
  } else if (b.dimension === 'percent') {
    // A penalty by the day may be a part of a monthly rent.
    every = b.every ?? every;
  } else {
    if (isPhysical(per) ? per !== b.dimension : a.dimension === b.dimension || a.dimension === 'count')
      return undefined;
    [cancels, per] = [isPhysical(per), b.per];
  }
  return {
    expression,
    dimension: a.dimension,
    period: a.period,
    every: every ?? b.every,
    per,
    isCalledFor: cancels,
  };
}

/** How many times `b` goes into `a`, how long `a` lasts at the rate `b`, or `a` for each unit of `b`. */
export function over(a: Measured, b: Measured): Measured | undefined {
  if (a.dimension === 'percent' || b.dimension === 'percent') return undefined;
  const expression = joined(a.expression, '÷', b.expression);
  const isCalledFor = a.isCalledFor && b.isCalledFor;
  if (a.dimension === b.dimension) {
    const quotient = rescaled(rescaled(expression, b.period, a.period), a.every, b.every);
    if (b.every && !a.every)
      return { expression: quotient, dimension: 'duration', period: b.every, isCalledFor };
    const dimension = (a.per ? undefined : b.per) ?? 'count';
    return { expression: quotient, dimension, every: b.every ? undefined : a.every, isCalledFor };
  }
  if (b.dimension === 'duration')
    return a.every ? undefined : { ...a, expression, every: b.period, isCalledFor };
  return isPhysical(a.per) ? undefined : { ...a, expression, per: b.dimension, isCalledFor };
}

/** The total or the excess, of two things of one kind. */
export function plus(a: Measured, operator: '+' | '−', b: Measured): Measured | undefined {
  if (a.dimension !== b.dimension || (a.per !== b.per && [a.per, b.per].some(isPhysical))) return undefined;
  const right = rescaled(rescaled(b.expression, a.period, b.period), b.every, a.every);
  const expression = joined(a.expression, operator, right);
  // A call-out fee and an hourly rate make no hourly rate.
  const every = b.every && a.every;
  return expression.value > 0
    ? { ...a, expression, every, isCalledFor: a.isCalledFor && b.isCalledFor }
    : undefined;
}
