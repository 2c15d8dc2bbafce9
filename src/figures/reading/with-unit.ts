import { englishAt } from '../../language/en/figures.ts';
import { POUNDS } from '../../language/en/units.ts';
import { chineseAt } from '../../language/zh/figures.ts';
import { execAt, type Quantity } from '../../model/quantity.ts';
import { matchesAt } from '../../text/sentences.ts';
import { hanValue, type Numeral, readNumberWords, tidy } from '../numerals.ts';
import { currenciesOf, factor, unitAt, unitOf } from '../units.ts';

function isSameNumber(written: string, value: number): boolean {
  if (written.charCodeAt(0) > 127) return hanValue(written) === value;
  return (readNumberWords(written, 0)?.value ?? Number(written.replaceAll(',', ''))) === value;
}

/** A quarter, a half of a year, or any other place in an order. */
function readOrdinal(text: string, quantity: Quantity, isOrdinal: boolean): Quantity | undefined {
  const { value, end } = quantity;
  const quarter =
    value <= 4 &&
    (execAt(chineseAt.quarter, text, end) ??
      (isOrdinal && (execAt(englishAt.quarter, text, end) ?? execAt(chineseAt.shortQuarter, text, end))));
  if (quarter) return { ...quantity, kind: 'ordinal', unit: 'quarter', end: end + quarter[0].length };
  if (!isOrdinal) return undefined;
  const half = value <= 2 && execAt(englishAt.halfYear, text, end);
  return { ...quantity, kind: 'ordinal', ...(half && { unit: 'half', end: end + half[0].length }) };
}

/** Adds whatever unit follows a number. `currency` is the one that stood before it. */
export function withUnit(text: string, start: number, numeral: Numeral, currency?: string): Quantity {
  const { value, step, end, scale, grouped } = numeral;
  const quantity: Quantity = { kind: 'number', start, end, value, step };
  if (scale) quantity.scale = scale;
  const ordinal = readOrdinal(
    text,
    quantity,
    numeral.ordinal || matchesAt(chineseAt.afterOrdinalMark, text, start),
  );
  if (ordinal) return ordinal;
  const tenths = value < 10 ? execAt(chineseAt.tenths, text, end) : null;
  if (tenths) {
    const [written, rest] = tenths;
    const ones = rest ? hanValue(rest) || 5 : 0;
    return {
      kind: 'percent',
      start,
      end: end + written.length,
      value: value * 10 + ones,
      unit: '%',
      step: rest ? 1 : 10,
    };
  }

  const bracket = (execAt(englishAt.repeated, text, end) ?? execAt(chineseAt.repeated, text, end))?.[0] ?? '';
  const isRepeated = bracket !== '' && isSameNumber(bracket.trim().slice(1, -1), value);
  const afterBracket = end + bracket.length;
  const afterWord =
    afterBracket +
    (value < 1000 ? (execAt(englishAt.beforeTimeUnit, text, afterBracket)?.[0].length ?? 0) : 0);
  const unitStart = afterWord + (execAt(chineseAt.beforeUnit, text, afterWord)?.[0].length ?? 0);
  let { unit, written = '' } = unitAt(text, unitStart) ?? {};
  if (!currency && matchesAt(englishAt.pence, text, start)) [unit, written] = [unitOf('penny'), 'p'];
  const isDecade = written === 's' && value % 10 === 0 && value > 1000;
  const isAgeGroup = written === 's' && unitStart === end && matchesAt(englishAt.beforeAgeGroup, text, start);
  // In "$5 $6" and "5 $6", the sign is the next amount's.
  const opensNext =
    unit?.kind === 'money' &&
    unitStart > end &&
    written.length < 4 &&
    /^ ?\(?\d/.test(text.slice(unitStart + written.length, unitStart + written.length + 3));
  // In a header, "2024 $m" is a year and its unit.
  const isYear =
    end - start === 4 &&
    value > 1900 &&
    value < 2100 &&
    unitStart > end &&
    matchesAt(englishAt.afterYear, text, unitStart);
  if (isDecade || isAgeGroup || isYear || opensNext || (currency && unit?.kind !== 'money')) unit = undefined;
  // "Thirty (40) days" states two values, so the second is left to be read in its turn.
  if (!bracket || isRepeated) quantity.end = unit ? unitStart + written.length : afterBracket;
  if (currency && (!unit || currenciesOf(written))) [unit, written] = [unitOf(currency), currency];
  if (grouped && (!unit || unit.kind === 'money')) quantity.grouped = grouped;
  if (!unit) return quantity;

  quantity.kind = unit.kind;
  quantity.unit = unit.name;
  if (POUNDS.test(written)) quantity.mayBeWeight = true;
  if (unit.kind === 'money') return withCents(text, quantity, currenciesOf(written));
  const half =
    execAt(englishAt.andAHalf, text, quantity.end) ?? execAt(chineseAt.andAHalf, text, quantity.end);
  if (half) [quantity.value, quantity.end] = [value + 0.5, quantity.end + half[0].length];
  return unit.kind === 'duration' ? withSmallerPart(text, quantity) : quantity;
}

/** "2 hours 15 minutes" is 135 minutes. */
function withSmallerPart(text: string, quantity: Quantity): Quantity {
  const match =
    execAt(englishAt.smallerPart, text, quantity.end) ?? execAt(chineseAt.smallerPart, text, quantity.end);
  if (!match) return quantity;
  const [count = '', word = ''] = match.slice(1).filter(Boolean);
  const unit = unitOf(word)?.name;
  const value = tidy(quantity.value * factor(quantity, { unit })) + hanValue(count);
  return { ...quantity, value, unit, step: 1, end: quantity.end + match[0].length };
}

function withCents(text: string, quantity: Quantity, currencies: string[] | undefined): Quantity {
  if (currencies) quantity.currencies = currencies;
  const [written = '', jiao, fen] = execAt(chineseAt.jiaoFen, text, quantity.end) ?? [];
  if (!jiao && !fen) return quantity;
  const value = (quantity.value * 100 + hanValue(jiao ?? '0') * 10 + hanValue(fen ?? '0')) / 100;
  return { ...quantity, value, step: 0.01, end: quantity.end + written.length };
}
