import { once } from '../language/word-lists.ts';
import { CLASSIFIERS, SAYINGS } from '../language/zh/figures.ts';
import { execAt, type Quantity } from '../model/quantity.ts';
import { matchesAt } from '../text/sentences.ts';
import { HAN_DIGITS, HAN_NUMERALS, hanValue, type Numeral, readDigits, readNumberWords } from './numerals.ts';
import { unitAt, unitOf } from './units.ts';

const patterns = once(() => ({
  currency:
    /(?<=(?<![a-z])((?:us|hk|ca?|au?|s)?\$|[€£¥₹₩]|usd|eur|gbp|rmb|cny|jpy|hkd|cad|aud|sgd|chf|inr|krw|人民币|港币)( ?))/iy,
  han: new RegExp(`[${HAN_NUMERALS}]{1,30}(?:点[${HAN_DIGITS}]{1,9}[万亿]{0,2})?`, 'y'),
  saying: new RegExp(
    `${SAYINGS}|(?<=[统唯单每之专任这那哪某另进大队]|(?<!合)同|每..)一|(?<=周|星期)[一二三四五六]|(?<=[几数上])[十百千万]`,
    'y',
  ),
  classifier: new RegExp(`[多余]?[${CLASSIFIERS}]`, 'y'),
}));
/** "thirty (30) days", "30 (thirty) days". */
const REPEATED =
  /\s?[(（](?:[\d,.]{1,20}|[a-z -]{3,30}(?<=ty|teen|one|two|three|four|five|six|seven|eight|nine|ten|ve|ed)|[一二三四五六七八九十]{1,4})[)）]/y;
const BEFORE_UNIT = /[多余)）]?(?:\s{1,2}|-)?/y;
const ORDINAL_ENDING = /(?:st|nd|rd|th)\b/y;
const QUARTER = /[\s-]quarter\b|季度/iy;
/** "(1)", "2)" and a line's opening "4." or "4.2" number the items of a list. */
const ENUMERATOR =
  /(?<=^|[:;,.：；，。] ?[(（]?|^[(（]|(?:and|or) \()\d\d?[)）、]|(?<=^|\n)\d{1,3}(?:\.\s+\S|\.\d\d?\.?\s+[A-Z\u4e00-\u9fff])/y;
const AFTER_LETTER = /(?<=[a-z_])/iy;
const AND_A_HALF = / and a half\b|(?<=年)半/y;
const MINUS = /(?<=(?:^|[\s(:=为是])[-−])/y;
const JIAO_FEN =
  /零?(?:([壹贰叁肆伍陆柒捌玖一二三四五六七八九\d])角)?(?:([壹贰叁肆伍陆柒捌玖一二三四五六七八九\d])分)?/y;

function isSameNumber(written: string, value: number): boolean {
  if (written.charCodeAt(0) > 127) return hanValue(written) === value;
  return (readNumberWords(written, 0)?.value ?? Number(written.replaceAll(',', ''))) === value;
}

/** Adds whatever unit follows a number. */
function withUnit(
  text: string,
  start: number,
  { value, step, end, ordinal }: Numeral,
  currency?: string,
): Quantity {
  const quantity: Quantity = { kind: 'number', start, end, value, step };
  if (ordinal || text[start - 1] === '第') {
    const quarter = execAt(QUARTER, text, end);
    return {
      ...quantity,
      kind: 'ordinal',
      ...(quarter && { unit: 'quarter', end: end + quarter[0].length }),
    };
  }
  if (value <= 4 && text.startsWith('季度', end))
    return { ...quantity, kind: 'ordinal', unit: 'quarter', end: end + 2 };
  const bracket = execAt(REPEATED, text, end)?.[0] ?? '';
  const repeated = bracket.length;
  const unitStart = end + repeated + (execAt(BEFORE_UNIT, text, end + repeated)?.[0].length ?? 0);
  const { unit: named, written = '' } = unitAt(text, unitStart) ?? {};
  // "5G" and "1990s" are not grams and seconds, and "$5 m" has had its scale.
  const isNoUnit =
    /^[GSHM]$/.test(written) ||
    (written === 's' && value % 10 === 0 && value > 1000) ||
    (currency && named?.kind !== 'money');
  let unit = isNoUnit ? undefined : named;
  quantity.end = unit ? unitStart + written.length : end + repeated;
  // "Thirty (40) days" states two values, so the second is left to be read in its turn.
  if (unit && bracket && !isSameNumber(bracket.trim().slice(1, -1), value)) quantity.end = end;
  if (currency && (!unit || unit.name === 'USD')) unit = unitOf(currency);
  if (!unit) return quantity;
  quantity.kind = unit.kind;
  quantity.unit = unit.name;
  const half = execAt(AND_A_HALF, text, quantity.end);
  if (half) [quantity.value, quantity.end] = [value + 0.5, quantity.end + half[0].length];
  const change = unit.name === 'CNY' ? execAt(JIAO_FEN, text, quantity.end) : null;
  if (change?.[1] || change?.[2]) {
    quantity.value = (value * 100 + hanValue(change[1] ?? '0') * 10 + hanValue(change[2] ?? '0')) / 100;
    quantity.end += change[0].length;
  }
  return quantity;
}

/** An amount in digits. Digits inside a name such as A320 are none. */
export function readAmount(text: string, at: number): Quantity | undefined {
  const currency = execAt(patterns().currency, text, at);
  if (!currency && matchesAt(AFTER_LETTER, text, at)) return undefined;
  const numeral = readDigits(text, at, currency !== null);
  if (!Number.isFinite(numeral.value)) return undefined;
  let start = currency ? at - `${currency[1]}${currency[2]}`.length : at;
  if (execAt(MINUS, text, start)) [start, numeral.value] = [start - 1, -numeral.value];
  if (execAt(ORDINAL_ENDING, text, numeral.end)) [numeral.end, numeral.ordinal] = [numeral.end + 2, true];
  const quantity = withUnit(text, start, numeral, currency?.[1]);
  const { kind, value, end } = quantity;
  if (kind === 'number' && execAt(ENUMERATOR, text, start)) return { ...quantity, loose: true };
  if (kind !== 'number' || end - start !== 4 || quantity.step !== 1 || value < 1000 || value > 2100)
    return quantity;
  return { kind: 'date', start, end, value, date: { year: value } };
}

const HALF = /half(?: an?|-)? ?(?=year|hour|day|month|million|billion)/iy;
/** "Lasts a year" and "a month's notice" are durations. "$900 a month" is not. */
const ARTICLE =
  /(?<=\b(?:for|within|lasts?|after|than|least|most|to|is|takes?|about|of|over) )an?(?= (?:year|month|week|day|hour|decade)\b)|an?(?= (?:year|month|week|day|hour)['’]s)/iy;

/** An amount in English words. */
export function readSpelledAmount(text: string, at: number): Quantity | undefined {
  const article = execAt(ARTICLE, text, at);
  if (article)
    return { ...withUnit(text, at, { value: 1, step: 1, end: at + article[0].length }), loose: true };
  const half = execAt(HALF, text, at);
  const end = at + (half?.[0].length ?? 0);
  const numeral = readNumberWords(text, end) ?? (half ? { value: 1, step: 1, end } : undefined);
  if (!numeral) return undefined;
  if (half) numeral.value /= 2;
  else if (at > 14 && text.startsWith(' quarter of a ', at - 14))
    [numeral.value, numeral.step] = [numeral.value / 4, 1];
  const quantity = withUnit(text, at, numeral);
  if (!quantity.unit && (numeral.ordinal || numeral.value === 1)) quantity.loose = true;
  return quantity;
}

/** An amount in Chinese numerals. They are also parts of words, so a lone one needs a unit or a classifier. */
export function readHanAmount(text: string, at: number): Quantity | undefined {
  const { han, saying, classifier, currency } = patterns();
  const written = text[at] === '半' ? '半' : (execAt(han, text, at)?.[0] ?? '');
  const idiom = execAt(saying, text, at);
  const value = written === '半' ? 0.5 : hanValue(written);
  if (Number.isNaN(value) || /^[万亿]/.test(written) || (idiom && idiom[0].length >= written.length))
    return undefined;
  const sign = execAt(currency, text, at)?.[1];
  const end = at + written.length;
  if (
    text[end] === '成' &&
    value < 10 &&
    written.length === 1 &&
    !/[不本员为立功]/.test(text.charAt(end + 1))
  ) {
    return { kind: 'percent', start: at, end: end + 1, value: value * 10, unit: '%', step: 10 };
  }
  if (text.startsWith('个半月', end))
    return { kind: 'duration', start: at, end: end + 3, value: value + 0.5, unit: 'month' };
  const step = /[万亿]$/.test(written) && !written.includes('点') ? hanValue(written.slice(-1)) : 1;
  const quantity = withUnit(text, at - (sign?.length ?? 0), { value, step, end }, sign);
  if (quantity.unit) return quantity;
  const counts =
    quantity.kind === 'ordinal' || execAt(classifier, text, end) || (written.length > 1 && value > 10);
  if (!counts || written === '半') return undefined;
  if (value === 1 || quantity.kind === 'ordinal') quantity.loose = true;
  return quantity;
}
