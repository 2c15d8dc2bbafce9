import { MONTH_NAMES } from '../../language/en/figures.ts';
import { says } from '../../language/figure-cues.ts';
import type { DateParts, Quantity } from '../../model/quantity.ts';
import { hasHan } from '../../text/han.ts';
import type { Figure } from '../places/figure.ts';
import { factor, withUnitName } from '../units.ts';
import type { Fit, Sum } from './sum.ts';
import { pairsOf, type SumTask } from './terms.ts';

const DAY = 86_400_000;
const MONTHS_IN: Record<string, number> = { month: 1, year: 12, decade: 120 };
const DAYS_IN: Record<string, number> = { day: 1, week: 7 };
/** For dates that give no year. It is no leap year. */
const ANY_YEAR = 2001;
const MOST_OF_A_KIND = 4;

const dayNumber = ({ year, month = 1, day = 1 }: DateParts, lent = ANY_YEAR): number =>
  Date.UTC(year ?? lent, month - 1, day) / DAY;

function dateOfDay(day: number): Required<DateParts> {
  const date = new Date(day * DAY);
  return { year: date.getUTCFullYear(), month: date.getUTCMonth() + 1, day: date.getUTCDate() };
}

/** The day that lies a term after another, or before it. A month after 31 January is the last of February. */
function shifted(from: number, { value, unit = '' }: Quantity, sign: number): number {
  const months = (MONTHS_IN[unit] ?? Number.NaN) * value * sign;
  if (Number.isInteger(months)) {
    const { year, month, day } = dateOfDay(from);
    return Math.min(
      dayNumber({ year, month: month + months, day }),
      dayNumber({ year, month: month + months + 1, day: 0 }),
    );
  }
  if (unit !== 'business day' || value > 1000) return from + (DAYS_IN[unit] ?? Number.NaN) * value * sign;
  let day = from;
  for (let left = value; left > 0; ) {
    day += sign;
    if (new Date(day * DAY).getUTCDay() % 6) left--;
  }
  return day;
}

function written(day: number, { written: like, quantity: { date = {} } }: Figure): string {
  const parts = dateOfDay(day);
  if (hasHan(like) || !/[a-z]/i.test(like))
    return [parts.year, date.month && parts.month, date.day && parts.day]
      .filter(Boolean)
      .map((part) => `${part}`.padStart(2, '0'))
      .join('-');
  return [date.day && parts.day, date.month && MONTH_NAMES[parts.month - 1], date.year && parts.year]
    .filter(Boolean)
    .join(' ');
}

function distinctTerms(task: SumTask, isWanted: (quantity: Quantity) => boolean): Figure[] {
  const all = [
    ...task.own,
    ...task.context.inQuestion(),
    ...task.sources.filter(({ cited }) => cited),
  ].filter(({ quantity }) => isWanted(quantity));
  const keyOf = ({ quantity }: Figure): string =>
    JSON.stringify([quantity.date ?? quantity.value, quantity.unit]);
  return all
    .filter((each, at) => at < 50 && all.findIndex((other) => keyOf(other) === keyOf(each)) === at)
    .slice(0, MOST_OF_A_KIND);
}

/** A date and a term give another date. */
export function laterDates(task: SumTask): Sum[] {
  const { stated } = task;
  const claimed = stated.quantity.date;
  if (!claimed) return [];
  const starts = distinctTerms(
    task,
    ({ date, ambiguous }) =>
      date !== undefined &&
      !ambiguous &&
      (claimed.day
        ? Boolean(date.day && date.month)
        : claimed.month
          ? Boolean(date.month)
          : Boolean(date.year)),
  );
  const terms = distinctTerms(
    task,
    ({ kind, unit = '' }) =>
      kind === 'duration' &&
      (claimed.day ? true : unit === 'year' || (unit === 'month' && Boolean(claimed.month))),
  );
  const text = stated.sentence?.text ?? '';
  const sumOf = (start: Figure, steps: [Figure, number][]): Sum[] => {
    const from = dayNumber(start.quantity.date ?? {}, claimed.year);
    const day = steps.reduce((at, [term, sign]) => shifted(at, term.quantity, sign), from);
    if (Number.isNaN(day) || Math.abs(day) > 1e6) return [];
    // A term may count its first day.
    const isMatch = (at: number): boolean =>
      (['year', 'month', 'day'] as const).every(
        (part) => !claimed[part] || claimed[part] === dateOfDay(at)[part],
      );
    const isInclusive =
      !isMatch(day) && start.quantity.date?.day !== undefined && steps[0]?.[1] === 1 && isMatch(day - 1);
    const gap = Math.abs(dayNumber(claimed, dateOfDay(day).year) - day);
    const fit: Fit =
      isMatch(day) || isInclusive
        ? 'right'
        : gap <= (claimed.day ? 1 : 31) ||
            (steps.some(([term]) => term.quantity.unit === 'business day') && gap <= 7)
          ? 'near'
          : 'wrong';
    return [
      {
        terms: [start, ...steps.map(([term]) => term)],
        formula: `$1${steps.map(([, sign], at) => ` ${sign > 0 ? '+' : '−'} $${at + 2}`).join('')}${isInclusive ? ` − ${withUnitName('1', 'day', hasHan(text))}` : ''}`,
        compute: () => day,
        date: { written: written(isInclusive ? day - 1 : day, stated), fit },
        isCertain:
          starts.length === 1 &&
          terms.length === 1 &&
          claimed.day !== undefined &&
          (!task.sources.includes(start) || says('deadline', stated.phrase)),
      },
    ];
  };
  const signsOf = (term: Figure): number[] =>
    says('earlier', `${text} ${term.phrase}`) ? (says('beforeTerm', term.phrase) ? [-1] : [1, -1]) : [1];
  return starts.flatMap((start) => [
    ...terms.flatMap((term) => signsOf(term).flatMap((sign) => sumOf(start, [[term, sign]]))),
    ...terms.flatMap((a) =>
      terms
        .filter((b) => a !== b)
        .flatMap((b) =>
          signsOf(b).flatMap((sign) =>
            sumOf(start, [
              [a, 1],
              [b, sign],
            ]),
          ),
        ),
    ),
  ]);
}

/** The time from one date, or one time of day, to another. */
export function timeSpans(task: SumTask): Sum[] {
  const { quantity } = task.stated;
  if (quantity.kind !== 'duration') return [];
  const lengthOf = ({ date, value }: Quantity): number => {
    if (!date) return value * factor({ unit: 'minute' }, quantity);
    const months = MONTHS_IN[quantity.unit ?? ''];
    if (!months) return date.day ? dayNumber(date) * factor({ unit: 'day' }, quantity) : Number.NaN;
    return date.month || months > 1
      ? ((date.year ?? ANY_YEAR) * 12 + (date.month ?? 1) + (date.day ?? 1) / 31) / months
      : Number.NaN;
  };
  const moments = [
    distinctTerms(task, ({ date }) => date !== undefined),
    distinctTerms(task, ({ kind }) => kind === 'time'),
  ];
  return moments.flatMap(pairsOf).flatMap(([a, b]): Sum[] => {
    const length = lengthOf(a.quantity) - lengthOf(b.quantity);
    const isWhole =
      Math.abs(Math.abs(length) - quantity.value) <= quantity.value * 0.05 ||
      quantity.bound !== undefined ||
      task.own.includes(a);
    return length && isWhole
      ? [{ terms: length > 0 ? [a, b] : [b, a], formula: '$1 − $2', compute: () => Math.abs(length) }]
      : [];
  });
}
