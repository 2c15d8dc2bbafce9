import { hasHan } from '../../text/han.ts';
import type { Figure } from '../places/figure.ts';
import { withUnitName } from '../units.ts';
import { resultOf, type Sum } from './sum.ts';

export const DIGITS = /\d(?:[\d,. ]*\d)?/;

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
    : withUnitName(
        `${Number.isInteger(result) ? Math.abs(result) : Number(Math.abs(result).toPrecision(4))}`,
        quantity.unit ?? '',
        hasHan(written),
      );
  return result < 0 ? `−${text}` : text;
}

/** "(4,812 − 4,390) ÷ 4,390". */
export function formulaOf(sum: Sum): string {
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
  return sum.formula.replace(/\$(\d+)/g, (_, at) => term(sum.terms[at - 1] as Figure));
}

export const workingOf = (sum: Sum, stated: Figure): string =>
  `${formulaOf(sum)} = ${writtenResult(sum, stated)}`;
