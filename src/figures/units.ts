import { once } from '../language/word-lists.ts';
import type { Quantity } from '../model/quantity.ts';

export interface Unit {
  name: string;
  kind: Quantity['kind'];
  /** Units of one dimension can be compared. `size` converts between them. */
  dimension: string;
  size: number;
}

const DAY = 86_400;
const MONTH = 30.4375 * DAY;

/** By dimension: each unit's name, size and spellings. A plural "s" is understood. */
const UNITS: Record<string, [string, number, string][]> = {
  money: [
    ['USD', 1, '$|us$|usd|dollar|us dollar|u.s. dollar|美元|美金'],
    ['cent', 0.01, 'cent|美分'],
    ['EUR', 1, '€|eur|euro|欧元'],
    ['GBP', 1, '£|gbp|pound|pounds sterling|英镑'],
    ['CNY', 1, '¥|rmb|cny|yuan|renminbi|人民币|元|圆|元人民币|块钱|块'],
    ['JPY', 1, 'jpy|yen|日元'],
    ['HKD', 1, 'hk$|hkd|hong kong dollar|港元|港币'],
    ['CAD', 1, 'c$|ca$|cad|canadian dollar|加元'],
    ['AUD', 1, 'a$|au$|aud|australian dollar|澳元'],
    ['SGD', 1, 's$|sgd|singapore dollar'],
    ['CHF', 1, 'chf|swiss franc|瑞士法郎'],
    ['INR', 1, '₹|inr|rupee|卢比'],
    ['KRW', 1, '₩|krw|韩元'],
  ],
  percent: [
    ['%', 1, '%|percent|per cent|pct'],
    ['percentage point', 1, 'percentage point|个百分点'],
    ['‰', 0.1, '‰'],
    ['basis point', 0.01, 'basis point|bp|个基点'],
  ],
  duration: [
    ['millisecond', 0.001, 'ms|millisecond|毫秒'],
    ['second', 1, 'second|sec|s|秒|秒钟'],
    ['minute', 60, 'minute|min|分钟'],
    ['hour', 3600, 'hour|hr|h|小时|个小时'],
    ['day', DAY, 'day|calendar day|consecutive day|天|日|个自然日|个日历日|自然日'],
    ['business day', 1.4 * DAY, 'business day|working day|workday|个工作日|工作日'],
    ['week', 7 * DAY, 'week|周|星期|个星期'],
    ['month', MONTH, 'month|calendar month|consecutive month|个月'],
    ['year', 12 * MONTH, 'year|yr|calendar year|年|周年|岁|周岁'],
    ['decade', 120 * MONTH, 'decade'],
  ],
  length: [
    ['mm', 0.001, 'mm|millimeter|millimetre|毫米'],
    ['cm', 0.01, 'cm|centimeter|centimetre|厘米'],
    ['m', 1, 'm|meter|metre|米'],
    ['km', 1000, 'km|kilometer|kilometre|公里|千米'],
    ['inch', 0.0254, 'inch|inches|英寸'],
    ['foot', 0.3048, 'ft|foot|feet|英尺'],
    ['mile', 1609.344, 'mi|mile|英里'],
  ],
  area: [
    ['m²', 1, 'm²|m2|㎡|sqm|sq m|square meter|square metre|平方米|平米'],
    ['km²', 1e6, 'km²|km2|square kilometer|square kilometre|平方公里'],
    ['ft²', 0.092903, 'sq ft|square feet|square foot|平方英尺'],
    ['mi²', 2_589_988, 'sq mi|square mile'],
    ['hectare', 1e4, 'hectare|公顷'],
    ['acre', 4046.86, 'acre|英亩'],
  ],
  mass: [
    ['mg', 0.001, 'mg|milligram|毫克'],
    ['g', 1, 'g|gram|克'],
    ['kg', 1000, 'kg|kilogram|kilo|公斤|千克'],
    ['tonne', 1e6, 'tonne|ton|metric ton|吨'],
    ['lb', 453.592, 'lb|磅'],
  ],
  volume: [
    ['ml', 0.001, 'ml|milliliter|millilitre|毫升'],
    ['litre', 1, 'liter|litre|升'],
  ],
  data: [
    ['KB', 1e3, 'kb|kib|kilobyte'],
    ['MB', 1e6, 'mb|mib|megabyte'],
    ['GB', 1e9, 'gb|gib|gigabyte'],
    ['TB', 1e12, 'tb|tib|terabyte'],
  ],
  speed: [
    ['km/h', 1, 'km/h|kph|kilometers per hour|kilometres per hour'],
    ['mph', 1.609344, 'mph|miles per hour'],
  ],
  power: [
    ['kW', 1, 'kw|kilowatt|千瓦'],
    ['MW', 1000, 'mw|megawatt|兆瓦'],
  ],
  temperature: [
    ['°C', 1, '°c|° c|℃|degrees celsius|摄氏度'],
    ['°F', 1, '°f|° f|℉|degrees fahrenheit|华氏度'],
  ],
};

const table = once(() => {
  const units = new Map<string, Unit>();
  for (const [dimension, rows] of Object.entries(UNITS)) {
    const kind =
      dimension === 'money' || dimension === 'percent' || dimension === 'duration' ? dimension : 'measure';
    for (const [name, size, spellings] of rows) {
      const unit: Unit = { name, kind, dimension, size };
      units.set(name, unit);
      for (const spelling of spellings.split('|')) {
        units.set(spelling, unit);
        if (/[a-z]{2}$/.test(spelling)) units.set(`${spelling}s`, unit);
      }
    }
  }
  return units;
});

/** A unit by its name or any spelling. */
export function unitOf(written: string): Unit | undefined {
  const units = table();
  return units.get(written) ?? units.get(written.toLowerCase().replace(/[\s-]/g, ' '));
}

/** The length of the longest spelling, by its first two characters. It spares most lookups. */
const reach = once(() => {
  const lengths = new Map<string, number>();
  for (const spelling of table().keys()) {
    const start = spelling.slice(0, 2);
    lengths.set(start, Math.max(lengths.get(start) ?? 0, spelling.length));
  }
  return lengths;
});

const goesOn = (code: number): boolean => ((code | 32) >= 97 && (code | 32) <= 122) || code === 0xb2;

/** The longest spelling of a unit at an offset. */
export function unitAt(text: string, at: number): { unit: Unit; written: string } | undefined {
  const isHan = text.charCodeAt(at) >= 0x3400;
  const longest = reach().get(text.slice(at, at + 2).toLowerCase()) ?? 1;
  for (let end = Math.min(at + longest, text.length); end > at; end--) {
    if (!isHan && goesOn(text.charCodeAt(end))) continue;
    const written = text.slice(at, end);
    const unit = unitOf(written);
    if (unit) return { unit, written };
  }
  return undefined;
}
