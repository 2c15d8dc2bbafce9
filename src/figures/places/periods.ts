import type { Span } from '../../model/geometry.ts';
import type { DateParts, Quantity } from '../../model/quantity.ts';

/** When a figure holds. Only the parts that the text gives. */
export interface Period extends DateParts {
  quarter?: number;
  half?: number;
  /** For columns with no date: `LATER` for "this year" or 本期, and `EARLIER` for "last year" or 上期. */
  order?: number;
}

export const [EARLIER, LATER] = [1, 2];

const PARTS = ['year', 'half', 'quarter', 'month', 'day', 'order'] as const;
/** What may lie between a quarter and its year: "Q3 2024", "third quarter of fiscal 2024". */
const SHORT_GAP = /^[\s'’]*(?:[a-z]{2,6} ){0,3}$/i;

export const isPeriod = ({ kind, unit }: Quantity): boolean =>
  kind === 'date' || (kind === 'ordinal' && unit !== undefined);

export const periodOf = ({ date, unit = '', value }: Quantity): Period => date ?? { [unit]: value };

/** The periods among the values of a text, with each quarter joined to its year. */
export function periodsIn(text: string, values: readonly Quantity[]): (Span & { period: Period })[] {
  const found: (Span & { period: Period })[] = [];
  for (const value of values.filter(isPeriod)) {
    const [last, period] = [found.at(-1), periodOf(value)];
    const completes = last && !PARTS.some((part) => last.period[part] && period[part]);
    if (last && completes && SHORT_GAP.test(text.slice(last.end, value.start)))
      Object.assign(last, { end: value.end, period: joined([last.period, period]) });
    else found.push({ start: value.start, end: value.end, period });
  }
  return found;
}

/** One period from several texts. The first to give a part decides it. */
export function joined(periods: readonly Period[]): Period {
  const whole: Period = {};
  for (const period of periods) for (const part of PARTS) if (period[part]) whole[part] ??= period[part];
  return whole;
}

const isQuarterAndHalf = (a: Period, b: Period): boolean =>
  Boolean(a.quarter && b.half && !a.half && !b.quarter);

export const clash = (a: Period, b: Period): boolean =>
  PARTS.some((part) => a[part] && b[part] && a[part] !== b[part]) ||
  isQuarterAndHalf(a, b) ||
  isQuarterAndHalf(b, a);
export const fits = (a: Period, b: Period): boolean =>
  !clash(a, b) && PARTS.some((part) => a[part] && b[part]);
/** Does `whole` give every part of `period`? */
export const covers = (whole: Period, period: Period): boolean =>
  PARTS.every((part) => !period[part] || period[part] === whole[part]);

/** A number that sorts periods by time. */
export function timeOf({ year = 0, half = 0, quarter = 0, month, day = 0, order = 0 }: Period): number {
  return year * 400 + (month ?? (quarter * 3 || half * 6 || 12)) * 32 + day + order;
}
