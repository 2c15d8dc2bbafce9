import { says } from '../../language/figure-cues.ts';
import { HAN } from '../../text/han.ts';
import type { Figure } from '../places/figure.ts';
import { factor } from '../units.ts';
import type { Sum } from './sum.ts';
import type { SumTask } from './terms.ts';

/** Between two terms: the rest of a unit, brackets, and one operator. */
const JOINT = new RegExp(
  String.raw`^(?:\/[a-z]+|[a-z ]{0,20}?|[${HAN}/]{0,3})\s*([)）]*)\s*([-−–+×x*÷/])\s*([(（]*)\s*$`,
);
const EQUALS = /^[^\d=≈]{0,12}[=≈]\s*$/;
const OPERATORS: Record<string, string> = { '-': '−', '–': '−', x: '×', '*': '×', '/': '÷' };

/** Evaluates "($1 − $2) ÷ $2". Products come before sums. */
function evaluate(formula: string, values: readonly number[]): number {
  const tokens = formula.match(/\$\d+|\S/g) ?? [];
  let at = 0;
  const operand = (): number => {
    const token = tokens[at++] ?? '';
    if (token !== '(') return values[Number(token.slice(1)) - 1] ?? Number.NaN;
    const inner = sum();
    at++;
    return inner;
  };
  const product = (): number => {
    let value = operand();
    while (tokens[at] === '×' || tokens[at] === '÷')
      value = tokens[at++] === '×' ? value * operand() : value / operand();
    return value;
  };
  const sum = (): number => {
    let value = product();
    while (tokens[at] === '+' || tokens[at] === '−')
      value = tokens[at++] === '+' ? value + product() : value - product();
    return value;
  };
  return sum();
}

/** A sum that the claim writes out itself, before "=" or in brackets after the result. */
export function writtenOut({ stated, context: { text, stated: all } }: SumTask): Sum[] {
  if (!/[=≈(（]/.test(text)) return [];
  const at = all.indexOf(stated);
  const gap = (a: number): string => text.slice(all[a]?.quantity.end, all[a + 1]?.quantity.start);
  const joint = (a: number): string | undefined => {
    if (!all[a] || !all[a + 1] || (all[a]?.quantity.range && !/\s/.test(gap(a)))) return undefined;
    if (says('times', gap(a))) return ' × ';
    const [, closing = '', operator, opening = ''] = JOINT.exec(gap(a)) ?? [];
    return (
      operator &&
      `${')'.repeat(closing.length)} ${OPERATORS[operator] ?? operator} ${'('.repeat(opening.length)}`
    );
  };
  let [first, last] = [at - 1, at - 1];
  if (
    at > 0 &&
    EQUALS.test(
      text.slice(all[at - 1]?.quantity.end, stated.quantity.boundStart ?? stated.quantity.start) +
        (stated.quantity.bound && text[stated.quantity.boundStart ?? -1] === '≈' ? '≈' : ''),
    )
  )
    while (joint(first - 1)) first--;
  else if (/^[^\d(（]{0,20}[(（=]+\s*$/.test(gap(at)) && !joint(at))
    for (first = last = at + 1; joint(last); ) last++;
  if (first === last || last - first > 20) return [];

  const terms = all.slice(first, last + 1);
  const inner = terms
    .map((_, index) => `$${index + 1}${first + index < last ? joint(first + index) : ''}`)
    .join('');
  const [opened, closed] = [inner.split('(').length, inner.split(')').length];
  const leading = Math.max(closed - opened, /^[^(]*\)/.test(inner) ? 1 : 0);
  const formula = '('.repeat(leading) + inner + ')'.repeat(opened + leading - closed);
  const shareOf = ({ quantity }: Figure): number =>
    quantity.kind === 'percent' ? factor(quantity, { unit: '%' }) / 100 : 1;
  const { kind, scale = 1 } = stated.quantity;
  const compute = (values: number[]): number =>
    evaluate(
      formula,
      values.map((value, index) => value * shareOf(terms[index] as Figure)),
    );
  // "× 100" has made a percentage already, and digits copied from a table have left their scale behind.
  const by =
    kind === 'percent'
      ? terms.at(-1)?.quantity.value === 100 && !terms.at(-1)?.quantity.unit
        ? [1]
        : [1 / shareOf(stated)]
      : scale > 1 && terms.every(({ quantity }) => !quantity.scale)
        ? [scale, 1]
        : [1];
  return by.map((each) => ({
    operation: 'written',
    terms,
    formula,
    compute: (values) => compute(values) * each,
    isCertain: true,
  }));
}
