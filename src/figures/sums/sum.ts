import type { Quantity } from '../../model/quantity.ts';
import { tidy } from '../numerals.ts';
import type { Figure } from '../places/figure.ts';
import { factor, unitOf } from '../units.ts';
import { agrees, compareValues, rescaled, roundness } from '../values.ts';

/** One way to work a figure out. */
export interface Sum {
  /** With $1, $2 and so on for the terms. */
  formula: string;
  terms: Figure[];
  /** `written`: the claim writes it out. `measure`: a common one, such as working capital. */
  operation?: 'change' | 'total' | 'share' | 'product' | 'written' | 'measure';
  /** From the terms' values, in the unit of the stated figure. */
  compute(values: number[]): number;
  /** Its sign says which way something moved. */
  isSigned?: boolean;
  /** The words leave no doubt of the operation or the terms, so another result is a wrong one. */
  isCertain?: boolean;
  /** For a date, the result in words and how it stands to the stated one. */
  date?: { written: string; fit: Fit };
}

/** `near`: too close to accuse, and too far to pass. */
export type Fit = 'right' | 'near' | 'wrong';

/** Can the two be added? A bare number goes with money, since tables print the sign only on their first row. */
export function isAlike(a: Quantity, b: Quantity): boolean {
  if (!a.unit || !b.unit)
    return (
      (a.unit ?? b.unit) === undefined || [a, b].every(({ kind }) => kind === 'number' || kind === 'money')
    );
  if (a.kind === 'money' && b.kind === 'money')
    return (
      a.unit === b.unit ||
      factor(a, b) !== 1 ||
      agrees(compareValues({ ...a, value: 1, per: undefined }, { ...b, value: 1 }))
    );
  return unitOf(a.unit)?.dimension === unitOf(b.unit)?.dimension;
}

/** The same for figures in their places. In prose, a count does not go with money, nor in a table a price with thousands. */
export function canAdd(a: Figure, b: Figure): boolean {
  const [first, second] = [a.quantity, b.quantity];
  if (!isAlike(first, second)) return false;
  if (first.kind === second.kind) return true;
  return a.cell && b.cell
    ? first.scale === second.scale
    : Boolean(a.cell ?? b.cell ?? (first.scale && second.scale));
}

/** With three digits that count, a figure is seldom a sum's result by chance. */
export const isPrecise = ({ quantity }: Figure): boolean =>
  Math.abs(quantity.value) / roundness(quantity) >= 100;

export const valuesOf = ({ terms }: Sum): number[] => terms.map(({ quantity }) => quantity.value);
export const resultOf = (sum: Sum): number => tidy(sum.compute(valuesOf(sum)));

/** The first sum for each result. */
export function distinctResults(sums: readonly Sum[]): Sum[] {
  const byResult = new Map<number, Sum>();
  for (const sum of sums) if (!byResult.has(resultOf(sum))) byResult.set(resultOf(sum), sum);
  return [...byResult.values()];
}

/** "The change was 422" leaves out the table's "in millions", so the sum is done on its terms as they are printed. */
export function asPrinted(sum: Sum, { quantity }: Figure): Sum {
  const { scale } = sum.terms[0]?.quantity ?? {};
  const isBare =
    quantity.kind === 'number' &&
    !quantity.scale &&
    sum.terms.every((term) => term.cell?.scaleNote && term.quantity.scale === scale);
  if (!isBare || !scale) return sum;
  const printed = {
    ...sum,
    terms: sum.terms.map((term) => ({
      ...term,
      quantity: { ...rescaled(term.quantity, 1 / scale), scale: 1 },
    })),
  };
  const distance = (each: Sum): number => Math.abs(Math.log(Math.abs(resultOf(each) / quantity.value)));
  return distance(printed) < distance(sum) ? printed : sum;
}

/** "$1 + $2 + $3". */
export const added = (count: number): string =>
  Array.from({ length: count }, (_, at) => `$${at + 1}`).join(' + ');
export const total = (values: readonly number[]): number => values.reduce((sum, value) => sum + value, 0);
