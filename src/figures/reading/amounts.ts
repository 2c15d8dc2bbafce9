import { englishAt } from '../../language/en/figures.ts';
import { CURRENCY_FIRST } from '../../language/en/units.ts';
import { chineseAt, HALF, HAN_SCALES, POINT } from '../../language/zh/figures.ts';
import { HAN_CURRENCY_FIRST } from '../../language/zh/units.ts';
import { execAt, type Quantity } from '../../model/quantity.ts';
import { HAN } from '../../text/han.ts';
import { matchesAt } from '../../text/sentences.ts';
import { hanValue, readDigits, readNumberWords, withScale } from '../numerals.ts';
import { rateName } from './qualifiers.ts';
import { withUnit } from './with-unit.ts';

/** A currency, and what may lie between it and the digits: "$ (", "€-". */
const CURRENCY = new RegExp(
  `(?<=((?<![a-z])(?:${CURRENCY_FIRST})|${HAN_CURRENCY_FIRST})( {0,3}[-−(]? ?))`,
  'iy',
);
const AFTER_LETTER = /(?<=[a-z_](?:\d+\.)?)/iy;
const MINUS =
  /(?<=(?:^|[\s(:=|])[-−–]|\p{L}−|[为于至是达到在比约]-)(?<!\d[%\s]{1,2}[-–]|\d\p{sc=Han}{1,2}−|^- )/uy;
const SPACE_BEFORE_HAN = new RegExp(String.raw`\s[${HAN}]`);
const CLOSING = / ?[)）]/y;

/** An amount in digits. Digits inside a name such as A320 are none. */
export function readAmount(text: string, at: number): Quantity | undefined {
  const [, currency, between = ''] = execAt(CURRENCY, text, at) ?? [];
  if (!currency && matchesAt(AFTER_LETTER, text, at)) return undefined;
  let numeral = readDigits(text, at);
  if (!Number.isFinite(numeral.value)) return undefined;
  const start = at - (currency?.length ?? 0) - between.length;
  // The scale and the unit may follow the bracket: "$(1.2) million", "(3.5)%".
  const closing = execAt(CLOSING, text, numeral.end)?.[0] ?? '';
  const isInner =
    closing &&
    (between.includes('(') ||
      (text[start - 1] === '(' &&
        (text[numeral.end + closing.length] === '%' || opensNegativeValue(text, start))));
  if (isInner) numeral.end += closing.length;
  numeral = withScale(text, numeral, currency !== undefined);
  if (matchesAt(englishAt.ordinalEnding, text, numeral.end))
    [numeral.end, numeral.ordinal] = [numeral.end + 2, true];
  const quantity = withUnit(text, start, numeral, currency);
  const { kind, value, end } = quantity;
  if (
    (kind === 'number' || (kind === 'duration' && SPACE_BEFORE_HAN.test(text.slice(start, end)))) &&
    !(isInner && (start === 1 || value > 9)) &&
    matchesAt(englishAt.enumerator, text, start)
  )
    return {
      kind: 'number',
      start,
      end: numeral.end,
      value,
      step: numeral.step,
      loose: true,
      reference: true,
    };
  if (
    kind === 'number' &&
    end - start === 4 + (isInner ? 1 : 0) &&
    quantity.step === 1 &&
    value >= 1000 &&
    value <= 2100 &&
    !matchesAt(englishAt.earlyAmount, text, start)
  )
    return {
      kind: 'date',
      start,
      end: start + 4,
      value,
      date: { year: value },
      ...(matchesAt(englishAt.decade, text, end) && { loose: true }),
    };

  if (matchesAt(chineseAt.belowZero, text, start)) return { ...quantity, value: -value };
  const outer = !isInner && opensNegativeValue(text, start) ? execAt(CLOSING, text, end)?.[0] : undefined;
  const signBefore =
    outer ||
    (isInner && !between.includes('(')) ||
    matchesAt(MINUS, text, start) ||
    matchesAt(chineseAt.minus, text, start);
  if (signBefore || isInner || /[-−]/.test(between)) {
    quantity.value = -value || 0;
    if (signBefore) quantity.start--;
    quantity.end += outer?.length ?? 0;
  }
  return quantity;
}

/** Is it an accountant's minus, as in "was (500)", rather than the bracket of an aside? */
function opensNegativeValue(text: string, start: number): boolean {
  if (text[start - 1] !== '(' && text[start - 1] !== '（') return false;
  return (
    matchesAt(englishAt.valueIsDue, text, start - 1) ||
    matchesAt(chineseAt.valueIsDue, text, start - 1) ||
    (start === 1 && text.length < 30 && /[)）]\s?%?$/.test(text))
  );
}

/** "Every other day" and 隔日 are every 2 days. */
export function readEveryOther(text: string, start: number): Quantity | undefined {
  const [written, period = ''] =
    execAt(englishAt.everyOther, text, start) ?? execAt(chineseAt.everyOther, text, start) ?? [];
  if (!written) return undefined;
  return {
    kind: 'duration',
    start,
    end: start + written.length,
    value: 2,
    step: 1,
    unit: rateName(period),
    loose: true,
  };
}

/** An amount in English words. */
export function readSpelledAmount(text: string, at: number): Quantity | undefined {
  const multiple = execAt(englishAt.multiple, text, at);
  if (multiple) {
    const [value, step] = multiple[1] ? [2, 1] : multiple[2] ? [1.5, 0.1] : [3, 1];
    return { kind: 'number', start: at, end: at + multiple[0].length, value, step, loose: value === 2 };
  }
  const everyOther = readEveryOther(text, at);
  if (everyOther) return everyOther;
  const article = execAt(englishAt.article, text, at);
  if (article)
    return { ...withUnit(text, at, { value: 1, step: 1, end: at + article[0].length }), loose: true };
  const numeral = readNumberWords(text, at);
  if (!numeral) return undefined;
  const quantity = withUnit(text, at, numeral);
  if (!quantity.unit && (numeral.ordinal || numeral.value === 1)) quantity.loose = true;
  return quantity;
}

/** An amount in Chinese numerals. They are also parts of words, so a lone one needs a unit or a classifier. */
export function readHanAmount(text: string, at: number): Quantity | undefined {
  const written = execAt(chineseAt.numeral, text, at)?.[0] ?? '';
  const saying = execAt(chineseAt.saying, text, at);
  const value = written === HALF ? 0.5 : hanValue(written);
  if (Number.isNaN(value) || (saying && saying[0].length >= written.length)) return undefined;
  const end = at + written.length;
  const [half, period = ''] = execAt(chineseAt.unitsAndAHalf, text, end) ?? [];
  if (half)
    return {
      kind: 'duration',
      start: at,
      end: end + half.length,
      value: value + 0.5,
      unit: rateName(period),
    };
  const [, currency, between = ''] = execAt(CURRENCY, text, at) ?? [];
  const last = HAN_SCALES[written.slice(-1)] ?? 1;
  const step = last >= 1e4 && !written.includes(POINT) ? last : 1;
  const sign = matchesAt(chineseAt.belowZero, text, at) ? -1 : 1;
  const numeral = { value: value * sign, step, end, ...(last >= 1e4 && { scale: last }) };
  const quantity = withUnit(text, at - (currency?.length ?? 0) - between.length, numeral, currency);
  if (quantity.unit)
    return matchesAt(chineseAt.oneAsRate, text, at)
      ? { ...quantity, loose: true, reference: true }
      : quantity;
  const counts =
    quantity.kind === 'ordinal' ||
    matchesAt(chineseAt.classifier, text, end) ||
    (written.length > 1 && value > 10) ||
    written.includes(POINT) ||
    sign < 0;
  if (!counts) return undefined;
  if (value <= 1 || quantity.kind === 'ordinal') quantity.loose = true;
  return quantity;
}
