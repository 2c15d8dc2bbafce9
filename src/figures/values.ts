import { type DateParts, type Quantity, ratesOf } from '../model/quantity.ts';
import { quantities } from './quantities.ts';
import { dimensionOfRate } from './reading/qualifiers.ts';
import { inUnit, type MeasureUnit, unitOf } from './units.ts';

/**
 * How a stated value stands to a source's. `follows`: by rounding or a bound. `open`: neither shown nor excluded,
 * such as a month against 30 days. `unrelated`: not the same kind of thing.
 */
export type ValueMatch = 'same' | 'follows' | 'open' | 'differs' | 'unrelated';

/** How far "about" stretches at most, and how far a value may lie past "more than" and still be what was meant. */
const ABOUT = 0.1;
const PAST_BOUND = 0.35;
/** Months and days, or the two sizes of a megabyte, convert only roughly. */
const ROUGH_CONVERSION = 0.04;

export const agrees = (match: ValueMatch): boolean => match === 'same' || match === 'follows';

export const rescaled = (quantity: Quantity, by: number): Quantity => ({
  ...quantity,
  value: quantity.value * by,
  step: (quantity.step ?? 1) * by,
});

export const equal = (a: number, b: number): boolean => Math.abs(a - b) <= Math.abs(b) * 1e-12;

/** The place of the last digit that is not a closing zero: 100 for "4,500". */
export function roundness({ value, step = 1 }: Quantity): number {
  let place = step;
  if (step >= 1)
    while (value && place < 1e15 && Math.round(value / step) % ((place / step) * 10) === 0) place *= 10;
  return place;
}

/** Are they counted by different things, as "a month" and "a year" are? */
export function ratesDiffer(a: Quantity, b: Quantity): boolean {
  if (a.per === b.per && a.alsoPer === b.alsoPer) return false;
  const [first, second] = [ratesOf(a), ratesOf(b)];
  // "5 mg/kg" is never "5 mg", but "$900 a month" is often just "$900".
  const isByWeight = (rates: string[]): boolean => rates.some((per) => dimensionOfRate(per) === 'mass');
  if (a.kind === 'measure' && !a.perCount && !b.perCount && isByWeight(first) !== isByWeight(second))
    return true;
  return first.some((per) => {
    const dimension = dimensionOfRate(per);
    return dimension && second.some((other) => other !== per && dimensionOfRate(other) === dimension);
  });
}

function mayShareCurrency(a: Quantity, b: Quantity): boolean {
  const others = b.currencies ?? [b.unit];
  return (a.currencies ?? [a.unit]).some((each) => others.includes(each));
}

const asWeight = (quantity: Quantity, other: Quantity): Quantity =>
  quantity.mayBeWeight && unitOf(other.unit ?? '')?.dimension === 'mass'
    ? { ...quantity, kind: 'measure', unit: 'lb' }
    : quantity;

export function compareValues(stated: Quantity, source: Quantity): ValueMatch {
  // 3.6 for every 10 shares is 0.36 a share.
  const by = stated.per && stated.per === source.per ? (stated.perCount ?? 1) / (source.perCount ?? 1) : 1;
  const actual = by === 1 ? source : rescaled(source, by);
  const match = compareWithoutRates(asWeight(stated, source), asWeight(actual, stated));
  if (match === 'unrelated' || !ratesDiffer(stated, source)) return match;
  // $900 a month and $10,800 a year may be the same rate.
  return match === 'same' ? 'differs' : 'open';
}

function compareWithoutRates(stated: Quantity, source: Quantity): ValueMatch {
  if (stated.date && source.date) return compareDates(stated, source);
  if (stated.version || source.version) return compareVersions(stated, source);
  if (stated.kind !== source.kind || !stated.unit !== !source.unit) return compareKinds(stated, source);
  if (stated.unit === source.unit) return compareAmounts(stated, source, source.value);
  const [to, from] = [unitOf(stated.unit as string), unitOf(source.unit as string)];
  if (!to || !from || to.dimension !== from.dimension) return 'unrelated';
  if (to.kind === 'money' && to.size === from.size) {
    const match = compareAmounts(stated, source, source.value);
    if (mayShareCurrency(stated, source)) return match;
    // Another amount in another currency may be a conversion.
    return agrees(match) && (match === 'same' || stated.step === roundness(stated)) ? 'differs' : 'open';
  }
  // Points measure a change, and a percentage may be the level.
  if (isPoints(to) !== isPoints(from)) return equal(stated.value, source.value) ? 'differs' : 'open';
  const converted = inUnit(source.value, from, to);
  const match = compareAmounts(stated, source, converted);
  if (match === 'same' || match === 'follows' || equal(stated.value, source.value)) return match;
  const gap = Math.abs(stated.value - converted);
  const isRough = to.dimension === 'duration' || to.dimension === 'data';
  if (gap <= Math.abs(converted) * ROUGH_CONVERSION)
    return isRough || gap <= roundness(stated) / 2 ? 'follows' : 'open';
  return to.kind === 'duration' && gap <= converted * ABOUT ? 'open' : match;
}

export const isPoints = ({ name }: Pick<MeasureUnit, 'name'>): boolean => name.endsWith('point');

/** A bare number may stand for that number in any unit. */
function compareKinds(stated: Quantity, source: Quantity): ValueMatch {
  const both = [stated, source];
  if (
    both.some(({ kind }) => kind === 'ordinal') &&
    (source.date?.day === stated.value || stated.date?.day === source.value)
  )
    return 'same';
  const bare = both.some((each) => !each.unit && each.kind !== 'time');
  if (!bare || Number.isNaN(stated.value + source.value)) return 'unrelated';
  const isOrder = both.some(({ kind }) => kind === 'ordinal');
  if (equal(stated.value, source.value) && !(isOrder && source.loose && stated.loose)) return 'same';
  if (both.some(({ kind }) => kind === 'ordinal' || kind === 'time' || kind === 'date')) return 'unrelated';
  // "Over 64" is not shown by "90 minutes".
  if (stated.bound && both.some(({ kind }) => kind === 'duration')) return 'unrelated';
  // 0.4 is 40%, and three times is 300%.
  if (stated.unit === '%' && source.value < 5 && equal(stated.value, source.value * 100)) return 'follows';
  if (source.unit === '%' && source.value > 100 && equal(source.value, stated.value * 100)) return 'follows';
  return compareAmounts(stated, source, source.value);
}

/** "Over 1,000" only rounds "over 1,050". "Over 60" for "over 65", or "below 30°C" for "below 28°C", misstates a rule. */
const roundsBound = (stated: Quantity, distance: number, gap: number): boolean =>
  gap <= 0.15 &&
  distance < roundness(stated) &&
  (stated.kind === 'percent' || (stated.kind !== 'duration' && stated.value >= 100));

function compareAmounts(stated: Quantity, source: Quantity, actual: number): ValueMatch {
  const { value, bound, step = 1 } = stated;
  if (equal(value, actual)) return 'same';
  if (stated.kind === 'time' || stated.kind === 'ordinal') return 'differs';
  if (value === source.grouped || stated.grouped === actual) return 'follows';
  // "Fell 5%" and "-5%".
  if (equal(value, -actual)) return 'open';
  const distance = Math.abs(value - actual);
  const gap = distance / Math.abs(actual);
  if (bound === 'over' || bound === 'under') {
    if (source.bound && source.bound !== 'about' && !roundsBound(stated, distance, gap)) return 'differs';
    if (bound === 'over' ? actual > value : actual < value) return gap <= PAST_BOUND ? 'follows' : 'open';
  }
  const roundsToIt = distance <= (step / 2) * (1 + 1e-9);
  if (bound === 'about' && (roundsToIt || (gap <= ABOUT && distance <= roundness(stated)))) return 'follows';
  if (roundsToIt) return gap <= 0.05 ? 'follows' : gap > ABOUT && !stated.scale ? 'differs' : 'open';
  if (bound === 'about' && gap <= ABOUT) return 'open';
  if (source.bound === 'about' && gap <= ABOUT / 2) return 'open';
  // A large amount may be rounded to its zeros, or cut short.
  if (Math.abs(value) >= 1e5 && gap <= 0.05 && distance < Math.max(step, roundness(stated) / 2))
    return 'open';
  // The source is the one that rounds: "1.2 million" for 1,234,567.
  return distance < (source.step ?? 1) / 2 && gap <= 0.05 ? 'open' : 'differs';
}

function readings({ date = {}, ambiguous, straddles }: Quantity): DateParts[] {
  if (straddles) return [date, { year: (date.year as number) - 1 }];
  return ambiguous ? [date, { year: date.year, month: date.day, day: date.month }] : [date];
}

function compareDates(stated: Quantity, source: Quantity): ValueMatch {
  if (stated.straddles && source.straddles) return stated.value === source.value ? 'same' : 'differs';
  let best: ValueMatch = 'differs';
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

function compareVersions(stated: Quantity, source: Quantity): ValueMatch {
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

export const isInside = (value: number, [low, high]: readonly [number, number]): boolean =>
  value >= low && value <= high;
