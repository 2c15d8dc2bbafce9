import { englishAt, PARTS } from '../../language/en/figures.ts';
import { chineseAt } from '../../language/zh/figures.ts';
import { execAt, type Quantity } from '../../model/quantity.ts';
import { hanValue, readNumberWords, withScale } from '../numerals.ts';
import { unitAt } from '../units.ts';
import { withUnit } from './with-unit.ts';

function percentage(start: number, written: string, share: number): Quantity | undefined {
  const value = Number((share * 100).toPrecision(12));
  // A third is as good as 33%.
  const step = Number.isInteger(value * 1000) ? 0.001 : 1;
  return Number.isFinite(value)
    ? { kind: 'percent', start, end: start + written.length, value, unit: '%', step }
    : undefined;
}

const shareOf = (count = '', part = ''): number =>
  (readNumberWords(count, 0)?.value ?? 1) / (PARTS[part.toLowerCase()] as number);

/** "A quarter of an hour" and "half a million" are amounts, and no percentages. */
export function readPartOfOne(text: string, start: number): Quantity | undefined {
  const [written, count, part] = execAt(englishAt.partOfOne, text, start) ?? [];
  if (!written) return undefined;
  const one = withScale(text, { value: 1, step: 1, end: start + written.length }, false);
  const value = one.value * shareOf(count, part);
  const quantity = withUnit(text, start, { ...one, value, step: value / 10 });
  return quantity.unit || quantity.scale ? quantity : undefined;
}

const countOf = (written: string): number =>
  readNumberWords(written.replace(/^a /, ''), 0)?.value ?? Number(written.replace(',', ''));

/** "One in five", but not "two in three days". */
function readOneIn(text: string, start: number): Quantity | undefined {
  const [written, part = '', whole = '100'] =
    execAt(englishAt.oneIn, text, start) ?? execAt(englishAt.centsIn, text, start) ?? [];
  if (!written || unitAt(text, start + written.length + 1)) return undefined;
  const share = countOf(part) / countOf(whole);
  return share < 1 ? percentage(start, written, share) : undefined;
}

/** "Two-thirds of", 三分之一, 百分之五 and 八折, as percentages. */
export function readFraction(text: string, start: number): Quantity | undefined {
  const discount = execAt(chineseAt.discount, text, start);
  if (discount) {
    const digits = [...(discount[1] as string).replace('.', '')].map(hanValue).join('');
    return percentage(start, discount[0], Number(`0.${digits}`));
  }
  const match = execAt(text.charCodeAt(start) > 127 ? chineseAt.fraction : englishAt.fraction, text, start);
  if (!match) return readOneIn(text, start);
  const [written, first, second, count, name] = match;
  if (name) return percentage(start, written, shareOf(count, name));
  if (!first || !second) return percentage(start, written, 0.5);
  return percentage(
    start,
    written,
    written.includes('/') ? Number(first) / Number(second) : hanValue(second) / hanValue(first),
  );
}
