import type { Quantity } from '../../model/quantity.ts';
import { isAmount } from '../places/figure.ts';
import { isAlike } from '../sums/sum.ts';
import { factor } from '../units.ts';
import { isInside } from '../values.ts';

export const isComparable = (a: Quantity, b: Quantity): boolean =>
  isAmount(a) && isAmount(b) && a.kind === b.kind && isAlike(a, b);

export function isWithin(quantity: Quantity, limit: Quantity): boolean {
  const value = quantity.value * factor(quantity, limit);
  if (limit.range) return isInside(value, limit.range);
  const order = Math.sign(value - limit.value);
  return { over: order > 0, under: order < 0, 'at-least': order >= 0, 'at-most': order <= 0, about: false }[
    limit.bound ?? 'about'
  ];
}

export const isLimit = ({ range, bound }: Quantity): boolean =>
  range !== undefined || (bound ?? 'about') !== 'about';

/** Does a band hold a case? Undefined when the case is of another kind. A band may leave its unit to a header. */
export function holds(band: readonly Quantity[], given: Quantity): boolean | undefined {
  const inUnitOf = (limit: Quantity): Quantity =>
    limit.unit ? given : { ...given, kind: 'number', unit: undefined };
  const limits = band.filter((limit) => isLimit(limit) && isComparable(inUnitOf(limit), limit));
  return limits.length ? limits.every((limit) => isWithin(inUnitOf(limit), limit)) : undefined;
}

/**
 * Is it a member of a group that a limit sets, as a $60 order is of "orders over $50"? "70 or older" sets a group too.
 * "At least 60 days" does not: it is a requirement, which "90 days" misstates.
 */
export function isCaseOf(stated: Quantity, limit: Quantity): boolean {
  const isClass =
    limit.range ||
    limit.bound === 'over' ||
    limit.bound === 'under' ||
    (limit.boundStart === undefined && limit.bound === 'at-least');
  return (
    Boolean(isClass) &&
    !stated.bound &&
    !stated.range &&
    isComparable(stated, limit) &&
    isWithin(stated, limit)
  );
}
