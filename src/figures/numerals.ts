import {
  englishAt,
  LAST_ORDINAL,
  ORDINALS,
  SCALE_WORDS,
  SHORT_SCALES,
  SMALL_NUMBERS,
  TENS,
} from '../language/en/figures.ts';
import { once, wordsOf } from '../language/word-lists.ts';
import { chineseAt, DIGITS, HAN_SCALES, MAGNITUDES, POINT } from '../language/zh/figures.ts';
import { execAt } from '../model/quantity.ts';

export interface Numeral {
  value: number;
  step: number;
  end: number;
  scale?: number;
  grouped?: number;
  ordinal?: boolean;
}

/** With a decimal comma: 1.234.567,89; 1 234,56; 1.234.567; 12,5. */
const CONTINENTAL =
  /\d{1,3}(?:[. \u00a0\u202f]\d{3}){1,6},\d\d?(?![\d,.]?\d)|\d{1,3}(?:\.\d{3}){2,6}(?!\d)|(?<!\d,)\d+,\d\d?(?![,.]?\d)/y;
/** 1 234 567, 1'234'567 or 30_000; 1,234,567.89 or 12,34,567; plain digits. */
const DIGIT_RUN =
  /(?<![\d,.] )[1-9]\d{0,2}(?:[ \u00a0\u2009\u202f'’_]\d{3}(?!\d|,\d)){1,6}(?:\.\d+)?|\d{1,3}(?:,\d\d){0,3}(?:,\d{3}){1,6}(?!\d)(?:\.\d+)?|\d*\.\d+|\d+/y;
const POINT_MAY_GROUP = /^[1-9]\d{0,2}\.\d{3}$/;

/** What tables are commonly counted in: thousands, 万, millions, 亿 and billions. */
export const TABLE_SCALES = [1e3, 1e4, 1e6, 1e8, 1e9];

/** The size of a scale word of either language. */
export const scaleOf = (word: string): number | undefined =>
  HAN_SCALES[word] ?? SCALE_WORDS[word.toLowerCase()] ?? SHORT_SCALES[word.toLowerCase()];

/** A number in digits, without its scale. */
export function readDigits(text: string, at: number): Numeral {
  const continental = execAt(CONTINENTAL, text, at)?.[0];
  const written = continental ?? (execAt(DIGIT_RUN, text, at) as RegExpExecArray)[0];
  const plain = continental
    ? written.replace(/[^\d,]/g, '').replace(',', '.')
    : written.replace(/[^\d.]/g, '');
  const point = plain.indexOf('.');
  const numeral: Numeral = {
    value: Number(plain),
    step: point < 0 ? 1 : 10 ** (point + 1 - plain.length),
    end: at + written.length,
  };
  if (point > 0 && POINT_MAY_GROUP.test(written)) numeral.grouped = Number(written.replace('.', ''));
  return numeral;
}

/** Applies the scale word that follows a number, if any. */
export function withScale(text: string, numeral: Numeral, isMoney: boolean): Numeral {
  const scale =
    execAt(englishAt.scale, text, numeral.end) ??
    (isMoney ? execAt(englishAt.moneyScale, text, numeral.end) : null);
  if (scale && (isMoney || !/^[mb]$/.test(scale[0])))
    return scaled(numeral, scale[1] ?? scale[2] ?? scale[3], scale[0]);
  const han = execAt(chineseAt.scale, text, numeral.end);
  if (!han) return numeral;
  const whole = scaled(numeral, han[1], han[0]);
  const rest = execAt(chineseAt.rest, text, whole.end);
  if (!rest) return whole;
  const digits = (rest[1] as string).replace(',', '');
  // A last digit with no scale of its own takes the next place down: 2万4 is 24,000.
  const step = scaleOf(rest[2] ?? '') ?? (digits.length === 1 ? (whole.scale ?? 10) / 10 : 1);
  return { value: whole.value + Number(digits) * step, step, scale: step, end: whole.end + rest[0].length };
}

/** Drops the dust that binary fractions leave. */
export const tidy = (value: number): number => Number(value.toPrecision(14));

function scaled({ value, step, end }: Numeral, word = '', written: string): Numeral {
  const scale = scaleOf(word) ?? 1;
  return { value: tidy(value * scale), step: step * scale, scale, end: end + written.length };
}

const numberWords = once(
  () =>
    new Map<string, { value: number; ordinal?: boolean }>([
      ...wordsOf(SMALL_NUMBERS).map((word, value) => [word, { value }] as const),
      ...wordsOf(TENS).map((word, index) => [word, { value: 20 + index * 10 }] as const),
      ...wordsOf(ORDINALS).map((word, index) => [word, { value: index + 1, ordinal: true }] as const),
      [LAST_ORDINAL, { value: 30, ordinal: true }],
    ]),
);

/** "two hundred and fifty thousand", "twenty-first", "a million", "one and a half". */
export function readNumberWords(text: string, at: number): Numeral | undefined {
  let [total, group, end, step] = [0, 0, at, 1];
  // The next word must be worth less than this, or it starts another number.
  let room = Number.POSITIVE_INFINITY;
  let lastScale = Number.POSITIVE_INFINITY;
  for (let next = execAt(englishAt.nextWord, text, end); next; next = execAt(englishAt.nextWord, text, end)) {
    const word = (next[2] as string).toLowerCase();
    const small = numberWords().get(word);
    const scale = Object.hasOwn(SCALE_WORDS, word) ? (SCALE_WORDS[word] as number) : 0;
    if (
      small &&
      small.value < room &&
      (!next[1] || room >= 100) &&
      // "A thirty second delay".
      !(small.ordinal && small.value === 2 && end > at && next[0][0] !== '-')
    ) {
      group += small.value;
      room = small.value >= 20 ? 10 : 0;
      step = 1;
    } else if (scale && !next[1] && scale < lastScale && (scale >= 1000 || group < 100)) {
      group = (group || 1) * scale;
      if (scale >= 1000) [total, group, lastScale] = [total + group, 0, scale];
      room = step = scale;
    } else break;
    end += next[0].length;
    if (small?.ordinal) return { value: total + group, step, end, ordinal: true };
    const half = execAt(englishAt.andAHalf, text, end);
    if (half) [group, end, room] = [group + step / 2, end + half[0].length, 0];
  }
  return end > at ? { value: total + group, step, end, ...(step >= 1000 && { scale: step }) } : undefined;
}

const hanValues = once(
  () =>
    new Map([
      ...DIGITS.flatMap((forms, value) => [...forms].map((form) => [form, value] as const)),
      ...Object.entries(MAGNITUDES).flatMap(([forms, value]) =>
        [...forms].map((form) => [form, value] as const),
      ),
    ]),
);

/** 壹佰万, 三千五, 一点五亿, 二〇二六 or plain digits. NaN for a guess such as 三四十. */
export function hanValue(written: string): number {
  if (/^[\d.]+$/.test(written)) return Number(written);
  const [whole = '', decimals] = written.split(POINT);
  const parts = [...whole].map((character) => hanValues().get(character) ?? Number.NaN);
  if (decimals) {
    const rest = [...decimals].map((character) => hanValues().get(character) ?? Number.NaN);
    const value = Number(`${hanValue(whole)}.${rest.filter((part) => part < 10).join('')}`);
    return Number(
      rest.reduce((product, part) => (part < 10 ? product : product * part), value).toPrecision(15),
    );
  }
  if (parts.every((part) => part < 10)) return parts.length === 2 ? Number.NaN : Number(parts.join(''));
  let [total, group, digit] = [0, 0, 0];
  for (const part of parts) {
    if (part < 10 && digit) return Number.NaN;
    if (part < 10) digit = part;
    else if (part < 1e4) [group, digit] = [group + (digit || 1) * part, 0];
    else
      [total, group, digit] = [
        total < part ? (total + group + digit || 1) * part : total + (group + digit) * part,
        0,
        0,
      ];
  }
  // A last digit straight after a magnitude takes the next place down: 三千五 is 3,500.
  const before = parts.at(-2) ?? 0;
  return total + group + digit * (before >= 100 ? before / 10 : 1);
}
