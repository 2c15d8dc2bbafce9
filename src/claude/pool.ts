import { CitetrailError } from '../model/error.ts';
import { phrase } from '../model/messages/phrase.ts';
import type { CallOptions } from './client.ts';

export interface PoolOptions extends CallOptions {
  /** How many items are worked on at once. The default is 4. */
  concurrency?: number;
}

interface Running<R> {
  result: Promise<R>;
  done: boolean;
}

export const DEFAULT_CONCURRENCY = 4;
/** Results wait behind a slow item. This many may wait for each worker before the others pause too. */
const BACKLOG = 16;

/**
 * Works on several items at once, and yields the results in the order of the items, in constant memory. After an
 * error nothing more is started, but work under way may finish, since it is paid for. The signal that `work` gets
 * aborts with the caller's, and when the consumer stops early.
 */
export async function* mapConcurrently<T, R>(
  items: Iterable<T> | AsyncIterable<T>,
  work: (item: T, signal: AbortSignal) => Promise<R>,
  { concurrency = DEFAULT_CONCURRENCY, signal }: PoolOptions = {},
): AsyncGenerator<R, void> {
  if (!Number.isInteger(concurrency) || concurrency < 1) {
    throw new CitetrailError(
      'invalid-option',
      phrase('claude.bad-concurrency', { value: String(concurrency) }),
      {
        next: phrase('claude.whole-number.next'),
      },
    );
  }
  const waiting: Running<R>[] = [];
  // A controller for each item, since Node warns of a leak when one signal has over ten listeners.
  const running = new Set<AbortController>();
  let failed = false;
  let wake = (): void => {};
  const abortAll = (): void => {
    for (const controller of running) controller.abort(signal?.reason);
  };
  const allSettled = (): Promise<unknown> => Promise.allSettled(waiting.map(({ result }) => result));

  function start(item: T): Running<R> {
    const controller = new AbortController();
    running.add(controller);
    const task = { result: (async () => work(item, controller.signal))(), done: false };
    const settle = (succeeded: boolean) => (): void => {
      task.done = true;
      failed ||= !succeeded;
      running.delete(controller);
      wake();
    };
    task.result.then(settle(true), settle(false));
    return task;
  }

  signal?.addEventListener('abort', abortAll);
  try {
    for await (const item of items) {
      signal?.throwIfAborted();
      if (failed) break;
      waiting.push(start(item));
      while (waiting[0]?.done || running.size >= concurrency || waiting.length >= concurrency * BACKLOG) {
        if (waiting[0]?.done) yield await (waiting.shift() as Running<R>).result;
        else await new Promise<void>((resume) => (wake = resume));
      }
    }
    while (waiting[0]) yield await (waiting.shift() as Running<R>).result;
    signal?.throwIfAborted();
  } catch (error) {
    await allSettled();
    throw error;
  } finally {
    abortAll();
    await allSettled();
    signal?.removeEventListener('abort', abortAll);
  }
}
