import fc from 'fast-check';
import { expect, test } from 'vitest';
import { sentences } from './sentences.ts';

const cut = (text) => sentences(text).map(({ start, end }) => text.slice(start, end));

test.each([
  [['Rent is 900. ', 'Notice is 30 days.']],
  [['Dr. Lee of Acme Inc. signed on Jan. 5, under No. 7. ', 'J. Smith did not.']],
  [['It costs $1.50, e.g. for v2.0.1. ', '"Is that so?" ', 'It is paid by Party A. ', 'Yes.']],
  [['租金900元。', '“通知期为30日。”', '可以吗？']],
  [['LEASE\n\n', '1. Term. ', 'It runs a year.\r\n', '2. Rent\r\n', '- 900\n', '- due monthly']],
  [['| Plan | Price |\n', '| Basic | 10 |\n']],
  [
    [
      'The supplier shall deliver the goods to the warehouse in\r\nLeeds before the end of the\r\nmonth.\r\n',
      'Next.',
    ],
  ],
  [['\n\n  Leading space stays. ', 'So does trailing.  \n']],
])('cuts %j', (parts) => {
  expect(cut(parts.join(''))).toEqual(parts);
});

test('covers any text, with no empty sentence', () => {
  const piece = fc.constantFrom('.', '. ', '\n', '\r\n', '。', 'A', 'word', ' ', '1.', '"', '😀', '|');
  fc.assert(
    fc.property(fc.string({ unit: piece, maxLength: 30 }), (text) => {
      expect(cut(text).join('')).toBe(text);
      expect(cut(text)).not.toContain('');
    }),
  );
});
