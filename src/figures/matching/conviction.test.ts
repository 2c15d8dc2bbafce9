import { expect, test } from 'vitest';
import { checkFigures } from '../check.ts';

const verdictOn = (text, quote) =>
  checkFigures({ text, quotes: [{ text: quote, around: () => ({ before: '', after: '' }) }] }).verdict;

test.each([
  ['The rent is $100.', 'The rent is $900.'],
  ['The deposit is $500.', 'The rent is $900 and the deposit is $2,000.'],
  ['The late fee is $200.', 'A late fee of $50 applies to each overdue payment.'],
  ['The warranty lasts 12 months.', 'The warranty period is 24 months from delivery.'],
  ['违约金为50万元。', '违约方应支付违约金10万元。'],
])('a wrong value is a conflict, however far off: %s', (text, quote) => {
  expect(verdictOn(text, quote)).toBe('conflict');
});

test('a multiple that a word of the claim may ask for is not', () => {
  expect(verdictOn('A couple pays $80.', 'The fee is $40.')).toBe('unshown');
});
