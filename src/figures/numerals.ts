import { ORDINALS, SMALL_NUMBERS, TENS } from '../language/en/figures.ts';
import { once, wordsOf } from '../language/word-lists.ts';
import { DIGITS, MAGNITUDES } from '../language/zh/figures.ts';
import { execAt } from '../model/quantity.ts';

export interface Numeral {
  value: number;
  step: number;
  end: number;
  ordinal?: boolean;
}

export const HAN_DIGITS = DIGITS.join('');
export const HAN_NUMERALS = HAN_DIGITS + Object.keys(MAGNITUDES).join('');

const SCALES: Record<string, number> = {
  dozen: 12,
  hundred: 100,
  thousand: 1e3,
  lakh: 1e5,
  million: 1e6,
  crore: 1e7,
  billion: 1e9,
  trillion: 1e12,
  k: 1e3,
  m: 1e6,
  mm: 1e6,
  mn: 1e6,
  b: 1e9,
  bn: 1e9,
  t: 1e12,
  tn: 1e12,
};

/** 1.234.567,89; 1 234 567; 1,234,567.89 or 12,34,567; 12,5 before a sign; plain digits. */
const DIGIT_RUN =
  /(\d{1,3}(?:\.\d{3}){1,6},\d\d?(?!\d)|\d{1,3}(?:\.\d{3}){2,6}(?!\d)|\d+,\d\d?(?= ?[%€]))|\d{1,3}(?:[\u00a0\u202f']\d{3}| 000){1,6}(?!\d)|\d{1,3}(?:,\d\d){0,3}(?:,\d{3}){1,6}(?!\d)(?:\.\d+)?|\d*\.\d+|\d+/y;
const SCALE = /[\s-]?(hundred|thousand|million|billion|trillion|lakh|crore|bn|mn|tn)\b|([kK]|M|B)\b/iy;
const MONEY_SCALE = / ?(k|mm?|b|t)\b/iy;
const HAN_SCALE = / ?[多余]?([十百千]?[万萬亿億]{1,2}|千(?![克米瓦卡]))/y;
const HAN_REST = /(\d{1,4})(?:([万千])|(?=[元人]))/y;

/** A number in digits, with its scale. After a currency sign, "m" is a million rather than a metre. */
export function readDigits(text: string, at: number, isMoney: boolean): Numeral {
  const [written, european] = execAt(DIGIT_RUN, text, at) as RegExpExecArray;
  const plain = european
    ? written.replaceAll('.', '').replace(',', '.')
    : written.length < 5
      ? written
      : written.replace(/[^\d.]/g, '');
  const point = plain.indexOf('.');
  const numeral = {
    value: Number(plain),
    step: point < 0 ? 1 : 10 ** (point + 1 - plain.length),
    end: at + written.length,
  };
  const scale = execAt(SCALE, text, numeral.end) ?? (isMoney ? execAt(MONEY_SCALE, text, numeral.end) : null);
  if (scale && (isMoney || !/^[mb]$/.test(scale[0]))) {
    return scaled(numeral, SCALES[(scale[1] ?? scale[2] ?? '').toLowerCase()] as number, scale[0]);
  }
  const han = execAt(HAN_SCALE, text, numeral.end);
  if (!han) return numeral;
  const whole = scaled(numeral, hanValue(`一${han[1]}`), han[0]);
  // 1亿2000万
  const rest = execAt(HAN_REST, text, whole.end);
  if (!rest) return whole;
  const step = rest[2] ? hanValue(`一${rest[2]}`) : 1;
  return { value: whole.value + Number(rest[1]) * step, step, end: whole.end + rest[0].length };
}

function scaled({ value, step, end }: Numeral, by: number, written: string): Numeral {
  return { value: Number((value * by).toPrecision(15)), step: step * by, end: end + written.length };
}

const numberWords = once(
  () =>
    new Map<string, { value: number; ordinal?: boolean }>([
      ...wordsOf(SMALL_NUMBERS).map((word, value) => [word, { value }] as const),
      ...wordsOf(TENS).map((word, index) => [word, { value: 20 + index * 10 }] as const),
      ...wordsOf(ORDINALS).map((word, index) => [word, { value: index + 1, ordinal: true }] as const),
      ['thirtieth', { value: 30, ordinal: true }],
    ]),
);
const NEXT_WORD = /(?:[\s-](and[\s-])?)?([a-z]+)/iy;
const AND_A_HALF = /[\s-]and[\s-](?:a|one)[\s-]half/iy;

/** "two hundred and fifty thousand", "twenty-first", "a million", "one and a half". */
export function readNumberWords(text: string, at: number): Numeral | undefined {
  let [total, group, end, step] = [0, 0, at, 1];
  // The next word must be worth less than this, or it starts another number.
  let room = Number.POSITIVE_INFINITY;
  let lastScale = Number.POSITIVE_INFINITY;
  for (let next = execAt(NEXT_WORD, text, end); next; next = execAt(NEXT_WORD, text, end)) {
    const word = (next[2] as string).toLowerCase();
    const small = numberWords().get(word);
    const scale = word.length > 2 && Object.hasOwn(SCALES, word) ? (SCALES[word] as number) : 0;
    if (
      small &&
      small.value < room &&
      (!next[1] || room >= 100) &&
      !(word === 'second' && end > at && next[0][0] !== '-')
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
    const half = execAt(AND_A_HALF, text, end);
    if (half) [group, end, room] = [group + step / 2, end + half[0].length, 0];
  }
  return end > at ? { value: total + group, step, end } : undefined;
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
  const [whole = '', decimals] = written.split('点');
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
