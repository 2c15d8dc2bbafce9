import { expect, test } from 'vitest';
import { numeral } from './numerals.ts';

test.each([
  [
    'chineseCounting',
    {
      1: '一',
      10: '十',
      12: '十二',
      20: '二十',
      100: '一百',
      101: '一百零一',
      110: '一百一十',
      1005: '一千零五',
    },
  ],
  ['chineseLegalSimplified', { 3: '叁', 12: '壹拾贰' }],
  ['lowerLetter', { 26: 'z', 27: 'aa', 28: 'bb' }],
  ['upperRoman', { 0: '0', 49: 'XLIX', 1994: 'MCMXCIV' }],
  ['ordinal', { 1: '1st', 12: '12th', 23: '23rd' }],
  ['ordinalText', { 2: 'Second', 20: 'Twentieth', 21: 'Twenty-first' }],
  ['decimalEnclosedCircle', { 2: '②', 21: '21' }],
  ['constructor', { 7: '7' }],
])('%s', (format, expected) => {
  for (const [value, text] of Object.entries(expected)) expect(numeral(Number(value), format)).toBe(text);
});
