import { says } from '../../language/figure-cues.ts';
import type { Quantity } from '../../model/quantity.ts';
import { type Figure, isAmount } from '../places/figure.ts';
import { covers, isPeriod, joined, type Period, periodOf } from '../places/periods.ts';
import { agrees, compareValues, sameValue } from '../values.ts';
import { compareFigures } from './agreement.ts';
import type { CheckContext } from './context.ts';

const valuesOf = (figures: readonly Figure[]): Quantity[] => figures.map(({ quantity }) => quantity);
const periodsAmong = (values: readonly Quantity[]): Period[] => values.filter(isPeriod).map(periodOf);

export function isAmong({ quantity }: Figure, values: readonly Quantity[]): boolean {
  return values.some((each) => !each.date === !quantity.date && agrees(compareValues(quantity, each)));
}

export const isInQuestion = (stated: Figure, context: CheckContext): boolean =>
  isAmong(stated, valuesOf(context.inQuestion()));

/** Is the value in the next sentences or a title? Then it is cited badly, and may not be wrong. */
export function isNearby(stated: Figure, { labels, nearby }: CheckContext): boolean {
  const like = [...labels, ...nearby()].filter(({ kind }) => kind === stated.quantity.kind);
  return isAmong(stated, like);
}

/** A date may be given in parts: "December 31," in one header, and the year under it. */
function isGivenInParts(period: Period, years: readonly Period[], days: readonly Period[]): boolean {
  const { year } = period;
  if (year && !years.some((each) => each.year === year)) return false;
  // "Three months ended March 31" is the first quarter.
  const quarterOf = ({ month }: Period): Period => ({
    quarter: month && Math.ceil(month / 3),
    half: month && Math.ceil(month / 6),
  });
  return (
    covers({ year }, period) || days.some((each) => covers(joined([each, { year }, quarterOf(each)]), period))
  );
}

const periodsShown = ({ labels, cited }: CheckContext): Period[] =>
  periodsAmong([...labels, ...valuesOf(cited)]);

export function isPeriodShown({ quantity }: Figure, context: CheckContext): boolean {
  const shown = periodsShown(context);
  // A column of 26 weeks is a half, and one of 13 a quarter.
  const weeks = quantity.unit === 'half' ? 26 : quantity.unit === 'quarter' && 13;
  if (context.labels.some(({ unit, value }) => unit === 'week' && value === weeks)) return true;
  return isGivenInParts(periodOf(quantity), shown, shown);
}

/** Reports name their year once, and seldom in the sentence that is cited. */
export function isPeriodAround({ quantity }: Figure, context: CheckContext): boolean {
  const period = periodOf(quantity);
  const isYearsColumn = ({ cell, periods }: Figure): boolean =>
    cell !== undefined && periods.some(({ year, month }) => year && year === period.year && !month);
  if (context.cited.some(isYearsColumn)) return true;
  const shown = periodsShown(context);
  const all = [
    ...shown,
    ...periodsAmong([...context.nearby(), ...valuesOf([...context.inQuestion(), ...context.others()])]),
  ];
  // A day that is the point of the claim must be cited. One that only dates an amount need not be.
  const onlyDatesAmount = quantity.kind === 'ordinal' || valuesOf(context.stated).some(isAmount);
  return isGivenInParts(period, all, onlyDatesAmount ? all : shown);
}

/** "One of them", "first": often no count at all. */
export const isFigureOfSpeech = ({ quantity: { loose, unit, kind } }: Figure): boolean =>
  Boolean(loose) && (!unit || kind !== 'duration');

/** Names, figures of speech and the like are left to the reader when the quotes lack them. */
export function needsNoSource(stated: Figure, context: CheckContext): boolean {
  const { quantity, nameAfter, written } = stated;
  const isFree = (source: Figure): boolean =>
    !context.stated.some((each) => sameValue(each.quantity, source.quantity));
  if (isFigureOfSpeech(stated) || says('afterSpan', context.text.slice(quantity.end, quantity.end + 16)))
    return true;
  // "HTTP 410" is missed only where the source has "HTTP" with another number.
  if (nameAfter !== undefined)
    return !nameAfter || !context.cited.some((each) => each.nameAfter === nameAfter && isFree(each));
  if (!isAmount(quantity)) return !isPeriod(quantity) && isNearby(stated, context);
  // "A year later" and "half of it" are often put in other words.
  if (!/\d/.test(written) && (quantity.value === 1 || quantity.value === 50))
    return !context.cited.some((each) => each.quantity.unit === quantity.unit && isFree(each));
  // "The three plans" counts what the reader can count.
  const isOtherCount = (each: Figure): boolean =>
    each.quantity.kind === 'number' &&
    !each.quantity.loose &&
    !each.cell &&
    compareFigures(stated, each) === 'differs';
  return (
    quantity.kind === 'number' &&
    quantity.value <= 10 &&
    !/\d/.test(written) &&
    !context.cited.some(isOtherCount)
  );
}
