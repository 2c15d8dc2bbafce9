import type { Message } from '../../model/api.ts';
import { backOff } from '../../model/backoff.ts';
import { CitetrailError } from '../../model/error.ts';
import { phrase } from '../../model/messages/phrase.ts';
import type { CallOptions, Client } from '../client.ts';
import { callApi } from '../errors.ts';

export interface MessageBatch {
  id: string;
  processing_status: string;
  request_counts: Record<string, number>;
  created_at: string;
  archived_at?: string | null;
}

export interface BatchResult {
  custom_id: string;
  result: { type: string; message?: Message; error?: { error?: { type?: string; message?: string } } };
}

/** What we use of the SDK's `messages.batches`. */
export interface Batches {
  create(body: object, options: CallOptions & { maxRetries: number }): PromiseLike<MessageBatch>;
  retrieve(id: string, params: undefined, options: CallOptions): PromiseLike<MessageBatch>;
  list(query: { limit: number }, options: CallOptions): AsyncIterable<MessageBatch>;
  results(id: string, params: undefined, options: CallOptions): PromiseLike<AsyncIterable<BatchResult>>;
}

export interface WaitOptions extends CallOptions {
  /** The first pause between polls. Each is longer than the last, up to a minute. */
  pollMs?: number;
  /** So that its key can be kept out of error messages. */
  client?: Client;
}

/** A wait of hours should outlast a few minutes without a network. */
const MOST_TRIES = 14;
const TEMPORARY_FAILURES = ['api-unreachable', 'api-unavailable', 'api-rate-limited', 'api-failed'];

export function batchesApiOf(client: Client): Batches {
  const { batches } = Object(client.messages);
  if (typeof batches?.create === 'function') return batches;
  throw new CitetrailError('invalid-option', phrase('claude.no-batches'), {
    next: phrase('claude.no-batches.next'),
  });
}

export function waitToPoll(turn: number, { pollMs, signal }: WaitOptions): Promise<void> {
  return backOff(turn, { firstMs: pollMs, signal });
}

/** For calls that only read, and so are safe to repeat. */
export async function persistently<T>(call: () => PromiseLike<T>, options: WaitOptions): Promise<T> {
  for (let turn = 0; ; turn++) {
    try {
      return await callApi(call, options.signal, options.client);
    } catch (error) {
      if (turn >= MOST_TRIES || !TEMPORARY_FAILURES.includes(Object(error).code)) throw error;
      await waitToPoll(turn, options);
    }
  }
}

/** Undefined when the batch was deleted, or archived and so without its results. */
export function retrieveBatch(
  batches: Batches,
  id: string,
  options: WaitOptions,
): Promise<MessageBatch | undefined> {
  const retrieve = async (): Promise<MessageBatch | undefined> => {
    const batch = await batches.retrieve(id, undefined, { signal: options.signal });
    return batch.archived_at ? undefined : batch;
  };
  return unlessGone(persistently(retrieve, options));
}

export function unlessGone<T>(call: Promise<T>): Promise<T | undefined> {
  return call.catch((error) => (Object(error).code === 'api-not-found' ? undefined : Promise.reject(error)));
}

/** False when the batch is gone. */
export async function untilEnded(batches: Batches, id: string, options: WaitOptions): Promise<boolean> {
  for (let turn = 0; ; turn++) {
    const batch = await retrieveBatch(batches, id, options);
    if (!batch || batch.processing_status === 'ended') return batch !== undefined;
    await waitToPoll(turn, options);
  }
}
