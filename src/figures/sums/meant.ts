// A result is called wrong only when the claim's words leave one sum.

import { type Cue, says } from '../../language/figure-cues.ts';
import { MOST_UNEXPLAINED, unexplained } from '../matching/naming.ts';
import { hasModifier, mayMeanOther } from '../matching/other-meaning.ts';
import type { Figure } from '../places/figure.ts';
import { hasUnchosenColumn } from './doubts.ts';
import { fitOf } from './fit.ts';
import { distinctResults, resultOf, type Sum } from './sum.ts';
import type { SumTask } from './terms.ts';

const CUES_OF: Record<Exclude<Sum['operation'], 'written' | undefined>, Cue[]> = {
  change: ['difference', 'compound'],
  total: ['total', 'average'],
  share: ['ratio'],
  measure: ['ratio'],
  product: ['total', 'remainder', 'each'],
};

/** Does the claim itself give every term? */
export const isAllStated = ({ terms }: Sum, { context }: SumTask): boolean =>
  terms.every((term) => context.stated.some(({ quantity }) => quantity.value === term.quantity.value));

/** The claim may round a term that the source gives in full. */
const haveSameTerms = (a: Sum, b: Sum): boolean =>
  a.terms.length === b.terms.length &&
  a.terms.every(({ quantity: { value } }) =>
    b.terms.some(({ quantity }) => Math.abs(quantity.value - value) <= Math.abs(value) * 0.05),
  );

/** A result of another size altogether comes from other terms, unless only its zeros differ. */
function isFarOff(sum: Sum, task: SumTask): boolean {
  const { value, kind, unit, date } = task.stated.quantity;
  const powers = Math.abs(Math.log10(Math.abs(resultOf(sum) / value)));
  if (date || !(powers > 1.5)) return false;
  if (kind === 'percent') return sum.operation === 'share' && unit === '%';
  return Math.abs(powers - Math.round(powers)) > 0.01 && !isAllStated(sum, task);
}

/** Do the words ask for more than this sum does? "The average difference" is two operations. */
function asksForMore(sum: Sum, task: SumTask): boolean {
  const { stated, context, sources } = task;
  const { operation = 'product', terms } = sum;
  if (operation === 'written') return false;
  const isItsOwn = (word: string): boolean => CUES_OF[operation].some((cue) => says(cue, word));
  if (
    operation === 'measure'
      ? hasModifier(stated, terms, isItsOwn)
      : mayMeanOther(stated, terms, context, isItsOwn)
  )
    return true;
  if (
    operation === 'total' &&
    says('changeLabel', stated.phrase) &&
    !says('changeLabel', terms[0]?.phrase ?? '')
  )
    return true;
  // "Over two years" is not the change from the year before.
  const [now = 0, base = 0] = terms.map(({ periods }) => periods[0]?.year);
  const isOtherSpan = ({ quantity }: Figure): boolean =>
    quantity.unit === 'year' && quantity.value > 1 && quantity.value !== now - base;
  if (operation === 'change' && context.stated.some((each) => each !== stated && isOtherSpan(each)))
    return true;

  // Terms that the claim or the question gives need fewer words to name them.
  const areGiven =
    isAllStated(sum, task) ||
    (!terms.some(({ cell }) => cell) && terms.some((term) => !sources.includes(term)));
  return (
    unexplained(stated, terms, context.titleWords) >
    MOST_UNEXPLAINED * (areGiven && operation !== 'change' ? 3 : 1)
  );
}

/** The one sum that the words can mean, if there is one. `groups` are the sums that they ask for, the likeliest first. */
export function meantSum(groups: readonly Sum[][], task: SumTask): Sum | undefined {
  const { quantity } = task.stated;
  const first =
    groups.map((sums) => sums.filter(({ isCertain }) => isCertain)).find(({ length }) => length) ?? [];
  const shown = first.filter((sum) => sum.terms.length > 1 && isAllStated(sum, task));
  const certain = distinctResults(shown.length ? shown : first);
  const [sum] = certain;
  // Several sums of the same terms are readings of one sum, such as percent and points.
  if (!sum || quantity.range || !certain.every((each) => haveSameTerms(each, sum))) return undefined;
  // A total of equal values is rather one fact that is printed twice.
  if (sum.operation === 'total' && new Set(sum.terms.map((term) => term.quantity.value)).size === 1)
    return undefined;
  // The claim gives this result elsewhere, so this figure is another.
  if (
    task.context.stated.some(
      (each) =>
        each !== task.stated &&
        each.quantity.kind === quantity.kind &&
        !sum.date &&
        fitOf({ ...sum, isSigned: false }, each) === 'right' &&
        each.quantity.value !== quantity.value &&
        each.quantity.unit === quantity.unit,
    )
  )
    return undefined;
  if (isFarOff(sum, task) || hasUnchosenColumn(sum, task) || asksForMore(sum, task)) return undefined;
  const distance = (each: Sum): number => Math.abs(Math.abs(resultOf(each)) - Math.abs(quantity.value));
  return certain.reduce((a, b) => (distance(b) < distance(a) ? b : a));
}
