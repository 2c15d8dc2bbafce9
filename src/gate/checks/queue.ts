import { setImmediate } from 'node:timers/promises';
import type { Judge } from '../../model/judge.ts';

/** Enough answers at once to keep the reader busy. */
const GROUP = 64;

export interface CheckQueue<T> {
  /** Resolves when there is room for more. */
  add(check: Promise<T>): Promise<void> | undefined;
  /** Waits for every check, and throws the first error. */
  finish(): Promise<void>;
}

/** Lets a group of checks run side by side, and hands over their results in order. */
export function checkQueue<T>(onChecked: (result: T) => void): CheckQueue<T> {
  const waiting: Promise<T>[] = [];
  async function finish(): Promise<void> {
    // Even after an error the others are waited for, since they may have rulings to save.
    for (const result of await Promise.allSettled(waiting.splice(0))) {
      if (result.status === 'rejected') throw result.reason;
      onChecked(result.value);
    }
    // Yields to the event loop. A replay without the reader never would, and Ctrl-C could not stop it.
    await setImmediate();
  }
  return {
    add(check) {
      // Its error is thrown by `finish`.
      check.catch(() => {});
      return waiting.push(check) < GROUP ? undefined : finish();
    },
    finish,
  };
}

/** A judge calls the API, so it keeps to the limit on calls, however many answers are being checked. */
export function limitJudge(judge: Judge, concurrency: number, signal?: AbortSignal): Judge {
  const lanes: Promise<unknown>[] = [];
  return (items) => {
    const turn = lanes.length < concurrency ? undefined : lanes.shift();
    const rulings = Promise.resolve(turn).then(() => {
      signal?.throwIfAborted();
      return judge(items);
    });
    lanes.push(rulings.catch(() => {}));
    return rulings;
  };
}
