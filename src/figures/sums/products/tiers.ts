// "45p a mile for the first 8,000 miles, and 25p after that": each part of a quantity has its own rate.
import { says } from '../../../language/figure-cues.ts';
import type { Figure } from '../../places/figure.ts';
import { constant, type Expression, joined } from '../expression.ts';
import type { SumTask } from '../terms.ts';
import { type Factor, unitsOf } from './factors.ts';
import { hasCue, isAllowance } from './wording.ts';

const MOST_TIERS = 5;

/** Where each tier ends, from the rows' labels or else from the other figures of the quantity's kind. */
function limitsOf(quantity: Factor, rates: Factor[], factors: Factor[], sources: Figure[]): Expression[] {
  const inBands = sources
    .filter(({ cell, cited }) => cell && cited)
    .flatMap(({ cell, quantity }) => [quantity, ...(cell?.rowValues ?? [])])
    .filter(({ range, bound }) => range ?? bound);
  const inProse = factors.filter(
    (each) =>
      !rates.includes(each) &&
      (isAllowance(each) || each.figures[0]?.quantity.bound) &&
      (each.dimension === quantity.dimension ||
        [each, quantity].some(({ dimension }) => dimension === 'count')),
  );
  const all = inBands.length
    ? inBands.map(({ value }) => constant(value, value.toLocaleString('en')))
    : inProse.map(({ expression }) => expression);
  // In "0-10, 11-25", the 11 only repeats the 10.
  return all
    .toSorted((a, b) => a.value - b.value)
    .filter(
      ({ value }, at, sorted) =>
        value > 1 && value < quantity.expression.value && value - (sorted[at - 1]?.value ?? 0) > 1,
    );
}

/** The user's quantity, charged at the cited rates in turn. */
export function tiersOf(factors: Factor[], { stated, sources }: SumTask): Factor[] {
  const { dimension } = unitsOf(stated);
  if (dimension === 'percent') return [];
  return factors
    .filter((each) => each.isGiven && each.dimension !== 'percent')
    .flatMap((quantity): Factor[] => {
      const kind = quantity.dimension === dimension ? 'percent' : dimension;
      const rates = sources.flatMap((source) =>
        factors.filter(
          (each) =>
            each.dimension === kind &&
            each.figures[0]?.quantity.value === source.quantity.value &&
            source.cited &&
            !source.quantity.range,
        ),
      );
      const ends = [...limitsOf(quantity, rates, factors, sources), quantity.expression];
      if (ends.length < 2 || ends.length > Math.min(rates.length, MOST_TIERS)) return [];
      const expression = ends
        .map((end, at) => {
          const part = at ? joined(end, '−', ends[at - 1] as Expression) : end;
          return joined(part, '×', (rates[at] as Factor).expression);
        })
        .reduce((sum, each) => joined(sum, '+', each));
      return [{ ...quantity, expression, dimension, per: undefined, period: undefined }];
    });
}

/** Does the source say that each rate is for only its part of a quantity? */
export const isProgressive = (rates: Figure[]): boolean =>
  rates.some(({ cell, phrase, sentence }) =>
    cell ? says('brackets', `${cell.heading} ${phrase}`) : says('onlyPart', sentence?.text ?? ''),
  );

const isQuantity = ({ isGiven, dimension, expression, figures }: Factor): boolean =>
  isGiven && dimension !== 'money' && expression.value > 1 && !figures[0]?.quantity.range;

/** Where the first hour or kilogram has a price of its own, the rate is for the rest. */
export function afterFirstUnit(factors: Factor[]): Factor[] {
  if (!factors.some((each) => hasCue(each, 'firstUnit'))) return [];
  return factors
    .filter(isQuantity)
    .map((each) => ({ ...each, expression: joined(each.expression, '−', constant(1)) }));
}

const isMultipliedIn = (node: Expression, term: Expression): boolean =>
  'left' in node &&
  [node.left, node.right].some(
    (side) => (node.operator === '×' && side === term) || isMultipliedIn(side, term),
  );

/** Does it charge the user's whole quantity at one rate, though its first part is free or has another? */
export function skipsAllowance({ expression, figures }: Factor, factors: Factor[], tiers: Factor[]): boolean {
  const isLeftOut = (allowance: Factor, quantity: Factor): boolean =>
    (quantity.dimension === 'count'
      ? !['money', 'percent'].includes(allowance.dimension)
      : allowance.dimension === quantity.dimension && allowance.period === quantity.period) &&
    allowance.expression.value < quantity.expression.value &&
    !allowance.figures.some((each) => figures.includes(each)) &&
    isAllowance(allowance) &&
    figures.some(({ cell, sentence }) =>
      cell ? allowance.figures[0]?.cell : sentence === allowance.figures[0]?.sentence,
    );
  return factors
    .filter((each) => each.isGiven && isMultipliedIn(expression, each.expression) && !isAllowance(each))
    .some(
      (quantity) =>
        (tiers.some((each) => each.figures === quantity.figures) && isProgressive(figures)) ||
        factors.some(
          (each) => isLeftOut(each, quantity) || (isQuantity(quantity) && hasCue(each, 'firstUnit')),
        ),
    );
}
