import { setTimeout as sleep } from 'node:timers/promises';
import { expect, test } from 'vitest';
import { mapConcurrently } from './pool.ts';

const upTo = (count) => Array.from({ length: count }, (_, index) => index);
async function all(results) {
  const list = [];
  for await (const result of results) list.push(result);
  return list;
}

test('keeps the order, and fills but never passes the bound', async () => {
  let [now, most] = [0, 0];
  const work = async (item) => {
    most = Math.max(most, ++now);
    await sleep((item * 7) % 5);
    now--;
    return item;
  };
  expect(await all(mapConcurrently(upTo(60), work, { concurrency: 5 }))).toEqual(upTo(60));
  expect(most).toBe(5);
});

test('works on past a slow item, but only so far', async () => {
  let started = 0;
  const work = async (item) => {
    started++;
    if (!item) await sleep(30);
    return started;
  };
  const [startedMeanwhile] = await all(mapConcurrently(upTo(1000), work, { concurrency: 2 }));
  expect(startedMeanwhile).toBe(32);
});

test('after an error, lets paid work finish and starts no more', async () => {
  const finished = [];
  const work = async (item, signal) => {
    if (item === 1) await sleep(2).then(() => Promise.reject(new Error('no credit')));
    await sleep(item * 10 + 10, undefined, { signal });
    finished.push(item);
  };
  await expect(all(mapConcurrently(upTo(50), work, { concurrency: 3 }))).rejects.toThrow('no credit');
  expect(finished).toEqual([0, 2]);
});

test('aborts work under way on a signal, and when the consumer stops', async () => {
  const signals = [];
  const work = (item, signal) => {
    signals.push(signal);
    return sleep(item ? 60_000 : 0, item, { signal });
  };
  await expect(all(mapConcurrently(upTo(9), work, { signal: AbortSignal.timeout(20) }))).rejects.toThrow();
  expect(signals.map(({ aborted }) => aborted)).toEqual([false, true, true, true, true]);
  signals.length = 0;
  for await (const _ of mapConcurrently(upTo(9), work)) break;
  expect(signals.slice(1).every(({ aborted }) => aborted)).toBe(true);
});

test('refuses a concurrency that would never start', async () => {
  await expect(all(mapConcurrently([1], async () => {}, { concurrency: 0 }))).rejects.toThrow('concurrency');
});
