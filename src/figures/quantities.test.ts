import { expect, test } from 'vitest';
import { quantities } from './quantities.ts';
import { terms } from './read.ts';
import { holdsValue } from './values.ts';

const brief = ({ value, unit, bound, date, version, ambiguous }) =>
  [
    bound,
    version ?? (date ? [date.year, date.month, date.day].join('/') : value),
    unit,
    ambiguous && 'ambiguous',
  ]
    .filter((part) => part !== undefined)
    .join(' ');

test.each([
  ['USD 1,250,000 or $1.25 million or $1.25m', '1250000 USD', '1250000 USD', '1250000 USD'],
  ['1.250.000,50 € and 12,5 %', '1250000.5 EUR', '12.5 %'],
  ['two hundred and fifty thousand dollars', '250000 USD'],
  ['one and a half years, half a year', '1.5 year', '0.5 year'],
  ['a quarter of an hour, three quarters of a mile', '0.25 hour', '0.75 mi'],
  ['half a million, or a quarter of a million dollars', '500000', '250000 USD'],
  ["thirty (30) days' notice, a 30-day term", '30 day', '30 day'],
  ['no later than 10 business days, about 5 km', 'at-most 10 business day', 'about 5 km'],
  ['$2-3 million, then 10 to 15 mph', '2000000 USD', '3000000 USD', '10 mph', '15 mph'],
  ['it was -5°C', '-5 °C'],
  ['保存于−18°C，最低为-25°C，3天-5天', '-18 °C', 'at-least -25 °C', '3 day', '5 day'],
  ['45万兆瓦时', '450000 MWh'],
  ['3 March 2026, March 3rd, 2026 and 2026-03-03', '2026/3/3', '2026/3/3', '2026/3/3'],
  ['03/04/2026', '2026/3/4 ambiguous'],
  ['03/04/2026 or 25/04/2026', '2026/4/3', '2026/4/25'],
  ['You may pay in May.', '/5/'],
  ['8.0.1 and v3.10', '8.0.1', '3.10'],
  ['for a year and a half, 两年半', '1.5 year', '2.5 year'],
  ['two-thirds of it, 四分之一', '66.6666666667 %', '25 %'],
  ['5:30 pm', '1050'],
  ['2 417 903 people, 1 234,56 € and CHF 1’250’000', '2417903', '1234.56 EUR', '1250000 CHF'],
  ['it was $(1,200), (3.5)% or △500', '-1200 USD', '-3.5 %', '-500'],
  ['FY24, FY2023-24 and 民國113年1月1日', '2024//', '2024//', '2024/1/1'],
  ['5 mcg, 100 Mb and 100 MB', '5 μg', '100 Mb', '100 MB'],
  ['NT$500 和新臺幣參萬元', '500 TWD', '30000 TWD'],
  ['打八折，一成五，三十千克', '80 %', '15 %', '30 kg'],
  ['the A320 and a third party'],
  ['壹佰万元、100万元、1,000,000元', '1000000 CNY', '1000000 CNY', '1000000 CNY'],
  [
    '两千元，三千五百万元，一万五，1.5亿，1亿2000万',
    '2000 CNY',
    '35000000 CNY',
    '15000',
    '150000000',
    '120000000',
  ],
  ['1億5,600萬，2万4，3万5元，3万5000元', '156000000', '24000', '35000 CNY', '35000 CNY'],
  ['一亿零五万元，一百零五人', '100050000 CNY', '105'],
  ['百分之三点五，千分之三，两成', '3.5 %', '0.3 %', '20 %'],
  ['不超过三十个工作日，约半年', 'at-most 30 business day', 'about 0.5 year'],
  ['二〇二六年三月五日', '2026/3/5'],
  ['１，０００元和５％', '1000 CNY', '5 %'],
  ['万一十分重要，千万不要一次性统一处理'],
])('reads %s', (text, ...wanted) => {
  expect(quantities(text).map(brief)).toEqual(wanted);
});

test('a span holds the currency and the unit', () => {
  const text = '😀 at least $1.5 million over 24 months';
  expect(quantities(text).map(({ start, end }) => text.slice(start, end))).toEqual([
    '$1.5 million',
    '24 months',
  ]);
});

test.each([
  ['价款为叁拾万元整', '30万元', true],
  ['Rent is $900.00', '900', true],
  ['Rent is 1,900', '900', false],
  ['Rent is $900', '€900', false],
  ['Rent is $900 a month', '$900 a year', false],
  ['The monthly rent is $900', '$900 per month', true],
  ['The dose is 5 mg/kg', '5 mg', false],
  ['Revenue was $61.2M', '$61 million', false],
  ['It lasts one year', '12 months', true],
  ['Notice is 30 days', '1 month', false],
  ['Notice is 30 days', '30 business days', false],
  ['on 3 March 2026', '2026-03-03', true],
  ['in March 2026', '2026-03-03', false],
  ['Version 8.0.10', '8.0.1', false],
  ['the laws of New\nYork.', 'new york', true],
  ['Yorkshire', 'York', false],
  ['位于杭州市', '杭州', true],
  ['anything', ' ', false],
])('%j holds %j: %s', (text, value, held) => {
  expect(holdsValue(text, value)).toBe(held);
});

test('terms are the same for forms and synonyms of a word', () => {
  expect(terms('The payments increased to thirty')).toEqual(terms('paid, rose, 30'));
  expect(terms('房屋的押金')).toEqual(['房屋', '押金']);
});
