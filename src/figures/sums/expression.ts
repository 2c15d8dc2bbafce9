import type { Figure } from '../places/figure.ts';
import { factor } from '../units.ts';
import type { Sum } from './sum.ts';

export type Operator = '+' | '−' | '×' | '÷';

/** A sum as a tree. A search builds thousands, so the formula is written only for the one that it finds. */
export type Expression = { value: number } & (
  | { term: Figure; by: number }
  | { written: string }
  | { left: Expression; operator: Operator; right: Expression }
);

export function apply(a: number, operator: Operator, b: number): number {
  return operator === '+' ? a + b : operator === '−' ? a - b : operator === '×' ? a * b : a / b;
}

/** The size of a figure, in the unit of the stated one. A percentage is a fraction. */
export function sizeOf(term: Figure, stated: Figure): Expression {
  const { quantity } = term;
  const by =
    quantity.kind === 'percent' ? factor(quantity, { unit: '%' }) / 100 : factor(quantity, stated.quantity);
  return { value: Math.abs(quantity.value) * by, term, by };
}

export const constant = (value: number, written = `${value}`): Expression => ({ value, written });

export const WHOLE = constant(1, '100%');

export function joined(left: Expression, operator: Operator, right: Expression): Expression {
  return { value: apply(left.value, operator, right.value), left, operator, right };
}

/** The same sum in another unit. The working does not show the step. */
export function scaled(node: Expression, by: number): Expression {
  if ('term' in node) return { ...node, value: node.value * by, by: node.by * by };
  if ('written' in node || by === 1) return { ...node, value: node.value * by };
  return joined(scaled(node.left, by), node.operator, isAdditive(node) ? scaled(node.right, by) : node.right);
}

/** The smaller taken from the larger. */
export const gap = (a: Expression, b: Expression): Expression =>
  a.value >= b.value ? joined(a, '−', b) : joined(b, '−', a);

export const mean = (first: Expression, ...rest: Expression[]): Expression =>
  joined(
    rest.reduce((sum, each) => joined(sum, '+', each), first),
    '÷',
    constant(rest.length + 1),
  );

export function termsIn(expression: Expression): Figure[] {
  if ('term' in expression) return [expression.term];
  return 'left' in expression ? [...termsIn(expression.left), ...termsIn(expression.right)] : [];
}

export const isAdditive = (expression: Expression): boolean =>
  'operator' in expression && '+−'.includes(expression.operator);

export const isQuotient = (expression: Expression): boolean =>
  'operator' in expression && expression.operator === '÷';

/** Does it only multiply its terms? Constants may do anything, as in "$900 × (100% − 10%) ÷ 12". */
export function isPureProduct(node: Expression): boolean {
  if (!('left' in node)) return true;
  if (isAdditive(node)) return 'written' in node.left;
  return (
    isPureProduct(node.left) &&
    isPureProduct(node.right) &&
    (node.operator === '×' || 'written' in node.right)
  );
}

/** Does it add or take off a term so small that the result would fit without it? `share` is the rounding of the result. */
export function hasIdleTerm(expression: Expression, share: number): boolean {
  if (!('left' in expression)) return false;
  const { left, right } = expression;
  const isIdle =
    isAdditive(expression) &&
    Math.min(Math.abs(left.value), Math.abs(right.value)) < Math.abs(expression.value) * share;
  return isIdle || hasIdleTerm(left, share) || hasIdleTerm(right, share);
}

const isNegative = ({ quantity }: Figure): boolean => quantity.value < 0;

/** `by` turns its value into the stated figure's unit: 100 for a percentage. */
export function toSum(root: Expression, by: number): Sum {
  const terms = [...new Set(termsIn(root))];
  const nameOf = (term: Figure): string => `$${terms.indexOf(term) + 1}`;
  const formulaOf = (node: Expression, hasBrackets = false): string => {
    if ('written' in node) return node.written;
    if ('term' in node) return isNegative(node.term) ? `|${nameOf(node.term)}|` : nameOf(node.term);
    const { left, operator, right } = node;
    // Beside a positive term, a negative one keeps its sign, so that a gap does not look like a total.
    const text =
      isAdditive(node) && 'term' in right && isNegative(right.term) && !termsIn(left).some(isNegative)
        ? `${formulaOf(left)} ${operator === '+' ? '−' : '+'} ${nameOf(right.term)}`
        : `${formulaOf(left, !isAdditive(node) && isAdditive(left))} ${operator} ${formulaOf(right, operator === '÷' || (operator !== '+' && isAdditive(right)))}`;
    return hasBrackets ? `(${text})` : text;
  };
  const evaluate = (node: Expression, values: number[]): number => {
    if ('written' in node) return node.value;
    if ('term' in node) return Math.abs(values[terms.indexOf(node.term)] as number) * node.by;
    return apply(evaluate(node.left, values), node.operator, evaluate(node.right, values));
  };
  return { terms, formula: formulaOf(root), compute: (values) => evaluate(root, values) * by };
}
