import type { Span } from './geometry.ts';

export type Bound = 'at-least' | 'at-most' | 'over' | 'under' | 'about';

/** Whichever parts the text gives. Months count from 1. */
export interface DateParts {
  year?: number;
  month?: number;
  day?: number;
}

/** A value in a text. Its span holds the currency and the unit, but not a bound such as "at least". */
export interface Quantity extends Span {
  kind: 'number' | 'ordinal' | 'money' | 'percent' | 'duration' | 'measure' | 'date' | 'time' | 'version';
  /** In its unit, with any scale applied. Minutes from midnight for a time; NaN for a version or a whole date. */
  value: number;
  /** A currency code, or a singular name such as "day", "business day" or "km". */
  unit?: string;
  /** The place of its last written digit: 100,000 for "1.2 million". */
  step?: number;
  /** What its digits were multiplied by: 1,000,000 for "1.2 million". */
  scale?: number;
  /** What a shared sign such as "$" or 元 may mean. `unit` is the likeliest. */
  currencies?: string[];
  /** Written as "pounds", which is money unless it is compared with a weight. */
  mayBeWeight?: boolean;
  /** What a rate is counted by: "month", "kg", "share". */
  per?: string;
  /** What it is also counted by: the day of "mg/kg/day", the seat of "per seat per month". */
  alsoPer?: string;
  /** How many of `per` it is for: the 100 of "4 litres per 100 m²". */
  perCount?: number;
  /** For each end of a range, both ends. */
  range?: [low: number, high: number];
  /** Its value if the point groups thousands, as in "1.250 Euro". */
  grouped?: number;
  bound?: Bound;
  /** Where the words of a bound start, when they come first. */
  boundStart?: number;
  date?: DateParts;
  /** It spans two years, as 2023/24 does. `date` has the second. */
  straddles?: boolean;
  /** Day and month could be read the other way round, as in 03/04/2026. `date` has the month first. */
  ambiguous?: boolean;
  /** "8.0.1", for a version or a clause number. */
  version?: string;
  /** Often no count at all: "one of them", "first", 一个, "clause 7". */
  loose?: boolean;
  /** It tells where a fact is: "clause 7", "(2)". Such a value is also loose. */
  reference?: boolean;
}

export const ratesOf = ({ per, alsoPer }: Pick<Quantity, 'per' | 'alsoPer'>): string[] =>
  [per, alsoPer].filter((each) => each !== undefined);

export function execAt(pattern: RegExp, text: string, at: number): RegExpExecArray | null {
  pattern.lastIndex = at;
  return pattern.exec(text);
}

/** The same for every spelling of a value, whatever its unit. */
export function valueKey({ value, version, date }: Quantity): string {
  return version ?? (date?.month ? `${date.year ?? ''}-${date.month}-${date.day ?? ''}` : `${value}`);
}
