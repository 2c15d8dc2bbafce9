import { says } from '../../../language/figure-cues.ts';
import type { Figure } from '../../places/figure.ts';
import { isPureProduct } from '../expression.ts';
import { times } from './dimensions.ts';
import { type Factor, unitsOf } from './factors.ts';
import { hasCue, isMultiple } from './wording.ts';

/** Could a figure that the sum leaves out take the place of a term, or multiply the result? */
function mayBelong(other: Factor, sum: Factor, used: Factor[], stated: Figure): boolean {
  const { dimension, every } = unitsOf(stated);
  const isTime = other.dimension === 'duration';
  const isLike = (each: Factor): boolean =>
    each.dimension === other.dimension && (!isTime || !every || each.period === other.period);
  if (used.some(isLike)) return true;
  const product = times(sum, other);
  if (!product || !(other.isGiven || product.isCalledFor || isMultiple(other))) return false;
  if (!isTime) return dimension !== 'duration';
  return !every && (other.isGiven || hasCue(sum, 'interest') || says('total', stated.phrase));
}

/** Does it start from the only amount, and leave out nothing that could belong in it? */
export function isOnlySum(sum: Factor, factors: Factor[], stated: Figure): boolean {
  const { dimension, expression, figures } = sum;
  const isUsed = (each: Factor): boolean => each.figures.some((figure) => figures.includes(figure));
  const used = factors.filter(isUsed);
  if (dimension === 'percent' || (['count', 'duration'].includes(dimension) && used.length > 1)) return false;
  if (factors.some((each) => !isUsed(each) && !each.isSpare && mayBelong(each, sum, used, stated)))
    return false;
  if (isPureProduct(expression)) {
    const isRate = used.some((each) => each.dimension === dimension && (each.per ?? each.every));
    return used.every(
      (each) => each.dimension === dimension || each.dimension === 'percent' || (each.isGiven && isRate),
    );
  }
  const isRemainder = 'left' in expression && expression.operator === '−' && figures.length === 2;
  return isRemainder && says('remainder', stated.phrase) && !figures.some(({ cell }) => cell);
}
