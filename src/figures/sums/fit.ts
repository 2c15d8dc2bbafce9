import type { Quantity } from '../../model/quantity.ts';
import { TABLE_SCALES } from '../numerals.ts';
import type { Figure } from '../places/figure.ts';
import { roundness } from '../values.ts';
import { type Fit, resultOf, type Sum, valuesOf } from './sum.ts';
import { sideOfLimit } from './terms.ts';

/** Binary fractions put a result that lies exactly halfway a little to one side. */
const DUST = 1 + 1e-6;

/** How far the result can move when the terms are themselves rounded. */
function slackOf(sum: Sum): number {
  const [values, result] = [valuesOf(sum), resultOf(sum)];
  return sum.terms.reduce((slack, { quantity: { scale, bound, step = 1 }, cell }, at) => {
    const isRounded = scale || bound === 'about' || (cell && step < 1 && step !== 0.01);
    return isRounded
      ? slack + Math.abs(sum.compute(values.with(at, (values[at] as number) + step / 2)) - result)
      : slack;
  }, 0);
}

/** Does a result round to the stated size, or lie where "about" or "over" puts it? */
function roundsTo(quantity: Quantity, actual: number): boolean {
  const { step = 1, bound, kind } = quantity;
  const claimed = Math.abs(quantity.value);
  const distance = Math.abs(claimed - actual);
  // 1.4 rounds to 1, but "$1 trillion" does not show it.
  if (distance <= (step / 2) * DUST && (distance <= actual * 0.15 || kind === 'percent')) return true;
  if (bound === 'about')
    return distance <= Math.max(roundness(quantity) / 2, step) * DUST && distance <= actual * 0.1;
  return (
    (bound === 'over' ? actual >= claimed : bound === 'under' && actual < claimed) && distance <= actual * 0.2
  );
}

/** Could the gap come from cutting digits off, from rounded terms, or from a scale that was not seen? */
function isExplicable(sum: Sum, quantity: Quantity, actual: number): boolean {
  const { step = 1, bound, scale, kind } = quantity;
  const claimed = Math.abs(quantity.value);
  const isNear = (to: number): boolean => {
    const distance = Math.abs(claimed - to);
    return distance < Math.max(step, bound ? roundness(quantity) * 1.5 : 0) && distance <= to * 0.1;
  };
  const termScale = sum.terms[0]?.quantity.scale ?? 1;
  const scales = kind === 'percent' ? [] : termScale === 1 ? TABLE_SCALES : scale ? [] : [1 / termScale];
  const isWithinBound =
    bound === 'over' || bound === 'at-least'
      ? actual > claimed
      : (bound === 'under' || bound === 'at-most') && actual < claimed;
  return (
    isWithinBound ||
    [1, ...scales].some((by) => isNear(actual * by)) ||
    Math.abs(claimed - actual) <= slackOf(sum) + step / 2
  );
}

/** How a sum's result stands to the stated figure. */
export function fitOf(sum: Sum, stated: Figure): Fit {
  if (sum.date) return sum.date.fit;
  const { quantity } = stated;
  const result = resultOf(sum);
  if (!roundsTo(quantity, Math.abs(result)))
    return isExplicable(sum, quantity, Math.abs(result)) ? 'near' : 'wrong';
  // Half rounds up, so a sum that may not be meant does not show 8.95 by giving 8.955.
  const excess = Math.abs(result) - Math.abs(quantity.value);
  if (!sum.isCertain && !quantity.bound && excess * DUST >= (quantity.step ?? 1) / 2) return 'near';
  const direction = quantity.value < 0 ? -1 : (stated.direction ?? sideOfLimit(stated));
  const isReversed =
    direction && result && (sum.isSigned || quantity.value < 0) && Math.sign(result) !== direction;
  if (!isReversed) return 'right';
  // A bare minus may only mean that the claim subtracts the other way round.
  return sum.isSigned && stated.direction ? 'wrong' : 'near';
}
