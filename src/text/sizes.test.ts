import { expect, test } from 'vitest';
import { megabytes, sizeText } from './sizes.ts';

test.each([
  [0, '0 KB'],
  [1, '1 KB'],
  [2100, '2 KB'],
  [2 ** 20 - 1, '1 MB'],
  [1.5 * 2 ** 20, '1.5 MB'],
  [128 * 2 ** 20, '128 MB'],
])('%i bytes are %s', (bytes, text) => expect(sizeText(bytes)).toBe(text));

test('a limit of less than a megabyte is not 0', () => {
  expect([2048, 2 ** 19, 500 * 2 ** 20].map(megabytes)).toEqual([0.002, 0.5, 500]);
});
