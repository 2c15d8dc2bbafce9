// Every short sum that gives a figure, whatever the claim's words. Most are chance, so only the reader may accept one.
import type { Figure } from '../places/figure.ts';
import {
  apply,
  constant,
  type Expression,
  hasIdleTerm,
  joined,
  type Operator,
  sizeOf,
  termsIn,
  toSum,
  WHOLE,
} from '../sums/expression.ts';
import { fitOf } from '../sums/fit.ts';
import { scaleOf } from '../sums/search/hits.ts';
import { asPrinted, type Sum } from '../sums/sum.ts';
import { unitOf } from '../units.ts';
import { equal, roundness } from '../values.ts';

interface Part {
  expression: Expression;
  /** Empty when it is not known. */
  dimension: string;
  /** One bit for each term, so that none is used twice. All constants share the lowest. */
  used: number;
}

/** The numbers that a claim may bring in unsaid: months in a year, grams in a kilogram. */
export const CONSTANTS = [12, 2, 3, 4, 7, 24, 30, 52, 60, 365, 10, 100, 1000, 10_000];
const OPERATORS: Operator[] = ['×', '−', '+', '÷'];

const isConstant = ({ used }: Part): boolean => used === 1;

/** What the result measures, or `undefined` if the step makes no sense. */
function dimensionOf(a: Part, operator: Operator, b: Part): string | undefined {
  const [first, second] = [a.dimension, b.dimension];
  if (operator === '+' || operator === '−') {
    const isAlike = first === second || (!(first && second) && first + second !== 'percent');
    return isAlike && !isConstant(b) ? first || second : undefined;
  }
  if (isConstant(b) || (second === 'percent' && first !== 'percent')) return first;
  if (second === 'money') return operator === '÷' && (first === 'money' || !first) ? '' : undefined;
  return first === 'money' || (first === 'percent' && operator === '×') ? first : '';
}

function singlesOf(terms: Figure[], stated: Figure): Part[] {
  const parts = terms.map(
    (term, at): Part => ({
      expression: sizeOf(term, stated),
      dimension: unitOf(term.quantity.unit ?? '')?.dimension ?? '',
      used: 2 << at,
    }),
  );
  const complements = parts
    .filter(({ dimension, expression }) => dimension === 'percent' && expression.value < 1)
    .flatMap((part) =>
      (['−', '+'] as const).map((sign) => ({ ...part, expression: joined(WHOLE, sign, part.expression) })),
    );
  const constants = CONSTANTS.filter((value) => terms.every(({ quantity }) => quantity.value !== value)).map(
    (value) => ({ expression: constant(value), dimension: '', used: 1 }),
  );
  return [...parts, ...complements, ...constants];
}

function combined(lefts: Part[], rights: Part[], isWanted = (value: number): boolean => value > 0): Part[] {
  const parts: Part[] = [];
  for (const a of lefts)
    for (const b of rights) {
      if (a.used & b.used || isConstant(a)) continue;
      for (const operator of OPERATORS) {
        const isFit = isWanted(apply(a.expression.value, operator, b.expression.value));
        const dimension = isFit ? dimensionOf(a, operator, b) : undefined;
        if (dimension !== undefined)
          parts.push({
            expression: joined(a.expression, operator, b.expression),
            dimension,
            used: a.used | b.used,
          });
      }
    }
  return parts;
}

/** A change or a share names one of its two terms again: (a − b) ÷ b, a ÷ (a + b). */
function ratiosOf(pairs: Part[]): Part[] {
  return pairs.flatMap(({ expression: pair, used }) => {
    if (!('left' in pair) || pair.operator === '×' || pair.operator === '÷') return [];
    const ratios =
      pair.operator === '+'
        ? [joined(pair.left, '÷', pair)]
        : [joined(pair, '÷', pair.right), joined(pair, '÷', pair.left)];
    return ratios.map((expression) => ({ expression, dimension: '', used }));
  });
}

/** The sums of two, three and four parts whose value `isWanted`. */
function sumsOf(singles: Part[], isWanted: (value: number) => boolean): Part[] {
  const pairs = combined(singles, singles);
  const triples = [...combined(pairs, singles), ...combined(singles, pairs)];
  return [
    ...[...pairs, ...ratiosOf(pairs), ...triples].filter(({ expression }) => isWanted(expression.value)),
    ...combined(triples, singles, isWanted),
    ...combined(pairs, pairs, isWanted),
  ];
}

/** Hours divided by hours are no longer hours. */
const cancelsUnit = (node: Expression, unit: string): boolean =>
  'left' in node &&
  node.operator === '÷' &&
  [node.left, node.right].every((side) => 'term' in side && side.term.quantity.unit === unit);

/** How far-fetched a sum is: each term counts 1, and these count more. */
const COST = { constant: 2, rounding: 1.5, lateTerm: 0.1 };

/** The sums of `terms` that give the stated figure, the plainest first. Terms that come early are likelier. */
export function* combinations(stated: Figure, terms: Figure[]): Generator<Sum> {
  const { quantity } = stated;
  const { value, step = 1, bound, unit = '' } = quantity;
  const [by, size, own] = [scaleOf(stated), Math.abs(value), unitOf(unit)?.dimension];
  const unsigned = { ...stated, quantity: { ...quantity, value: size } };
  const slack = bound ? roundness(quantity) : step;
  const costOf = ({ expression, used }: Part): number =>
    (used & 1) * COST.constant +
    (equal(expression.value * by, size) ? 0 : COST.rounding) +
    [...new Set(termsIn(expression))].reduce((sum, term) => sum + 1 + terms.indexOf(term) * COST.lateTerm, 0);
  const parts = sumsOf(singlesOf(terms, stated), (result) => Math.abs(result * by - size) <= slack)
    .filter(({ dimension }) => !dimension || !own || dimension === own)
    .filter(({ expression }) => own === 'percent' || !cancelsUnit(expression, unit))
    .map((part) => ({ ...part, cost: costOf(part) }))
    .sort((a, b) => a.cost - b.cost);
  const found: number[] = [];
  for (const { expression, used } of parts) {
    // A sum with all the terms of a plainer one only pads it, as "× 7 days ÷ 7" does.
    if (found.some((each) => (used & each) === each) || hasIdleTerm(expression, step / size / 2)) continue;
    const sum = asPrinted(toSum(expression, by), stated);
    if (fitOf(sum, unsigned) !== 'right') continue;
    found.push(used);
    yield sum;
  }
}
