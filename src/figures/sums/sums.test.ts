import { expect, test } from 'vitest';
import { quotesOf, SUMS_SET, writtenCases } from '../../../eval/figures/cases.ts';
import { checkFigures } from '../check.ts';

test.each(writtenCases(SUMS_SET))('$truth: $claim', (each) => {
  const { claim, question, truth } = each;
  const { verdict, working } = checkFigures({ text: claim, quotes: quotesOf(each), question });
  expect(truth ? ['agree', 'proven'] : ['conflict', 'unshown']).toContain(verdict);
  if (truth) expect(working).toBeDefined();
});
