// "45p a mile for the first 8,000 miles, and 25p after that": each part of a quantity has its own rate.
import { says } from '../../../language/figure-cues.ts';
import type { Figure } from '../../places/figure.ts';
import { constant, type Expression, joined } from '../expression.ts';
import type { SumTask } from '../terms.ts';
import { type Factor, unitsOf } from './factors.ts';

const MOST_TIERS = 5;

export const isAllowance = ({ figures: [figure] }: Factor): boolean =>
  figure !== undefined &&
  figure.quantity.kind !== 'percent' &&
  !(figure.quantity.scale && says('further', figure.phrase)) &&
  (figure.cell
    ? says('allowance', figure.phrase)
    : (says('allowance', figure.phrase) && !unitsOf(figure).per) ||
      says('beforeAllowance', figure.phrase.slice(0, figure.phrase.indexOf(figure.written))));

/** Where each tier ends, from the rows' labels or else from the other figures of the quantity's kind. */
function limitsOf(quantity: Factor, rates: Factor[], factors: Factor[]): Expression[] {
  const inBands = [
    ...rates.flatMap(({ figures }) => figures[0]?.cell?.rowValues ?? []),
    ...factors.flatMap(({ figures }) => figures.filter(({ cell }) => cell).map((each) => each.quantity)),
  ].filter(({ range, bound }) => range ?? bound);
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
      const ends = [...limitsOf(quantity, rates, factors), quantity.expression];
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

const isForFirstUnit = ({ figures }: Factor): boolean =>
  figures.some(({ phrase }) => says('firstUnit', phrase));

/** Where the first hour or kilogram has a price of its own, the rate is for the rest. */
export function afterFirstUnit(factors: Factor[]): Factor[] {
  return factors.some(isForFirstUnit)
    ? factors
        .filter((each) => each.isGiven && each.dimension !== 'money' && each.expression.value > 1)
        .map((each) => ({ ...each, expression: joined(each.expression, '−', constant(1)) }))
    : [];
}

/** Does it charge the user's whole quantity at one rate, though its first part is free or has another? */
export function skipsAllowance({ expression, figures }: Factor, factors: Factor[], tiers: Factor[]): boolean {
  const isProgressive = figures.some(({ cell, phrase, sentence }) =>
    cell ? says('brackets', `${cell.heading} ${phrase}`) : says('onlyPart', sentence?.text ?? ''),
  );
  const factorOf = (node: Expression) =>
    'term' in node ? factors.find((each) => each.expression === node) : undefined;
  const isPastAllowance = (quantity?: Factor): boolean =>
    quantity?.isGiven === true &&
    !isAllowance(quantity) &&
    ((isProgressive && tiers.some((each) => each.figures[0] === quantity.figures[0])) ||
      factors.some((each) =>
        isForFirstUnit(each)
          ? quantity.dimension !== 'money' && quantity.expression.value > 1
          : !figures.includes(each.figures[0] as Figure) &&
            (quantity.dimension === 'count'
              ? each.dimension !== 'money' && each.dimension !== 'percent'
              : each.dimension === quantity.dimension && each.period === quantity.period) &&
            each.expression.value < quantity.expression.value &&
            isAllowance(each),
      ));
  const skips = (node: Expression): boolean =>
    'left' in node &&
    ((node.operator === '×' && [node.left, node.right].map(factorOf).some(isPastAllowance)) ||
      skips(node.left) ||
      skips(node.right));
  return skips(expression);
}
