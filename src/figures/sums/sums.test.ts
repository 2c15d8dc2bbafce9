import { expect, test } from 'vitest';
import { SUMS_SET, writtenCases } from '../../../eval/figures/cases.ts';
import { checkFigures } from '../check.ts';

test.each(writtenCases(SUMS_SET))('$truth: $claim', ({ claim, source, quotes, question, truth }) => {
  const quoteOf = (text) => {
    const start = source.indexOf(text);
    return {
      text,
      around: () => ({ before: source.slice(0, start), after: source.slice(start + text.length) }),
    };
  };
  const { verdict, working } = checkFigures({ text: claim, quotes: quotes.map(quoteOf), question });
  expect(truth ? ['agree', 'proven'] : ['conflict', 'unshown']).toContain(verdict);
  if (truth) expect(working).toBeDefined();
});
