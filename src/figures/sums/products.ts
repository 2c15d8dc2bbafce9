// The sums of prices, rents and doses. Units tell what is multiplied by what, and words what is added or taken off.
import { type Cue, says } from '../../language/figure-cues.ts';
import type { Figure } from '../places/figure.ts';
import { factor } from '../units.ts';
import { type ProductTerms, productTerms } from './product-terms.ts';
import { combined, multiplesOf, percentagesOf } from './steps.ts';
import { isPrecise, type Sum } from './sum.ts';
import type { SumTask } from './terms.ts';

const claimSays = ({ sentence }: Figure, ...cues: Cue[]): boolean =>
  cues.some((cue) => says(cue, sentence?.text ?? ''));

/** Each sum that starts from one amount. */
function sumsFrom(amount: Figure, stated: Figure, { amounts, counts, rates, given }: ProductTerms): Sum[] {
  const { quantity } = stated;
  const by = factor(amount.quantity, quantity);
  const start: Sum = {
    terms: [amount],
    formula: '$1',
    compute: ([value = 0]) => value * by,
    isCertain: amounts.length === 1 && (quantity.kind === 'money' || quantity.kind === 'measure'),
  };
  const givenCounts = counts.filter((each) => given.includes(each));
  const percentages = rates.flatMap((rate) =>
    percentagesOf(start, rate, stated, rates.length === 1 && !givenCounts.length),
  );
  // A product that leaves a cited rate out may not be the one that is meant.
  const multiples = [start, ...percentages].flatMap((sum) =>
    multiplesOf(sum, sum === start ? counts : givenCounts, stated, given).map((each) => ({
      ...each,
      isCertain: each.isCertain && sum.terms.length - 1 === rates.length,
    })),
  );
  const sums = [...percentages, ...multiples];

  // A price per share is not added to millions.
  const others = amounts.filter(
    (each) =>
      each !== amount && (!each.cell || !amount.cell || each.cell.scaleNote === amount.cell.scaleNote),
  );
  if (claimSays(stated, 'total', 'further') || others.some(({ phrase }) => says('further', phrase)))
    for (const sum of [start, ...multiples])
      sums.push(...others.map((each) => combined(sum, '+', each, stated)));
  const isSmaller = (other: Figure): boolean =>
    other.quantity.value * factor(other.quantity, amount.quantity) < amount.quantity.value;
  if (claimSays(stated, 'remainder', 'reduced'))
    for (const other of others.filter(isSmaller)) {
      const rest = combined(start, '−', other, stated);
      const isCertain =
        amounts.length === 2 && !rates.length && !amount.cell && says('remainder', stated.phrase);
      const bracketed = { ...rest, formula: `(${rest.formula})` };
      sums.push(
        { ...rest, isCertain },
        ...rates.flatMap((rate) => percentagesOf(bracketed, rate, stated, false)),
      );
    }
  if (claimSays(stated, 'each') || (quantity.per && !amount.quantity.per))
    sums.push(...counts.filter((each) => each !== amount).map((each) => combined(start, '÷', each, stated)));
  return sums;
}

/** "The other 70%", after a deposit of 30%. */
function complements(stated: Figure, { amounts }: ProductTerms): Sum[] {
  const isRest =
    claimSays(stated, 'remainder', 'reduced') ||
    amounts.some(({ sentence }) => says('theRest', sentence?.text ?? ''));
  if (stated.quantity.unit !== '%' || !isRest) return [];
  return amounts.map((rate) => ({
    terms: [rate],
    formula: '100% − $1',
    compute: ([value = 0]) => 100 - value,
  }));
}

export function products(task: SumTask): Sum[] {
  const { stated, context } = task;
  const { quantity, phrase } = stated;
  const isInBrackets = /[(（]\s*$/.test(context.text.slice(0, quantity.boundStart ?? quantity.start));
  const isCalledResult = isInBrackets || says('result', phrase);
  const isAnnounced = isCalledResult || claimSays(stated, 'supposing') || !context.claim.quotes.length;
  if (quantity.loose || (task.usesWholeAnswer && !isAnnounced)) return [];
  const terms = productTerms(task, isAnnounced);

  const hasGivenTerm = (sum: Sum): boolean =>
    sum.terms.length === 1 ||
    sum.terms.some((term) => terms.given.some((each) => each.quantity.value === term.quantity.value));
  // Round numbers are easily each other's products, so something besides its value must point to a sum.
  const isPointedTo = (sum: Sum): boolean =>
    isAnnounced ||
    hasGivenTerm(sum) ||
    (sum.formula.includes('−') && says('remainder', phrase)) ||
    (sum.formula.includes('+') && says('further', phrase)) ||
    (sum.formula.includes('×') && isPrecise(stated));
  return [
    ...terms.amounts.flatMap((amount) => sumsFrom(amount, stated, terms)),
    ...complements(stated, terms),
  ]
    .filter(isPointedTo)
    .map((sum) => ({ ...sum, isCertain: sum.isCertain && (isCalledResult || hasGivenTerm(sum)) }));
}
