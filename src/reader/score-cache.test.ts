import { appendFileSync, readdirSync, statSync, truncateSync } from 'node:fs';
import { join } from 'node:path';
import fc from 'fast-check';
import { expect, it } from 'vitest';
import { folder } from '../../test/cli.ts';
import { scoreSlot } from './score-cache.ts';

it('gives back each score for its own pair and model alone', () => {
  const root = folder();
  const score = fc.float({ noNaN: true });
  fc.assert(
    fc.property(fc.string(), fc.string(), score, score, (premise, hypothesis, entails, contradicts) => {
      scoreSlot(root, 'a', { premise, hypothesis }).store({ entails, contradicts });
      expect(scoreSlot(root, 'a', { premise, hypothesis }).cached).toEqual({ entails, contradicts });
      expect(scoreSlot(root, 'b', { premise, hypothesis }).cached).toBeUndefined();
    }),
  );
});

it('does not take the next record for the score of one that a kill cut short', () => {
  const root = folder();
  const slot = () => scoreSlot(root, 'a', { premise: 'p', hypothesis: 'h' });
  slot().store({ entails: 1, contradicts: 2 });
  const file = join(root, readdirSync(root)[0]);
  truncateSync(file, statSync(file).size - 10);
  appendFileSync(file, Buffer.alloc(28, 0x41));
  expect(slot().cached).toBeUndefined();
});
