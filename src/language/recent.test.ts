import { expect, test } from 'vitest';
import { oncePer } from './recent.ts';

test('an object is read once, and a copy of it does not get its result', () => {
  let reads = 0;
  const lengthOf = oncePer(({ text }: { text: string }) => {
    reads++;
    return text.length;
  });
  const quote = { text: 'rent' };
  expect([lengthOf(quote), lengthOf(quote), reads]).toEqual([4, 4, 1]);
  expect(lengthOf({ ...quote, text: 'deposit' })).toBe(7);
  expect(quote).toStrictEqual({ text: 'rent' });
});
