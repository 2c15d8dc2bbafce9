import { quantities } from '../figures/quantities.ts';
import { type Unit, unitOf } from '../figures/units.ts';
import { sameValue } from '../figures/values.ts';
import type { FieldSpec } from '../model/field.ts';
import type { Quantity } from '../model/quantity.ts';
import { wordsOfName } from '../request/field-prompt.ts';
import { keyOf } from './names.ts';

/** How the documents write a date such as 03/04/2026. */
export type DateOrder = 'day-first' | 'month-first';

/** A typed value, and for a number, money or a date the quantity that must be in its quote. */
export type Reading = { value: unknown; quantity?: Quantity } | { problem: string };

export const AMBIGUOUS = 'can be read with the day or the month first.';

const YES = /^(?:(?:yes|true)(?![\p{L}-])|(?:是的?|有|可以|允许)(?!\p{L}))/iu;
const NO = /^(?:(?:no|false)(?=$|\s*[,;:(—–-]|\.(?!\s*\d))|(?:否|不是?|无|没有|不可以|不允许)(?!\p{L}))/iu;
const QUOTED = /^(?:"([^"]+)"|“([^“”]+)”|'([^']+)'|「([^「」]+)」)$/;
/** A full stop that ends a line, and not an abbreviation such as "Ltd." or "S.A.". */
const FULL_STOP = /(?:。|(?<!\b[A-Z][A-Za-z]{0,3}|\.\p{L}?|\betc)\.)$/u;

/** A value without the quotes and full stop around it. */
export function bare(raw: string): string {
  const text = raw.replace(FULL_STOP, '');
  return QUOTED.exec(text)?.slice(1).find(Boolean) ?? text;
}

export function readBoolean(text: string): boolean | undefined {
  const plain = text.replace(/\.$/, '');
  if (/^(?:yes|true) ?(?:\/|or|and) ?(?:no|false)/i.test(plain)) return undefined;
  return YES.test(plain) || (NO.test(plain) ? false : undefined);
}

export function readValue(raw: string, spec: FieldSpec, order?: DateOrder): Reading {
  const text = bare(raw);
  switch (spec.type) {
    case 'boolean': {
      const value = readBoolean(text);
      return value === undefined ? { problem: 'is neither yes nor no.' } : { value };
    }
    case 'enum':
      return readChoice(text, spec.choices ?? []);
    case 'date':
      return readDate(text, spec, order);
    case 'number':
    case 'integer':
    case 'money':
      return readAmount(text, spec);
    default:
      return { value: spec.type === 'summary' ? raw : text };
  }
}

function readChoice(text: string, choices: (string | number)[]): Reading {
  // "A+" and "A-" have one key, so the exact spelling comes first.
  const exact = choices.filter((choice) => `${choice}`.toLowerCase() === text.toLowerCase());
  const key = /[+#-]$|\d[.,]\d/.test(text) ? undefined : keyOf(text.replace(/[(（][^(（]*$/, ''));
  const [value, other] = exact.length ? exact : choices.filter((choice) => key && keyOf(`${choice}`) === key);
  if (value === undefined || other !== undefined) return { problem: `is not one of ${choices.join(', ')}.` };
  return { value, quantity: typeof value === 'number' ? quantities(`${value}`)[0] : undefined };
}

export function inOrder(quantity: Quantity, order?: DateOrder): Quantity {
  const { date, ambiguous } = quantity;
  if (!ambiguous || !order) return quantity;
  const swapped = order === 'day-first' && { month: date?.day, day: date?.month };
  return { ...quantity, ambiguous: false, date: { ...date, ...swapped } };
}

function readDate(text: string, { asDate }: FieldSpec, order?: DateOrder): Reading {
  const dates = quantities(text).flatMap((each) => (each.date ? [inOrder(each, order)] : []));
  const [quantity] = dates;
  const { year, month, day } = quantity?.date ?? {};
  if (!quantity || !year || !month || !day) return { problem: 'is not a date with a year, month and day.' };
  if (dates.some((other) => !sameValue(other, quantity))) return { problem: 'is more than one date.' };
  if (quantity.ambiguous) return { problem: AMBIGUOUS };
  const date = new Date(Date.UTC(year, month - 1, day));
  if (date.getUTCDate() !== day || date.getUTCFullYear() !== year)
    return { problem: 'is not in the calendar.' };
  return { value: asDate ? date : date.toISOString().slice(0, 10), quantity };
}

/** The reader takes a bare 1850 for a year. Where an amount is wanted, it is a number. */
export function asNumber(quantity: Quantity): Quantity {
  return quantity.date && !quantity.date.month ? { ...quantity, kind: 'number', date: undefined } : quantity;
}

/** The reader takes "thirty (30)" for one number, and would take "thirty (60)" for one too. */
export function hidesNumber(text: string, { start, end, value }: Quantity): boolean {
  const [, inner] = /[(（]([^)）]+)/.exec(text.slice(start, end)) ?? [];
  return inner !== undefined && (quantities(inner)[0]?.value ?? value) !== value;
}

function readAmount(text: string, spec: FieldSpec): Reading {
  const all = quantities(text).map(asNumber);
  const firm = all.filter(({ loose }) => !loose);
  const [first, ...others] = firm.length ? firm : all;
  if (!first || Number.isNaN(first.value) || first.kind === 'time') return { problem: 'is not a number.' };
  if (hidesNumber(text, first) || others.some((other) => other.value !== first.value))
    return { problem: 'is more than one number.' };
  if (/^(?:not\b|不是)/i.test(text) && !first.bound) return { problem: 'says what the number is not.' };
  if (/^\D{0,4}[(（][^\p{L}]+[)）]$/u.test(text))
    return { problem: 'is in brackets, which may mean that it is negative.' };
  const { value, kind } = first;
  if (spec.type === 'money') {
    if (kind !== 'money' || first.unit === 'cent') return { problem: 'is not an amount with a currency.' };
    return { value: { amount: value, currency: first.unit }, quantity: first };
  }
  if (spec.type === 'integer' && !Number.isInteger(value)) return { problem: 'is not a whole number.' };
  if (Math.abs(value) > Number.MAX_SAFE_INTEGER)
    return { problem: 'has more digits than a number can keep.' };
  const [wanted, given] = [unitAskedFor(spec), unitOf(first.unit ?? '')];
  if (wanted && !given) return { value, quantity: { ...first, kind: wanted.kind, unit: wanted.name } };
  if (!wanted || !given || given.dimension !== wanted.dimension || given.size === wanted.size) {
    const isOtherCurrency = wanted?.kind === 'money' && given?.kind === 'money' && wanted !== given;
    return isOtherCurrency ? { problem: `is not in ${wanted.name}.` } : { value, quantity: first };
  }
  // Years are whole months and weeks whole days, but a month is no fixed number of days.
  const factor = Number((given.size / wanted.size).toPrecision(12));
  const isExact = Number.isInteger(factor) && ![given.name, wanted.name].includes('business day');
  return isExact && (kind !== 'duration' || given.name !== 'month')
    ? { value: value * factor, quantity: first }
    : { problem: `is not in the unit that was asked for: ${wanted.name}.` };
}

const IN_UNIT =
  /\bin ((?:business |working )?[a-z]+)\b|(?:单位[:：为]? ?|以)(\p{L}{1,4}?)(?:计|为单位|\P{L}|$)/iu;
const HAN_UNIT = /([天月年周]|小时|工作日)数$|[(（]([^()（）]{1,12})[)）]$/;

/** From "notice_days", "期限（月）" or "in months". A singular "day" or "year" is a point in time instead. */
function unitAskedFor({ name, description = '' }: FieldSpec): Unit | undefined {
  const words = wordsOfName(name);
  const last = /(?<!\bper |\b(?:in|of) the )(?:business |working )?\b[a-z]{2,}$/.exec(words)?.[0];
  const written = [HAN_UNIT.exec(name), IN_UNIT.exec(description)].map((match) => match?.[1] ?? match?.[2]);
  for (const spelling of [last, ...written]) {
    const unit = unitOf(spelling === '月' ? '个月' : (spelling ?? ''));
    if (unit && (unit.kind !== 'duration' || !/[a-rt-z]$/i.test(spelling ?? ''))) return unit;
  }
  return undefined;
}
