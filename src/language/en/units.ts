/** Spellings that the unit library lacks, by the unit's name. A plural "s" is understood. */
export const englishUnits: Record<string, string> = {
  USD: 'us$|u.s.$|us $|u.s. $|usd|us dollar|u.s. dollar|$|dollar',
  cent: 'cent|¢',
  penny: 'penny|pence',
  EUR: '€|eur|euro',
  GBP: '£|gbp|pound|pounds sterling',
  CNY: 'rmb|cny|renminbi|yuan|¥',
  JPY: 'jpy|yen|jp¥',
  HKD: 'hk$|hkd|hong kong dollar',
  TWD: 'nt$|twd|ntd|new taiwan dollar|taiwan dollar',
  CAD: 'c$|ca$|cad|canadian dollar',
  AUD: 'a$|au$|aud|australian dollar',
  NZD: 'nz$|nzd|new zealand dollar',
  SGD: 's$|sgd|singapore dollar',
  BRL: 'r$|brl',
  MXN: 'mx$|mxn|mexican peso',
  CHF: 'chf|swiss franc',
  SEK: 'sek',
  NOK: 'nok',
  DKK: 'dkk',
  INR: '₹|inr|rupee|rs|rs.',
  KRW: '₩|krw|원|korean won',
  '%': '%|percent|per cent|pct',
  'percentage point': 'percentage point|percent point|pp|ppt',
  '‰': '‰',
  'basis point': 'basis point|bp',
  second: 'sec',
  minute: 'min',
  hour: 'hr',
  day: 'calendar day|consecutive day|straight day|full day|whole day|night',
  'business day': 'business day|working day|workday',
  week: 'working week|business week|calendar week|full week',
  month: 'month|calendar month|consecutive month|straight month|full month',
  year: 'year|yr|calendar year|full year|consecutive year|fiscal year',
  decade: 'decade',
  'm²': '㎡|sqm|sq m|m2',
  'ft²': 'sq ft|sq. ft.|sqft|rentable square feet|rentable square foot',
  μg: 'mcg|ug',
  kg: 'kilo|kg',
  t: 'ton|metric ton',
  ml: 'ml|cc',
  kB: 'kb|KB',
  MB: 'mb',
  GB: 'gb',
  TB: 'tb',
  kW: 'kw',
  kWh: 'kwh|kilowatt hour',
  'km/h': 'km/h|kph|kilometers per hour|kilometres per hour',
  'm/s': 'm/s|meters per second|metres per second',
  mV: 'mV|millivolt',
  V: 'V|volt',
  kV: 'kV|kilovolt',
  μA: 'μA|µA|uA|microamp',
  mA: 'mA|milliamp',
  amp: 'amp|ampere',
  koz: 'koz',
  mph: 'mph|miles per hour',
  Mbps: 'mbps|mbit/s',
  Gbps: 'gbps|gbit/s',
  kcal: 'kcal|calorie|kilocalorie',
  mAh: 'mah',
  Ah: 'Ah',
  IU: 'iu|international unit',
  '°C': '° c|℃|degrees celsius|degrees c',
  '°F': '° f|℉|degrees fahrenheit|degrees f',
};

/** Spellings in the library that are more often ordinary words, scales or names. */
export const NOT_UNITS =
  'in are point pica stone grain cup moment shake century pound pounds pm am as ca ac pc pt st gr mo fn md ly hs das dam Mm Ms ML Mg Gs PM TU cs ks us al at aq Aq Hg pk';
/** Single letters that are units all the same. */
export const LETTER_UNITS = 'm g h s l L W';

/** Signs and words that several countries use, with the currencies that each may mean. */
const DOLLARS = 'USD CAD AUD NZD HKD SGD TWD MXN';
export const englishSharedMoney: Record<string, string> = {
  $: DOLLARS,
  dollar: DOLLARS,
  dollars: DOLLARS,
  '¥': 'CNY JPY',
  yuan: 'CNY TWD',
};

/** The spellings of a currency that can stand before its amount. */
export const CURRENCY_FIRST =
  '(?:u\\.?s\\.? ?|hk|nt|nz|mx|ca?|au?|s|r)?\\$|(?:jp)?¥|[€£₹₩]|usd|eur|gbp|rmb|cny|jpy|hkd|twd|ntd|cad|aud|nzd|sgd|brl|mxn|chf|sek|nok|dkk|inr|krw|rs\\.?';

export const POUNDS = /^pounds?$/i;
