// When words call for two amounts to be added, or one to be taken from the other.
import { isAdditive, isQuotient } from '../expression.ts';
import { areAlternatives, sideOfLimit } from '../terms.ts';
import { isShorter, type Measured, plus } from './dimensions.ts';
import type { Factor } from './factors.ts';
import { type Goal, hasCue, isAllowance, isMultiple, isSingle, standTogether } from './wording.ts';

const isBound = ({ figures: [figure] }: Factor): boolean => (figure?.quantity.bound ?? 'about') !== 'about';

/** The user's hours or miles beyond a limit, which needs no word. One of the two may be a bare number. */
function excess(a: Factor, b: Factor): Measured | undefined {
  if (!a.isGiven || !isSingle(a) || !isSingle(b) || b.per || isMultiple(b)) return undefined;
  const { dimension, period, every } = a.dimension === 'count' ? b : a;
  if (dimension === 'money' || dimension === 'percent') return undefined;
  const isLimit = b.isGiven || isBound(b) || isAllowance(b) || hasCue(b, 'limit');
  const inUnit = (each: Factor): Factor =>
    each.dimension === 'count' && isLimit ? { ...each, dimension, period, every } : each;
  return plus(inUnit(a), '−', inUnit(b));
}

function mayBeAdded(a: Factor, b: Factor): boolean {
  const figures = [...a.figures, ...b.figures];
  if (a.dimension !== b.dimension || !b.figures.length || isAdditive(b.expression)) return false;
  // Three amounts that are only added, and negative ones, belong to accounts and to the search by digits.
  if (
    (isAdditive(a.expression) && a.figures.length === 2) ||
    figures.some(({ quantity }) => quantity.value < 0)
  )
    return false;
  // An hourly rate and a daily one are two ways to pay.
  if (a.every && b.every && a.every !== b.every && [a, b].some(({ every }) => isShorter(every, 'month')))
    return false;
  // A price is not added to millions.
  const [first, second] = [a, b].map((each) => each.figures[0]?.cell);
  return (
    !isQuotient(a.expression) &&
    !isQuotient(b.expression) &&
    (!first || !second || first.scaleNote === second.scaleNote)
  );
}

function isTotalCalledFor(a: Factor, b: Factor, { claimSays }: Goal): boolean {
  if (claimSays('total', 'further')) return true;
  if ([a, b].some((each) => isSingle(each) && (isBound(each) || hasCue(each, 'extreme')))) return false;
  // A flat fee goes with a charge for the user's quantity, and a row's prices for one unit go together.
  const isFee =
    isSingle(a) !== isSingle(b)
      ? a.isGiven || b.isGiven
      : a.per !== undefined && a.figures[0]?.cell !== undefined && standTogether(a, b);
  return (isFee && a.dimension === 'money') || hasCue(b, 'further');
}

/** Each way to add one sum to another, or to take it off. */
export function added(a: Factor, b: Factor, goal: Goal): Measured[] {
  // "Less than 30 minutes" gives no value to take from another.
  if (
    a.isGiven &&
    b.isGiven &&
    [...a.figures, ...b.figures].some(({ quantity }) => quantity.bound === 'under')
  )
    return [];
  const beyond = excess(a, b);
  const sums = beyond ? [beyond] : [];
  if (!mayBeAdded(a, b)) return sums;
  const areTwoBands = isSingle(a) && isSingle(b) && areAlternatives(a.figures[0], b.figures[0]);
  const [total, rest] = [areTwoBands ? undefined : plus(a, '+', b), plus(a, '−', b)];
  const isTakenOff =
    goal.claimSays('remainder', 'reduced', 'difference') ||
    isAllowance(b) ||
    ((a.isGiven || b.isGiven) && sideOfLimit(goal.stated) !== undefined);
  if (total) sums.push({ ...total, isCalledFor: isTotalCalledFor(a, b, goal) });
  if (rest) sums.push({ ...rest, isCalledFor: isTakenOff });
  return sums;
}
