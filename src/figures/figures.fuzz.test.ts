import fc from 'fast-check';
import { expect, test } from 'vitest';
import { checkFigures, explainQuote } from './check.ts';

const whole = (text) => ({ text, around: () => ({ before: '', after: '' }) });
const PARTS = [
  ...[
    'Revenue',
    'total',
    'rose',
    'from',
    'to',
    'of',
    'and',
    'average',
    'a month',
    'at least',
    '(in millions)',
    '合计',
    '万元',
    '每月',
  ],
  ...['2024', '0', '4,812', '$900', '9.6%', '(78)', '30 days', '1 March 2026', 'Q1', '三成'],
  ...['|', '\n', '  ', ',', '.', ':', '(', ')', '×', '=', '-', '~~', '☐', '|---|'],
];
const jumble = fc
  .array(fc.constantFrom(...PARTS), { maxLength: 25, size: 'max' })
  .map((parts) => parts.join(' '));

test('any text gets a verdict, with its spans inside the claim', () => {
  fc.assert(
    fc.property(jumble, jumble, (text, source) => {
      const {
        workedOut,
        respelled = [],
        reason = '',
        working = [],
      } = checkFigures({ text, quotes: [whole(source)] });
      for (const { start, end } of respelled.map(({ claim }) => claim))
        expect(start >= 0 && start < end && end <= text.length).toBe(true);
      expect([reason, workedOut?.text ?? '', ...working, explainQuote(whole(source))].join()).not.toMatch(
        /NaN|undefined|Infinity/,
      );
    }),
  );
});

test('a change passes when it is right, and not when it is well off', () => {
  const amount = fc.integer({ min: 3000, max: 900_000 });
  fc.assert(
    fc.property(amount, amount, (now, then) => {
      fc.pre(now !== then);
      const quotes = [whole(`(in thousands)\n| | 2025 | 2024 |\n| Sales | ${now} | ${then} |`)];
      const percent = (100 * Math.abs(now - then)) / then;
      const verdictOf = (value) =>
        checkFigures({ text: `Sales ${now > then ? 'rose' : 'fell'} ${value.toFixed(2)}% in 2025.`, quotes })
          .verdict;
      expect(verdictOf(percent)).toBe('proven');
      expect(verdictOf(percent * 1.1 + 1)).toBe('conflict');
    }),
  );
});
