import type { DateParts, Quantity } from '../model/quantity.ts';
import { quantities } from './quantities.ts';
import { type Unit, unitOf } from './units.ts';

/**
 * How a stated value stands to a source's. `follows`: by rounding or a bound. `open`: neither shown nor excluded,
 * such as a month against 30 days. `unrelated`: not the same kind of thing.
 */
export type Agreement = 'same' | 'follows' | 'open' | 'differs' | 'unrelated';

/** How far "about" stretches, and how far a value may lie past "more than" and still be what was meant. */
const ABOUT = 0.1;
const PAST_BOUND = 0.35;
/** Months and days, or miles and kilometres, convert only roughly. */
const CONVERSION = 0.04;
const DOLLARS = ['USD', 'CAD', 'AUD', 'HKD', 'SGD'];

const equal = (a: number, b: number): boolean => Math.abs(a - b) <= Math.abs(b) * 1e-12;

export function compareValues(stated: Quantity, source: Quantity): Agreement {
  if (stated.date && source.date) return compareDates(stated, source);
  if (stated.version || source.version) return compareVersions(stated, source);
  if (stated.kind !== source.kind || !stated.unit !== !source.unit) {
    if (source.date?.day === stated.value && stated.kind === 'ordinal') return 'same';
    const bare = [stated, source].some((each) => !each.unit && each.kind !== 'time');
    if (!bare || Number.isNaN(stated.value + source.value)) return 'unrelated';
    const isOrder = stated.kind === 'ordinal' || source.kind === 'ordinal';
    if (equal(stated.value, source.value) && !(isOrder && source.loose && stated.loose)) return 'same';
    if ([stated, source].some(({ kind }) => kind === 'ordinal' || kind === 'time')) return 'unrelated';
    return compareAmounts(stated, source, source.value);
  }
  if (stated.unit === source.unit) return compareAmounts(stated, source, source.value);
  const [to, from] = [unitOf(stated.unit as string), unitOf(source.unit as string)] as [Unit, Unit];
  if (to.dimension !== from.dimension) return 'unrelated';
  if (to.kind === 'money' && to.size === from.size) {
    // "$" and "¥" each stand for several currencies. Another amount in another currency may be a conversion.
    const names = [to.name, from.name];
    const shareSign = names.includes('USD')
      ? names.every((name) => DOLLARS.includes(name))
      : names.sort().join() === 'CNY,JPY';
    if (!equal(stated.value, source.value)) return 'open';
    return shareSign ? 'follows' : 'differs';
  }
  const converted =
    to.dimension !== 'temperature'
      ? (source.value * from.size) / to.size
      : to.name === '°C'
        ? (source.value - 32) / 1.8
        : source.value * 1.8 + 32;
  const agreement = compareAmounts(stated, source, converted);
  if (agreement === 'same' || agreement === 'follows' || equal(stated.value, source.value)) return agreement;
  // Points measure a change, and a percentage may be the level.
  if (to.name.endsWith('point') !== from.name.endsWith('point')) return 'open';
  const slack = Math.max(converted * CONVERSION, to.dimension === 'temperature' ? 1 : 0);
  if (Math.abs(stated.value - converted) <= slack) return 'follows';
  return to.kind === 'duration' && Math.abs(stated.value - converted) <= converted * ABOUT
    ? 'open'
    : agreement;
}

function compareAmounts(stated: Quantity, source: Quantity, actual: number): Agreement {
  const { value, bound, step = 1 } = stated;
  if (equal(value, actual)) return 'same';
  // "Fell 5%" and "-5%".
  if (equal(value, -actual)) return 'open';
  const gap = Math.abs(value - actual) / Math.abs(actual);
  if (bound === 'over' || bound === 'under') {
    // Two limits are two rules, unless the stated one is the other rounded off.
    if (source.bound && source.bound !== 'about' && (gap > 0.15 || stated.kind === 'duration'))
      return 'differs';
    if (bound === 'over' ? actual > value : actual < value) return gap <= PAST_BOUND ? 'follows' : 'open';
  }
  const roundsToIt = Math.abs(value - actual) <= step / 2 + 1e-9;
  if (bound === 'about' && (roundsToIt || gap <= ABOUT)) return 'follows';
  if (roundsToIt) return gap <= 0.05 ? 'follows' : gap > ABOUT ? 'differs' : 'open';
  if (source.bound === 'about' && gap <= ABOUT / 2) return 'open';
  // A case that the source's words take in: a $60 order, for "orders over $50".
  if (!bound && source.bound === (value > actual ? 'over' : 'under')) return 'open';
  // The source is the one that rounds: "1.2 million" for 1,234,567.
  return Math.abs(value - actual) < (source.step ?? 1) / 2 && gap <= 0.05 ? 'open' : 'differs';
}

function readings({ date = {}, ambiguous }: Quantity): DateParts[] {
  return ambiguous ? [date, { year: date.year, month: date.day, day: date.month }] : [date];
}

function compareDates(stated: Quantity, source: Quantity): Agreement {
  let best: Agreement = 'differs';
  for (const a of readings(stated)) {
    for (const b of readings(source)) {
      const given = (['year', 'month', 'day'] as const).filter((part) => a[part] !== undefined);
      const shared = given.filter((part) => b[part] !== undefined);
      if (!shared.length) return 'unrelated';
      if (shared.some((part) => a[part] !== b[part])) continue;
      if (shared.length === given.length) return 'same';
      best = 'open';
    }
  }
  return best;
}

function compareVersions(stated: Quantity, source: Quantity): Agreement {
  const [a, b] = [stated, source].map((each) =>
    each.kind === 'number'
      ? each.value.toFixed(Math.min(9, Math.max(0, Math.round(-Math.log10(each.step ?? 1)))))
      : each.version,
  );
  if (!a || !b) return 'unrelated';
  if (a.replace(/(\.0)+$/, '') === b.replace(/(\.0)+$/, '')) return 'same';
  return b.startsWith(`${a}.`) ? 'follows' : a.startsWith(`${b}.`) ? 'open' : 'differs';
}

/** Is it the same value, with no rounding? A bare number equals that number in any unit. */
export function sameValue(stated: Quantity, source: Quantity): boolean {
  return compareValues(stated, source) === 'same';
}

/**
 * Does a text hold a value, however either is spelled? A value with quantities needs each of them, so "900" is in
 * "$900.00" but not in "1,900". Any other value is looked for as whole words, apart from case and layout.
 */
export function holdsValue(text: string, value: string): boolean {
  const wanted = quantities(value).filter((each) => !each.loose);
  const held = quantities(text);
  if (wanted.length) return wanted.every((each) => held.some((other) => sameValue(each, other)));
  const plain = (written: string): string =>
    ` ${written
      .normalize('NFKC')
      .toLowerCase()
      .replace(/\p{sc=Han}/gu, ' $& ')
      .replace(/[^\p{L}\p{N}]+/gu, ' ')
      .trim()} `;
  return plain(value).trim() !== '' && plain(text).includes(plain(value));
}
