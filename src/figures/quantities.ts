import {
  englishAt,
  LAST_ORDINAL,
  MONTH,
  ORDINALS,
  SMALL_NUMBERS,
  TENS,
  VALUE_OPENERS,
} from '../language/en/figures.ts';
import { narrow } from '../language/narrow.ts';
import { recent } from '../language/recent.ts';
import { once, wordsOf } from '../language/word-lists.ts';
import {
  chineseAt,
  chineseLinks,
  EVERY_OTHER,
  FINANCIAL_THREE,
  HALF,
  HAN_NUMERALS,
} from '../language/zh/figures.ts';
import { simplify } from '../language/zh/script.ts';
import { execAt, type Quantity } from '../model/quantity.ts';
import { matchesAt } from '../text/sentences.ts';
import { tidy } from './numerals.ts';
import { readAmount, readEveryOther, readHanAmount, readSpelledAmount } from './reading/amounts.ts';
import { readDate, readFiscalYear, readMonth, settleDayOrder } from './reading/dates.ts';
import { readFraction, readPartOfOne } from './reading/fractions.ts';
import { readBound, readRate } from './reading/qualifiers.ts';
import { shareAcrossRange } from './reading/ranges.ts';
import { factor } from './units.ts';

const opening = once(() => {
  const words = wordsOf(`${SMALL_NUMBERS} ${TENS} ${ORDINALS} ${LAST_ORDINAL}`).join('|');
  return new RegExp(
    `(\\d+|(?<=[\\s$])\\.\\d+)|([${HAN_NUMERALS}${HALF}]+|${EVERY_OTHER})|\\b(?:(?:(${MONTH})|${words}|${VALUE_OPENERS})\\b|(Q[1-4]|H[12])(?![a-eg-z\\d]))`,
    'gi',
  );
});
const THOUSANDS = /^[1-9]\d{0,2}(?:\.\d{3})+$/;
const OPENING_BRACKET = /^ ?[(（]$/;

/** One spelling for wide and Traditional characters. Offsets stay as they are. */
export const plainForm = (written: string): string =>
  simplify(narrow(written).replace(FINANCIAL_THREE.written, FINANCIAL_THREE.plain));

/** Reads the numbers, money, percentages, durations, measures, dates, times and versions of a text, in order. */
export const quantities = (written: string): Quantity[] => readValues(written.trimEnd());

const readValues = recent((written): Quantity[] => {
  const text = plainForm(written);
  const found: Quantity[] = [];
  for (let match = execAt(opening(), text, 0), from = 0; match; match = execAt(opening(), text, from)) {
    const quantity = readAt(text, match);
    from = quantity?.end ?? match.index + match[0].length;
    if (!quantity) continue;
    const last = found.at(-1);
    if (last && quantity.start < last.end) quantity.start = match.index;
    const { kind, start, unit } = quantity;
    if (
      !unit &&
      kind !== 'date' &&
      (matchesAt(englishAt.reference, text, start) || matchesAt(chineseAt.reference, text, start))
    )
      quantity.loose = quantity.reference = true;
    if (kind !== 'version') readBound(text, quantity);
    if (quantity.step && kind !== 'ordinal') readRate(text, quantity);
    if (last && start - last.end <= 5) shareAcrossRange(text, last, quantity);
    // "At most five percent (5%)".
    if (
      last?.bound &&
      tidy(last.value * factor(last, quantity)) === quantity.value &&
      OPENING_BRACKET.test(text.slice(last.end, start))
    )
      quantity.bound = last.bound;
    found.push(quantity);
  }
  if (found.some(({ ambiguous }) => ambiguous)) settleDayOrder(text, found);
  return found;
});

function readAt(
  text: string,
  { 1: digits, 2: han, 3: month, 4: part, index }: RegExpExecArray,
): Quantity | undefined {
  if (month) return readMonth(text, index);
  if (part) {
    const unit = /q/i.test(part) ? 'quarter' : 'half';
    return { kind: 'ordinal', start: index, end: index + 2, value: Number(part[1]), unit };
  }
  if (han === EVERY_OTHER) return readEveryOther(text, index);
  const fraction = (digits || han ? undefined : readPartOfOne(text, index)) ?? readFraction(text, index);
  if (fraction) return fraction;
  if (han) return readPartOfYear(text, index) ?? readDate(text, index) ?? readHanAmount(text, index);
  if (!digits)
    return matchesAt(englishAt.noOrdinal, text, index) ? undefined : readSpelledAmount(text, index);
  const end = index + digits.length;
  const mayBeDate =
    digits.length <= 4 &&
    (matchesAt(englishAt.dateLike, text, end) || matchesAt(chineseAt.dateLike, text, end));
  const date = (mayBeDate ? readDate(text, index) : undefined) ?? readFiscalYear(text, index);
  if (date) return date;
  const version = (execAt(englishAt.version, text, index) ?? execAt(chineseAt.version, text, index))?.[0];
  if (!version || THOUSANDS.test(version)) return readAmount(text, index);
  const start = /v/i.test(text.charAt(index - 1)) ? index - 1 : index;
  return { kind: 'version', start, end: index + version.length, value: Number.NaN, version };
}

function readPartOfYear(text: string, at: number): Quantity | undefined {
  // The first three quarters go by the month that they end in, as 1-9月 does.
  const quarters = execAt(chineseAt.firstThreeQuarters, text, at);
  if (quarters)
    return {
      kind: 'date',
      start: at - 1,
      end: at + quarters[0].length,
      value: Number.NaN,
      date: { month: 9 },
    };
  const half = execAt(chineseAt.halfYear, text, at);
  if (!half) return undefined;
  return {
    kind: 'ordinal',
    start: at - 1,
    end: at + 2,
    value: half[1] === chineseLinks.firstHalf ? 1 : 2,
    unit: 'half',
  };
}
