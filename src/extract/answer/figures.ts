import { tidy } from '../../figures/numerals.ts';
import { quantities } from '../../figures/quantities.ts';
import { sameValue } from '../../figures/values.ts';
import { matches } from '../../language/fields.ts';
import type { FieldSpec } from '../../model/field.ts';
import { type Phrase, phrase } from '../../model/messages/phrase.ts';
import type { Quantity } from '../../model/quantity.ts';
import { wordsOfName } from '../../request/field-prompt.ts';
import { about } from '../reason.ts';
import { askedUnit } from './asked-unit.ts';
import type { DateOrder, TypedValue, Unreadable } from './typed-value.ts';

/** From this year on, a year written with two digits is as likely to be of the last century. */
const EITHER_CENTURY = 2040;

export function inOrder(quantity: Quantity, order?: DateOrder): Quantity {
  const { date, ambiguous } = quantity;
  if (!ambiguous || !order) return quantity;
  const swapped = order === 'day-first' && { month: date?.day, day: date?.month };
  return { ...quantity, ambiguous: false, date: { ...date, ...swapped } };
}

/** Why a date, as it is written, does not name one day. */
export function ambiguityOf(
  { date, ambiguous }: Quantity,
  written: string,
  { name }: FieldSpec,
): Phrase | undefined {
  if (ambiguous) return phrase('extract.day-or-month', about(written));
  const isShort = date?.year !== undefined && /[-/. '’]\d\d$/.test(written) && !/\d{3}/.test(written);
  return isShort && ((date.year as number) >= EITHER_CENTURY || matches('birth', wordsOfName(name)))
    ? phrase('extract.no-century', about(written))
    : undefined;
}

export function readDate(text: string, spec: FieldSpec, order?: DateOrder): TypedValue | Unreadable {
  const dates = quantities(text).flatMap((each) => (each.date ? [inOrder(each, order)] : []));
  const [quantity] = dates;
  const { year, month, day } = quantity?.date ?? {};
  if (!quantity || !year || !month || !day) return { problem: phrase('extract.not-a-date', about(text)) };
  if (dates.some((other) => !sameValue(other, quantity)))
    return { problem: phrase('extract.several-dates', about(text)) };
  const problem = ambiguityOf(quantity, text.slice(quantity.start, quantity.end), spec);
  if (problem) return { problem };
  const date = new Date(Date.UTC(year, month - 1, day));
  if (date.getUTCDate() !== day || date.getUTCFullYear() !== year)
    return { problem: phrase('extract.no-such-day', about(text)) };
  return { type: 'date', value: spec.asDate ? date : date.toISOString().slice(0, 10), text, quantity };
}

/** A bare 1850 is read as a year. Where an amount is wanted, it is a number. */
export function asNumber(quantity: Quantity): Quantity {
  return quantity.date && !quantity.date.month ? { ...quantity, kind: 'number', date: undefined } : quantity;
}

/** An accountant's "(1,200)" or "$(1,200) million", with a minus sign. */
export const signed = (text: string): string =>
  text.replace(/^([^\s\d(（]{0,4}) ?[(（]([^\p{L}()（）]*\d[^\p{L}()（）]*)[)）]/u, '-$1$2');

export function readAmount(written: string, spec: FieldSpec): TypedValue | Unreadable {
  const { unit: wanted, scale = 1, spell } = askedUnit(spec);
  const shown = about(written);
  const figuresIn = (text: string): Quantity[] => {
    const all = quantities(text).map(asNumber);
    return all.some(({ loose }) => !loose) ? all.filter(({ loose }) => !loose) : all;
  };
  const plain = signed(written);
  const [given] = figuresIn(plain);
  const text = given ? spell(plain, given) : plain;
  const [quantity, ...others] = figuresIn(text);
  if (!quantity || Number.isNaN(quantity.value) || quantity.kind === 'time')
    return { problem: phrase('extract.not-a-number', shown) };
  if (others.some((other) => other.value !== quantity.value))
    return { problem: phrase('extract.several-numbers', shown) };
  if (matches('denial', text) && !quantity.bound) return { problem: phrase('extract.denied-number', shown) };
  if (quantity.grouped) return { problem: phrase('extract.point-or-thousands', shown) };
  if (Math.abs(quantity.value) > Number.MAX_SAFE_INTEGER)
    return { problem: phrase('extract.too-many-digits', shown) };
  const typed = { type: spec.type, text, quantity };
  if (spec.type === 'money')
    return quantity.kind === 'money' && quantity.unit !== 'cent'
      ? { ...typed, value: { amount: quantity.value, currency: quantity.unit } }
      : { problem: phrase('extract.no-currency', shown) };
  const factor = wanted ? wanted.per(quantity) : 1;
  if (!factor) return { problem: phrase('extract.other-unit', { ...shown, unit: wanted?.name ?? '' }) };
  const value = factor === scale ? quantity.value : tidy((quantity.value * factor) / scale);
  return spec.type === 'integer' && !Number.isInteger(value)
    ? { problem: phrase('extract.not-whole', shown) }
    : { ...typed, value };
}
