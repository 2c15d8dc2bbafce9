import { expect, test } from 'vitest';
import { PLACES_SET, quotesOf, writtenCases } from '../../../eval/figures/cases.ts';
import { checkFigures } from '../check.ts';

test.each(writtenCases(PLACES_SET))('$truth: $claim', (each) => {
  const { verdict } = checkFigures({ text: each.claim, quotes: quotesOf(each), question: each.question });
  expect(each.truth ? ['agree', 'proven'] : ['conflict']).toContain(verdict);
});
