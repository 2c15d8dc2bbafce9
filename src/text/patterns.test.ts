import fc from 'fast-check';
import { expect, test } from 'vitest';
import { escapeRegExp } from './patterns.ts';

test('an escaped text matches itself, whole', () => {
  fc.assert(fc.property(fc.string(), (text) => new RegExp(`^${escapeRegExp(text)}$`).test(text)));
  expect('900').not.toMatch(new RegExp(escapeRegExp('9.0')));
});
