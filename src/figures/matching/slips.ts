// A figure that was copied wrongly keeps most of its digits, and so points to its source with few words or none.
import { tidy } from '../numerals.ts';
import { type Figure, isAmount } from '../places/figure.ts';
import { isAlike, isPrecise } from '../sums/sum.ts';
import { factor } from '../units.ts';
import { agrees, roundness } from '../values.ts';
import { compareFigures } from './agreement.ts';
import type { CheckContext } from './context.ts';
import { isOtherPeriod, labelCoverage, SIMILAR_TOPIC, sharedWording, wordMatcher } from './naming.ts';

/** Without the zeros at either end. */
const digitsOf = (value: number): string =>
  Math.abs(value)
    .toExponential(9)
    .replace(/\.|0*e.*/g, '');

const magnitudeOf = (value: number): number => Math.floor(Math.log10(Math.abs(value)));

/** The right digits with another scale or sign, rounded or not, or with two neighbours exchanged. */
export function isMiscopied({ quantity, written }: Figure, right: number): boolean {
  // Nobody copies 40 as "four", and small round counts are alike by chance.
  if ((!/\d/.test(written) && !quantity.scale) || /^\d0{0,2}$/.test(written)) return false;
  const [a, b] = [digitsOf(quantity.value), digitsOf(right)];
  const powers = Math.round(Math.log10(Math.abs(quantity.value / right)));
  const gap = Math.abs(Math.abs(quantity.value) - Math.abs(right) * 10 ** powers);
  if (a === b || (a.length > 2 && gap <= roundness(quantity) / 2)) return true;
  const padded = digitsOf(Math.round(right / (quantity.step ?? 1))).padEnd(a.length, '0');
  const at = [...a].findIndex((digit, index) => digit !== padded[index]);
  return (
    magnitudeOf(quantity.value) === magnitudeOf(right) &&
    `${a.slice(0, at)}${a[at + 1]}${a[at]}${a.slice(at + 2)}` === padded
  );
}

/** The same number with another unit, currency, rate or scale word. */
export function isMislabelled({ quantity: a }: Figure, { quantity: b, cell }: Figure): boolean {
  if (!a.unit || (a.kind !== b.kind && !(a.kind === 'money' && cell?.currency))) return false;
  const slack = digitsOf(a.value).length > 2 ? (a.step ?? 0) / 2 : 0;
  const scaledAlike = a.scale && b.scale && slack ? tidy((b.value / b.scale) * a.scale) : b.value;
  return [b.value, scaledAlike].some((value) => Math.abs(Math.abs(a.value) - Math.abs(value)) <= slack);
}

/** The cited figure that the stated one is a slip for. No other row may fit the claim's words better. */
export function slipSource(stated: Figure, context: CheckContext): Figure | undefined {
  const { quantity } = stated;
  if (!isAmount(quantity) || quantity.loose || stated.nameAfter !== undefined) return undefined;
  const like = context.cited.filter(
    (each) =>
      isAmount(each.quantity) &&
      !each.quantity.loose &&
      each.nameAfter === undefined &&
      (each.role === 'change') === (stated.role === 'change') &&
      (each.quantity.kind === quantity.kind || (each.cell && isAlike(quantity, each.quantity))) &&
      !isOtherPeriod(stated, each),
  );
  // Few digits are soon alike by chance, so then some words must agree too.
  const isNamed = (source: Figure, fewDigits: number): boolean =>
    digitsOf(quantity.value).length > fewDigits ||
    sharedWording(stated, source) >= SIMILAR_TOPIC ||
    (source.cell !== undefined && labelCoverage(source, stated) === 1);
  const isSlip = (source: Figure): boolean =>
    compareFigures(stated, source) === 'differs' &&
    (isMislabelled(stated, source)
      ? isNamed(source, quantity.kind === 'duration' ? 2 : 0)
      : isMiscopied(stated, source.quantity.value * factor(source.quantity, quantity)) &&
        isNamed(source, 1)) &&
    !context.stated.some((each) => agrees(compareFigures(each, source)));
  const slips = like.filter(isSlip);
  if (!slips.length) return undefined;
  const named = wordMatcher(stated).best(like);
  const isInNamedRow = ({ cell }: Figure): boolean =>
    !cell || named.some((each) => each.cell?.rowWords === cell.rowWords);
  return slips.find((each) => named.includes(each) || (isPrecise(stated) && isInNamedRow(each)));
}
