import type { Quantity } from '../../model/quantity.ts';
import { hasHan } from '../../text/han.ts';
import { tidy } from '../numerals.ts';
import type { Figure } from '../places/figure.ts';
import { unitOf, withUnitName } from '../units.ts';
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

const SCALES = [1e3, 1e4, 1e6, 1e8, 1e9];

/** Can the two be added? A bare number goes with money, since tables print the sign only on their first row. */
export function isAlike(a: Quantity, b: Quantity): boolean {
  if (!a.unit || !b.unit)
    return (
      (a.unit ?? b.unit) === undefined || [a, b].every(({ kind }) => kind === 'number' || kind === 'money')
    );
  if (a.kind === 'money' && b.kind === 'money')
    return a.unit === b.unit || agrees(compareValues({ ...a, value: 1, per: undefined }, { ...b, value: 1 }));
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

const valuesOf = ({ terms }: Sum): number[] => terms.map(({ quantity }) => quantity.value);
export const resultOf = (sum: Sum): number => tidy(sum.compute(valuesOf(sum)));

/** The first sum for each result. */
export function distinctResults(sums: readonly Sum[]): Sum[] {
  const byResult = new Map<number, Sum>();
  for (const sum of sums) if (!byResult.has(resultOf(sum))) byResult.set(resultOf(sum), sum);
  return [...byResult.values()];
}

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

/** With no currency and no scale, a result is in the table's own units, as its terms are printed. */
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

export function fitOf(sum: Sum, stated: Figure): Fit {
  if (sum.date) return sum.date.fit;
  const { value, step = 1, bound, scale, kind } = stated.quantity;
  const result = resultOf(sum);
  const [claimed, actual] = [Math.abs(value), Math.abs(result)];
  const distance = Math.abs(claimed - actual);
  const isRight =
    (distance <= (step / 2) * (1 + 1e-6) && (distance <= actual * 0.15 || kind === 'percent')) ||
    (bound === 'about' &&
      distance <= Math.max(roundness(stated.quantity) / 2, step) * (1 + 1e-6) &&
      distance <= actual * 0.1) ||
    (((bound === 'over' && actual >= claimed) || (bound === 'under' && actual < claimed)) &&
      distance <= actual * 0.2);
  const direction = value < 0 ? -1 : stated.direction;
  if (isRight)
    return direction && result && (sum.isSigned || value < 0) && Math.sign(result) !== direction
      ? sum.isSigned && stated.direction
        ? 'wrong'
        : 'near'
      : 'right';

  const isNear = (to: number): boolean =>
    Math.abs(claimed - to) < Math.max(step, bound ? roundness(stated.quantity) * 1.5 : 0) &&
    Math.abs(claimed - to) <= to * 0.1;
  const termScale = sum.terms[0]?.quantity.scale ?? 1;
  const scales = kind === 'percent' ? [] : termScale === 1 ? SCALES : scale ? [] : [1 / termScale];
  const isOnSide =
    bound === 'over' || bound === 'at-least'
      ? actual > claimed
      : (bound === 'under' || bound === 'at-most') && actual < claimed;
  return isNear(actual) ||
    distance <= slackOf(sum) + step / 2 ||
    scales.some((by) => isNear(actual * by)) ||
    isOnSide
    ? 'near'
    : 'wrong';
}

const DIGITS = /\d(?:[\d,. ]*\d)?/;

/** The result, written like the stated figure. */
export function writtenResult(sum: Sum, { written, quantity }: Figure): string {
  if (sum.date) return sum.date.written;
  const { scale = 1, step = 1 } = quantity;
  const result = resultOf(sum);
  const decimals = Math.min(6, Math.max(0, Math.round(-Math.log10(step / scale))));
  const isRound =
    Math.abs(Number((result / scale).toFixed(decimals)) * scale - result) <= Math.abs(result) * 0.005;
  const [whole = '', fraction] = Math.abs(result / scale)
    .toFixed(isRound ? decimals : decimals + 1)
    .split('.');
  const digits = whole.replace(/\B(?=(?:\d{3})+$)/g, ',') + (fraction ? `.${fraction}` : '');
  const plain = written.replace(/[-−()]/g, (mark, at) => (at < 3 || mark === ')' ? '' : mark));
  const text = DIGITS.test(plain)
    ? plain.replace(DIGITS, digits)
    : withUnitName(`${tidy(Math.abs(result))}`, quantity.unit ?? '', hasHan(written));
  return result < 0 ? `−${text}` : text;
}

/** "(4,812 − 4,390) ÷ 4,390 = 9.6%". */
export function workingOf(sum: Sum, stated: Figure): string {
  const isOneScale =
    new Set(sum.terms.map(({ quantity, cell }) => `${quantity.scale} ${cell?.scaleNote}`)).size === 1;
  const term = ({ written, quantity, cell }: Figure): string => {
    if (!cell) return written;
    const digits =
      quantity.kind === 'money' && cell.scaleNote
        ? (DIGITS.exec(written)?.[0] ?? written)
        : written.replace(/[-−()△]/g, (mark) => (quantity.value < 0 ? '' : mark));
    const signed = quantity.value < 0 ? `(−${digits})` : digits;
    return cell.scaleNote && !isOneScale ? `${signed} (${cell.scaleNote})` : signed;
  };
  const formula = sum.formula.replace(/\$(\d+)/g, (_, at) => term(sum.terms[at - 1] as Figure));
  return `${formula} = ${writtenResult(sum, stated)}`;
}

/** "$1 + $2 + $3". */
export const added = (count: number): string =>
  Array.from({ length: count }, (_, at) => `$${at + 1}`).join(' + ');
export const total = (values: readonly number[]): number => values.reduce((sum, value) => sum + value, 0);
