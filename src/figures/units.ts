import { convert, type Unit as LibraryUnit, MeasureKind } from 'convert';
import { conversions } from 'convert/conversions';
import { englishSharedMoney, englishUnits, LETTER_UNITS, NOT_UNITS } from '../language/en/units.ts';
import { once, wordsOf } from '../language/word-lists.ts';
import { chineseSharedMoney, chineseUnits } from '../language/zh/units.ts';
import type { Quantity } from '../model/quantity.ts';
import { isHan } from '../text/han.ts';

export interface MeasureUnit {
  name: string;
  kind: Quantity['kind'];
  /** Units of one dimension can be compared. `size` converts between them. */
  dimension: string;
  size: number;
}

const DAY = 86_400;
const MONTH = 30.4375 * DAY;

/** The library's measures that documents use, each with the unit of size 1. */
const MEASURES: [dimension: string, MeasureKind, LibraryUnit][] = [
  ['duration', MeasureKind.Time, 's'],
  ['length', MeasureKind.Length, 'm'],
  ['area', MeasureKind.Area, 'm²'],
  ['volume', MeasureKind.Volume, 'l'],
  ['mass', MeasureKind.Mass, 'g'],
  ['data', MeasureKind.Data, 'B'],
  ['power', MeasureKind.Power, 'W'],
  ['energy', MeasureKind.Energy, 'J'],
  ['frequency', MeasureKind.Frequency, 'Hz'],
  ['pressure', MeasureKind.Pressure, 'Pa'],
  ['temperature', MeasureKind.Temperature, 'K'],
];
const RARE_PREFIX = /^(?:square |cubic )?(?:peta(?!byte)|femto|pico|hecto(?!pascal)|deca|deci(?!liter))/;

/** What the library lacks, or has otherwise: in a contract, twelve months make a year exactly. */
const OWN_SIZES: Record<string, Record<string, number>> = {
  money: { cent: 0.01, penny: 0.01, fen: 0.01, jiao: 0.1 },
  percent: { '%': 1, 'percentage point': 1, '‰': 0.1, 'basis point': 0.01 },
  duration: { 'business day': 1.4 * DAY, month: MONTH, year: 12 * MONTH, decade: 120 * MONTH },
  speed: { 'km/h': 1, mph: 1.609344, 'm/s': 3.6 },
  voltage: { mV: 1e-3, V: 1, kV: 1e3 },
  current: { μA: 1e-6, mA: 1e-3, amp: 1 },
  mass: { jin: 500, koz: 28_349.523125 },
  bandwidth: { Mbps: 1, Gbps: 1000 },
  activity: { IU: 1 },
  calories: { kcal: 1 },
  charge: { mAh: 1, Ah: 1000 },
};

function unitIn(dimension: string, name: string, size: number): MeasureUnit {
  const isKind = dimension === 'money' || dimension === 'percent' || dimension === 'duration';
  return { name, kind: isKind ? dimension : 'measure', dimension, size };
}

const converted = (value: number, from: string, to: string): number =>
  convert(value, from as 'm').to(to as 'm');

/** `spelled` is what is read as a unit in a text. `named` also has "t" and "in", which are too often something else. */
const table = once(() => {
  const named = new Map<string, MeasureUnit>();
  const spelled = new Map<string, MeasureUnit>();
  const [refused, letters] = [new Set(wordsOf(NOT_UNITS)), wordsOf(LETTER_UNITS)];
  for (const [dimension, measure, base] of MEASURES) {
    for (const { names, symbols } of conversions.get(measure)?.units ?? []) {
      const [first] = names;
      if (!first || RARE_PREFIX.test(first) || (refused.has(first) && !symbols.length)) continue;
      const symbol = symbols.find(
        (each) => !/[ ⋅]/.test(each) && (each.length > 1 || dimension !== 'temperature'),
      );
      const name = dimension === 'duration' || !symbol || refused.has(symbol) ? first : symbol;
      const unit = unitIn(dimension, name, converted(1, first, base));
      named.set(name, unit);
      for (const spelling of [...names, ...symbols])
        if (
          !refused.has(spelling) &&
          !refused.has(spelling.replace(/(?<=...)s$/, '')) &&
          (spelling.length > 1 || letters.includes(spelling))
        )
          spelled.set(spelling, unit);
    }
  }
  for (const [dimension, sizes] of Object.entries(OWN_SIZES))
    for (const [name, size] of Object.entries(sizes)) named.set(name, unitIn(dimension, name, size));
  for (const [name, spellings] of [englishUnits, chineseUnits].flatMap((units) => Object.entries(units))) {
    // Whatever is left is a currency code.
    const unit = named.get(name) ?? unitIn('money', name, 1);
    named.set(name, unit);
    for (const spelling of spellings.split('|')) {
      spelled.set(spelling, unit);
      if (/[a-z]{2}$/.test(spelling)) spelled.set(`${spelling}s`, unit);
    }
  }
  return { named, spelled };
});

function spelledAs(written: string): MeasureUnit | undefined {
  const { spelled } = table();
  // Case tells Mb from MB, and G from g.
  return (
    spelled.get(written) ??
    (written.length > 1 ? spelled.get(written.toLowerCase().replace(/[\s-]/g, ' ')) : undefined)
  );
}

/** A unit by its name or any spelling. */
export const unitOf = (written: string): MeasureUnit | undefined =>
  table().named.get(written) ?? spelledAs(written);

/** A number with its unit after it, in the language of the text that it is shown beside. */
export function withUnitName(digits: string, unit: string, isChinese: boolean): string {
  const chinese = isChinese && chineseUnits[unit]?.split('|')[0];
  return chinese ? digits + chinese : `${digits} ${unit}`.trim();
}

/** The currencies that a sign or word may mean, when it is shared: "$", 元. */
export function currenciesOf(written: string): string[] | undefined {
  return (englishSharedMoney[written.toLowerCase()] ?? chineseSharedMoney[written])?.split(' ');
}

export function inUnit(value: number, from: MeasureUnit, to: MeasureUnit): number {
  return from.dimension === 'temperature'
    ? converted(value, from.name, to.name)
    : (value * from.size) / to.size;
}

/** What a value in one quantity's unit is multiplied by to be in the other's. */
export function factor(from: Pick<Quantity, 'unit'>, to: Pick<Quantity, 'unit'>): number {
  const [a, b] = [unitOf(from.unit ?? ''), unitOf(to.unit ?? '')];
  return a && b && a.dimension === b.dimension && a.dimension !== 'temperature' ? inUnit(1, a, b) : 1;
}

/** The length of the longest spelling, by its first two characters. It spares most lookups. */
const reach = once(() => {
  const lengths = new Map<string, number>();
  for (const spelling of table().spelled.keys()) {
    const start = spelling.slice(0, 2).toLowerCase();
    lengths.set(start, Math.max(lengths.get(start) ?? 0, spelling.length));
  }
  return lengths;
});

const goesOn = (code: number): boolean => ((code | 32) >= 97 && (code | 32) <= 122) || code === 0xb2;

/** The longest spelling of a unit at an offset. */
export function unitAt(text: string, at: number): { unit: MeasureUnit; written: string } | undefined {
  const isChinese = isHan(text.charCodeAt(at));
  const longest = reach().get(text.slice(at, at + 2).toLowerCase()) ?? 1;
  for (let end = Math.min(at + longest, text.length); end > at; end--) {
    if (!isChinese && goesOn(text.charCodeAt(end))) continue;
    const written = text.slice(at, end);
    const unit = spelledAs(written);
    if (unit) return { unit, written };
  }
  return undefined;
}
