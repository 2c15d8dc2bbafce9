// When the words leave several sums, a figure may still be so like the result of one that it must be meant for it.
import { says } from '../../language/figure-cues.ts';
import { isMiscopied } from '../matching/slips.ts';
import { FEW } from './chance.ts';
import { isAllStated } from './meant.ts';
import { distinctResults, isPrecise, resultOf, type Sum } from './sum.ts';
import type { SumTask } from './terms.ts';

/** A wrong result of the claim's own terms lies within this factor of the right one. */
const CLOSE = 2;

/** The sum whose digits the figure has in another order, or the one close sum of the claim's only other figures. */
export function slippedSum(sums: readonly Sum[], task: SumTask): Sum | undefined {
  const { stated, own, context } = task;
  const { value, date, range, bound = 'about', kind } = stated.quantity;
  if (date || range || bound !== 'about' || !/\d/.test(stated.written)) return undefined;
  const isWithin = (times: number, sum: Sum): boolean =>
    Math.abs(Math.log(Math.abs(resultOf(sum) / value))) < Math.log(times);
  const close = distinctResults(sums).filter((sum) => isWithin(CLOSE * 2, sum));
  const [miscopied, another] = close.filter(
    (sum) => (sum.terms.length <= 2 || close.length <= FEW) && isMiscopied(stated, resultOf(sum)),
  );
  if (miscopied && !another && isPrecise(stated)) return miscopied;

  if (says('adjusted', context.text)) return undefined;
  const amounts = context.stated.filter(
    (each) =>
      each !== stated && !each.quantity.date && !each.quantity.loose && each.quantity.kind !== 'ordinal',
  );
  const ofOwnTerms = close.filter(
    (sum) =>
      sum.terms.length === amounts.length &&
      sum.terms.length > 1 &&
      isAllStated(sum, task) &&
      isWithin(CLOSE, sum) &&
      (kind === 'percent' || sum.formula.includes('−') || sum.operation === 'total'),
  );
  const distance = (sum: Sum): number => Math.abs(Math.abs(resultOf(sum)) - Math.abs(value));
  return amounts.every((each) => own.includes(each))
    ? ofOwnTerms.sort((a, b) => distance(a) - distance(b))[0]
    : undefined;
}
