import { expect, onTestFinished, test, vi } from 'vitest';
import { backOff } from './backoff.ts';

test('each pause is longer than the last, up to the longest', async () => {
  vi.useFakeTimers({ now: 0 });
  onTestFinished(() => void vi.useRealTimers());
  const ends = [];
  for (const attempt of [0, 1, 2, 9])
    backOff(attempt, { firstMs: 100, longestMs: 1000 }).then(() => ends.push(Date.now()));
  await vi.runAllTimersAsync();
  expect(ends).toEqual([100, 150, 225, 1000]);
});

test('an abort ends the wait with its reason', async () => {
  const controller = new AbortController();
  const waiting = backOff(0, { firstMs: 1e9, longestMs: 1e9, signal: controller.signal });
  controller.abort('stop');
  await expect(waiting).rejects.toBe('stop');
  await expect(backOff(0, { firstMs: 1e9, signal: controller.signal })).rejects.toBe('stop');
});
