import { englishBounds, MONTH, ORDINALS, SMALL_NUMBERS, TENS } from '../language/en/figures.ts';
import { narrow } from '../language/narrow.ts';
import { once, wordsOf } from '../language/word-lists.ts';
import { chineseBounds } from '../language/zh/figures.ts';
import { type Bound, execAt, type Quantity } from '../model/quantity.ts';
import { matchesAt } from '../text/sentences.ts';
import { readAmount, readHanAmount, readSpelledAmount } from './amounts.ts';
import { readDate, readMonth } from './dates.ts';
import { readFraction } from './fractions.ts';
import { HAN_NUMERALS } from './numerals.ts';

const BOUNDS: Bound[] = ['at-least', 'at-most', 'over', 'under', 'about'];

const patterns = once(() => {
  const words = wordsOf(
    `${SMALL_NUMBERS} ${TENS} ${ORDINALS} thirtieth hundred thousand million billion dozen half`,
  );
  const bounds = BOUNDS.map(
    (bound) => `((?:(?<![a-z])|(?=n't))(?:${englishBounds[bound]})|${chineseBounds[bound]})`,
  );
  return {
    start: new RegExp(
      `(\\d+|(?<=[\\s$])\\.\\d+)|([${HAN_NUMERALS}半]+)|\\b(?:(${MONTH})|${words.join('|')}|an?(?= (?:year|month|week|day|hour|decade))|(Q[1-4]))\\b`,
      'gi',
    ),
    before: new RegExp(`(?<=((?:${bounds.join('|')})(?:[\\s*为是达]|an? |人民币){0,4}))`, 'iy'),
  };
});
const BOUND_AFTER =
  /( or (?:more|above|longer|higher|older|later)\b|\+|[个人名台件]?[及或]?以上)|( or (?:less|fewer|below|lower)\b|[个人名台件]?(?:[及或]?以下|[以之]?内))|( or so\b|左右|上下)/y;
const VERSION =
  /\d{1,9}(?:\.\d{1,9}){2,5}(?:-(?:alpha|beta|rc)[.\d]{0,4})?|(?<=(?:\bv|\b(?:version|release|section|clause|article|python|node|ios|android)s? |版本 ?|§ ?))\d{1,9}\.\d{1,9}|(?<=\bv)\d{1,9}\b/iy;
const NO_ORDINAL = /(?<=\b(?:per|a|each|every) )second(?! [a-z])|(?<=\bper )second|third[- ]part/iy;
/** What follows the first digits of every date and time. It spares most numbers the longer patterns. */
const DATE_LIKE =
  /[-/.:]\d| ?[年月点时]|st|nd|rd|th|[\s-]+(?:of |day of|jan|feb|ma[ry]|apr|ju[nl]|aug|sep|oct|nov|dec)| ?[ap]\.?m/iy;
const AHEAD = /\s(?:before|prior|in advance|ahead)|之?前/y;
/** "Clause 7" tells where a fact is. The passage seldom repeats that. */
const REFERENCE =
  /(?<=\b(?:section|clause|article|paragraph|page|schedule|pp?\.) |§ ?)|(?<=第)[\d.]+[条款章页]/iy;
const THOUSANDS = /^[1-9]\d{0,2}(?:\.\d{3})+$/;
const RANGE = /^\s?(?:[-–—~～至到]|to|and|or)\s?$/;

/** Reads the numbers, money, percentages, durations, measures, dates, times and versions of a text, in order. */
export function quantities(written: string): Quantity[] {
  const text = narrow(written);
  const found: Quantity[] = [];
  const { start } = patterns();
  for (let match = execAt(start, text, 0), from = 0; match; match = execAt(start, text, from)) {
    const quantity = readAt(text, match);
    from = quantity?.end ?? match.index + match[0].length;
    if (!quantity) continue;
    const last = found.at(-1);
    if (last && quantity.start < last.end) quantity.start = match.index;
    if (!quantity.unit && matchesAt(REFERENCE, text, quantity.start)) quantity.loose = true;
    if (quantity.kind !== 'version') readBound(text, quantity);
    if (last && quantity.start - last.end <= 5) shareAcrossRange(text, last, quantity);
    // "At most five percent (5%)".
    if (
      last?.bound &&
      last.value === quantity.value &&
      /^ ?[(（]$/.test(text.slice(last.end, quantity.start))
    )
      quantity.bound = last.bound;
    found.push(quantity);
  }
  return found;
}

function readAt(
  text: string,
  { 1: digits, 2: han, 3: month, 4: quarter, index }: RegExpExecArray,
): Quantity | undefined {
  if (month) return readMonth(text, index);
  if (quarter)
    return { kind: 'ordinal', start: index, end: index + 2, value: Number(quarter[1]), unit: 'quarter' };
  const fraction = !digits || text[index + 1] === '/' ? readFraction(text, index) : undefined;
  if (fraction) return fraction;
  if (han) return readDate(text, index) ?? readHanAmount(text, index);
  if (!digits) return execAt(NO_ORDINAL, text, index) ? undefined : readSpelledAmount(text, index);
  const date =
    digits.length <= 4 && matchesAt(DATE_LIKE, text, index + digits.length)
      ? readDate(text, index)
      : undefined;
  if (date) return date;
  const version = execAt(VERSION, text, index)?.[0];
  if (!version || THOUSANDS.test(version)) return readAmount(text, index);
  const start = /v/i.test(text.charAt(index - 1)) ? index - 1 : index;
  return { kind: 'version', start, end: index + version.length, value: Number.NaN, version };
}

function readBound(text: string, quantity: Quantity): void {
  const before = execAt(patterns().before, text, quantity.start);
  const after = before ? null : execAt(BOUND_AFTER, text, quantity.end);
  if (before) {
    quantity.bound = BOUNDS.find((_, index) => before[index + 2]);
    quantity.boundStart = quantity.start - (before[1] as string).length;
    // "No later than 60 days before" means at least 60 days before.
    if (
      quantity.kind === 'duration' &&
      /later|晚于|迟于/.test(before[1] as string) &&
      matchesAt(AHEAD, text, quantity.end)
    )
      quantity.bound = 'at-least';
  } else if (after) quantity.bound = after[1] ? 'at-least' : after[2] ? 'at-most' : 'about';
  else if (/[多余]/.test(text.slice(quantity.start, quantity.end + 1))) quantity.bound = 'over';
}

/** In "10 to 15 days", "$2-3 million" and "3-5 March", one end lends the other what it leaves out. */
function shareAcrossRange(text: string, from: Quantity, to: Quantity): void {
  const link = text.slice(from.end, to.start);
  if (!RANGE.test(link)) return;
  if (to.date?.day && from.value <= to.date.day && !from.unit) {
    Object.assign(from, {
      kind: 'date',
      date: { ...to.date, day: from.value },
      value: Number.NaN,
      loose: false,
    });
  } else if (
    from.date?.day &&
    to.value > from.date.day &&
    to.value <= 31 &&
    (!to.unit || text[to.end - 1] === '日') &&
    link.length === 1
  ) {
    Object.assign(to, {
      kind: 'date',
      date: { ...from.date, day: to.value },
      value: Number.NaN,
      unit: undefined,
    });
  } else if (
    from.date &&
    !from.date.month &&
    to.kind === 'number' &&
    to.end - to.start === 2 &&
    link.length === 1
  ) {
    const year = from.value - (from.value % 100) + to.value;
    if (year > from.value) Object.assign(to, { kind: 'date', date: { year }, value: year });
  } else if (
    from.kind === 'number' ||
    (from.kind === 'money' && (to.kind === 'number' || to.unit === from.unit))
  ) {
    if (to.date || to.kind === 'version' || to.kind === 'ordinal' || to.kind === 'time') return;
    const scale =
      to.value / Number(/\d+(?:\.\d+)?/.exec(text.slice(to.start, to.end).replaceAll(',', ''))?.[0]);
    if (scale >= 1000 && (from.step ?? 1) <= 1 && from.value * scale <= to.value) {
      [from.value, from.step] = [from.value * Math.round(scale), (from.step ?? 1) * Math.round(scale)];
    }
    const [lender, borrower] = from.unit ? [from, to] : [to, from];
    if (lender.unit && (lender === to || link.length === 1))
      Object.assign(borrower, { kind: lender.kind, unit: lender.unit, loose: false });
  }
}
