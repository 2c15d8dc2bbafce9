import { englishAt, MONTHS } from '../../language/en/figures.ts';
import { chineseAt, ERAS } from '../../language/zh/figures.ts';
import { type DateParts, execAt, type Quantity } from '../../model/quantity.ts';
import { matchesAt } from '../../text/sentences.ts';
import { hanValue } from '../numerals.ts';

const YEAR_FIRST = /(\d{4})([-/.])(\d\d?)\2(\d\d?)(?!\d|\.\d)/y;
const YEAR_LAST = /(\d\d?)([-/.])(\d\d?)\2(\d{4}|(?<=\/)\d\d)(?!\d|\.\d)/y;
/** In lower case, this month is a verb. */
const MAY = MONTHS[4];

const monthOf = (name: string): number => MONTHS.indexOf(name.slice(0, 3).toLowerCase()) + 1;
const part = (written: string | undefined): number | undefined => (written ? hanValue(written) : undefined);

function fullYear(written: string | undefined): number | undefined {
  const year = part(written);
  return year === undefined || year >= 100 ? year : year + (year < 70 ? 2000 : 1900);
}

function dated(match: RegExpExecArray, date: DateParts, ambiguous = false): Quantity | undefined {
  const { year, month = 1, day = 1 } = date;
  if (!(month >= 1 && month <= 12 && day >= 1 && day <= 31)) return undefined;
  const value = date.month || date.day ? Number.NaN : (year as number);
  const end = match.index + match[0].trimEnd().length;
  return { kind: 'date', start: match.index, end, value, date, ...(ambiguous && { ambiguous }) };
}

function readHanDate(text: string, at: number): Quantity | undefined {
  const monthly = execAt(chineseAt.dayOfMonth, text, at);
  if (monthly) return dated(monthly, { day: part(monthly[1]) });
  const match = execAt(chineseAt.date, text, at);
  if (!match?.[0]) return undefined;
  let year = part(match[1]);
  // A short year with no era named is Taiwan's.
  if (year && year < 1000) year += ERAS[execAt(chineseAt.era, text, at)?.[1] ?? ''] ?? 1911;
  return dated(match, { year, month: part(match[2]), day: part(match[3]) });
}

/** A date or a time of day that starts with a digit or a Chinese numeral. */
export function readDate(text: string, at: number): Quantity | undefined {
  const han = readHanDate(text, at);
  if (han) return han;
  const iso = execAt(YEAR_FIRST, text, at);
  if (iso) return dated(iso, { year: part(iso[1]), month: part(iso[3]), day: part(iso[4]) });
  const named = execAt(englishAt.dayFirst, text, at);
  if (named && !(named[2] === MAY && !named[3]))
    return dated(named, {
      year: fullYear(named[3] ?? named[4]),
      month: monthOf(named[2] as string),
      day: part(named[1]),
    });
  const slashed = execAt(YEAR_LAST, text, at);
  if (!slashed) return readTime(text, at);
  const [first, second, year] = [Number(slashed[1]), Number(slashed[3]), fullYear(slashed[4])];
  if (first > 12) return dated(slashed, { year, month: second, day: first });
  return dated(slashed, { year, month: first, day: second }, second <= 12 && first !== second);
}

/** FY24, FY2023-24 or 2023/24. A fiscal year goes by the year that it ends in. */
export function readFiscalYear(text: string, at: number): Quantity | undefined {
  const match = execAt(englishAt.fiscalYear, text, at);
  if (!match) return undefined;
  const [first, second] = [fullYear(match[1] ?? match[3]) as number, match[2] ?? match[4]];
  if (second && Number(second) % 100 !== (first + 1) % 100) return undefined;
  const year = second ? first + 1 : first;
  const start = at - (execAt(englishAt.yearPrefix, text, at)?.[1]?.length ?? 0);
  return {
    kind: 'date',
    start,
    end: at + match[0].length,
    value: year,
    date: { year },
    ...(second && { straddles: true }),
  };
}

/** A date that starts with the name of a month. */
export function readMonth(text: string, at: number): Quantity | undefined {
  const match = execAt(englishAt.monthFirst, text, at);
  if (!match) return undefined;
  const [written, name = '', day, year] = match;
  const isAlone = written.length === text.length && name !== MAY;
  if (!year && (day ? name === MAY : !isAlone && !matchesAt(englishAt.afterPreposition, text, at)))
    return undefined;
  return dated(match, { year: part(year), month: monthOf(name), day: part(day) });
}

function readTime(text: string, start: number): Quantity | undefined {
  const timed = (match: RegExpExecArray, hour: number, minute: number): Quantity | undefined =>
    hour <= 24 && minute < 60
      ? { kind: 'time', start, end: start + match[0].length, value: hour * 60 + minute }
      : undefined;
  const han = execAt(chineseAt.time, text, start);
  if (han)
    return timed(
      han,
      han[2] ? (hanValue(han[3] as string) % 12) + 12 : hanValue(han[3] as string),
      han[4] ? 30 : (part(han[5] ?? han[6]) ?? 0),
    );
  const match = execAt(englishAt.time, text, start);
  if (!match) return undefined;
  const half = (match[3] ?? match[4])?.toLowerCase();
  const hour = Number(match[1]);
  return timed(match, half ? (hour % 12) + (half === 'p' ? 12 : 0) : hour, Number(match[2] ?? 0));
}

/** One date that can only be day first, such as 25/04/2027, settles the order for the others in its text. */
export function settleDayOrder(text: string, found: Quantity[]): void {
  const sure = found.find(({ date, start }) => (date?.day ?? 0) > 12 && matchesAt(YEAR_LAST, text, start));
  if (!sure) return;
  const isDayFirst = Number.parseInt(text.slice(sure.start, sure.end), 10) > 12;
  for (const each of found) {
    if (!each.ambiguous || !each.date) continue;
    if (isDayFirst) each.date = { year: each.date.year, month: each.date.day, day: each.date.month };
    each.ambiguous = undefined;
  }
}
