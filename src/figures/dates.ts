import { MONTH, MONTHS } from '../language/en/figures.ts';
import { once } from '../language/word-lists.ts';
import { type DateParts, execAt, type Quantity } from '../model/quantity.ts';
import { hanValue } from './numerals.ts';

const patterns = once(() => {
  const day = '(\\d\\d?)(?:st|nd|rd|th)?';
  const year = '(?:,?\\s+(?:of )?|,)(\\d{4})(?!\\d)';
  const han = '(\\d\\d?|[一二三四五六七八九十]{1,3})';
  return {
    dayFirst: new RegExp(
      `${day}(?:\\s+(?:day )?of\\s+|[\\s-]+)(${MONTH})\\b(?:\\.?(?:${year}|-(\\d{4})))?`,
      'iy',
    ),
    monthFirst: new RegExp(`(${MONTH})\\b(?:\\.?\\s+${day}\\b(?![,.:]\\d{2,3}\\b|%))?(?:\\.?${year})?`, 'iy'),
    han: new RegExp(
      `(?:(\\d{4}|[〇零○一二三四五六七八九]{4}) ?年度? ?)?(?:${han} ?月份?(?: ?${han} ?[日号])?)?`,
      'y',
    ),
  };
});
const YEAR_FIRST = /(\d{4})([-/.])(\d\d?)\2(\d\d?)(?!\d|\.\d)/y;
const YEAR_LAST = /(\d\d?)([-/.])(\d\d?)\2(\d{4}|(?<=\/)\d\d)(?!\d|\.\d)/y;
const TIME = /(\d\d?)(?::(\d\d)(?::\d\d)?(?!\d)(?: ?([ap])\.?m\b)?| ?([ap])\.?m\b)/iy;
const HAN_TIME =
  /(?<=(上午|早上|凌晨|下午|晚上))(\d\d?|[一二两三四五六七八九十]{1,2})[点时](?:(半)|(\d\d?)分?)?/y;
/** A month with no day or year is told from "May" the verb and "April" the name by the word before it. */
const BEFORE_MONTH =
  /(?<=\b(?:in|on|of|by|from|to|until|since|during|and|through|last|next|early|late|mid|each|every)[\s-])[A-Z]/y;

const monthOf = (name: string): number => MONTHS.indexOf(name.slice(0, 3).toLowerCase()) + 1;
const part = (written: string | undefined): number | undefined => (written ? hanValue(written) : undefined);

function dated(match: RegExpExecArray, date: DateParts, ambiguous = false): Quantity | undefined {
  const { year, month = 1, day = 1 } = date;
  if (!(month >= 1 && month <= 12 && day >= 1 && day <= 31)) return undefined;
  const value = date.month ? Number.NaN : (year as number);
  const end = match.index + match[0].trimEnd().length;
  return { kind: 'date', start: match.index, end, value, date, ...(ambiguous && { ambiguous }) };
}

/** A date or a time of day that starts with a digit or a Chinese numeral. */
export function readDate(text: string, at: number): Quantity | undefined {
  const han = execAt(patterns().han, text, at);
  if (han?.[0]) return dated(han, { year: part(han[1]), month: part(han[2]), day: part(han[3]) });
  const iso = execAt(YEAR_FIRST, text, at);
  if (iso) return dated(iso, { year: part(iso[1]), month: part(iso[3]), day: part(iso[4]) });
  const named = execAt(patterns().dayFirst, text, at);
  if (named && !(named[2] === 'may' && !named[3])) {
    return dated(named, {
      year: part(named[3] ?? named[4]),
      month: monthOf(named[2] as string),
      day: part(named[1]),
    });
  }
  const slashed = execAt(YEAR_LAST, text, at);
  if (!slashed) return readTime(text, at);
  const [first, second, written] = [slashed[1], slashed[3], slashed[4]].map(Number) as [
    number,
    number,
    number,
  ];
  const year = written < 100 ? written + (written < 70 ? 2000 : 1900) : written;
  if (first > 12) return dated(slashed, { year, month: second, day: first });
  return dated(slashed, { year, month: first, day: second }, second <= 12 && first !== second);
}

/** A date that starts with the name of a month. */
export function readMonth(text: string, at: number): Quantity | undefined {
  const match = execAt(patterns().monthFirst, text, at);
  if (!match) return undefined;
  const [, name = '', day, year] = match;
  if (!year && (day ? name === 'may' : !execAt(BEFORE_MONTH, text, at))) return undefined;
  return dated(match, { year: part(year), month: monthOf(name), day: part(day) });
}

function readTime(text: string, start: number): Quantity | undefined {
  const timed = (match: RegExpExecArray, hour: number, minute: number): Quantity | undefined =>
    hour <= 24 && minute < 60
      ? { kind: 'time', start, end: start + match[0].length, value: hour * 60 + minute }
      : undefined;
  const han = execAt(HAN_TIME, text, start);
  if (han)
    return timed(
      han,
      (hanValue(han[2] as string) % 12) + (/[下晚]/.test(han[1] as string) ? 12 : 0),
      han[3] ? 30 : Number(han[4] ?? 0),
    );
  const match = execAt(TIME, text, start);
  if (!match) return undefined;
  const half = (match[3] ?? match[4])?.toLowerCase();
  const hour = Number(match[1]);
  return timed(match, half ? (hour % 12) + (half === 'p' ? 12 : 0) : hour, Number(match[2] ?? 0));
}
