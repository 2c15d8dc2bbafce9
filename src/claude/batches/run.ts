import type { JournalPlace } from '../../disk/journal.ts';
import { CitetrailError } from '../../model/error.ts';
import type { Exchange } from '../../model/exchange.ts';
import { defaultLimits, type Limits } from '../../model/limits.ts';
import { phrase } from '../../model/messages/phrase.ts';
import type { Prepared } from '../../request/build.ts';
import { excerpt } from '../../text/excerpt.ts';
import type { Client } from '../client.ts';
import { exchangeOf } from '../send.ts';
import {
  type Batches,
  type BatchResult,
  batchesApiOf,
  persistently,
  retrieveBatch,
  unlessGone,
  untilEnded,
} from './api.ts';
import type { Submission } from './state.ts';
import { findLostBatch, note, type SubmitOptions, submit } from './submit.ts';

/** Requests that are alike in key and content share one answer, so give each repeat a key of its own. */
export interface Keyed {
  key: string;
  prepared: Prepared;
}

/** The error's code is `batch-errored`, `batch-expired`, `batch-canceled` or `batch-unanswered`. */
export type BatchOutcome = { key: string; exchange: Exchange } | { key: string; error: CitetrailError };

export interface BatchOptions extends SubmitOptions {
  limits?: Partial<Limits>;
  onProgress?(answered: number, total: number): void;
}

/** A batch is in memory several times over while it is sent, so ours stay well under the API's limit. */
const COMFORTABLE_BYTES = 8 * 2 ** 20;
/** The id and the punctuation around each request. */
const WRAPPING_BYTES = 128;

/**
 * Sends requests through Message Batches, and yields each outcome in the order of the requests. Given the same
 * requests and state after a kill, it takes up the batches under way and submits only what is neither answered nor
 * in one. A failed item is not paid for, so a later run submits it again.
 */
export async function* runBatches(
  client: Client,
  requests: Iterable<Keyed> | AsyncIterable<Keyed>,
  given: BatchOptions,
): AsyncGenerator<BatchOutcome, void> {
  const options = { ...given, client };
  const { state, signal, onProgress } = options;
  const batches = batchesApiOf(client);
  // Results do not echo their requests, which the checks need.
  const kept = await state.scratch<Prepared>();
  const items: { key: string; id: string; place: JournalPlace }[] = [];
  for await (const { key, prepared } of requests) {
    signal?.throwIfAborted();
    items.push({ key, id: await state.idOf(client, key, prepared.request), place: kept.append(prepared) });
  }
  if (!items.length) return;
  const unsent = new Map(items.filter(({ id }) => !state.has(id)).map(({ id, place }) => [id, place]));
  const failures = new Map<string, BatchResult['result']>();
  const report = (): void =>
    onProgress?.(items.filter(({ id }) => state.has(id) || failures.has(id)).length, items.length);
  report();

  const underWay: Submission[] = [];
  for (const earlier of state.submissions.filter(({ closed }) => !closed)) {
    if (!earlier.ids.some((id) => unsent.has(id))) continue;
    if (earlier.batch && !(await retrieveBatch(batches, earlier.batch, options))) {
      giveUp(earlier, options);
      continue;
    }
    if (earlier.batch)
      note(options, phrase('claude.batch-resumed', { id: earlier.batch, count: earlier.ids.length }));
    const found = earlier.batch ? earlier : await findLostBatch(batches, earlier, options);
    if (!found) continue;
    underWay.push(found);
    for (const id of found.ids) unsent.delete(id);
  }
  for (const group of groupsOf(unsent, { ...defaultLimits, ...options.limits })) {
    const body = group.map(([id, place]) => ({ custom_id: id, params: kept.read(place).request }));
    underWay.push(await submit(batches, body, options));
  }
  for (const submission of underWay) {
    await collect(batches, submission, failures, options);
    report();
  }

  for (const { key, id, place } of items) {
    signal?.throwIfAborted();
    const message = state.answer(id);
    yield message
      ? { key, exchange: exchangeOf(kept.read(place), message) }
      : { key, error: failureOf(failures.get(id)) };
  }
}

function* groupsOf(places: Map<string, JournalPlace>, limits: Limits): Generator<[string, JournalPlace][]> {
  const room = Math.min(limits.batchBytes, COMFORTABLE_BYTES);
  let group: [string, JournalPlace][] = [];
  let bytes = 0;
  for (const entry of places) {
    const size = entry[1].length + WRAPPING_BYTES;
    if (group.length && (bytes + size > room || group.length >= limits.batchRequests)) {
      yield group;
      [group, bytes] = [[], 0];
    }
    group.push(entry);
    bytes += size;
  }
  if (group.length) yield group;
}

async function collect(
  batches: Batches,
  submission: Submission,
  failures: Map<string, BatchResult['result']>,
  options: BatchOptions,
): Promise<void> {
  const { state, signal } = options;
  const batch = String(submission.batch);
  const awaited = new Set(submission.ids.filter((id) => !state.has(id)));
  const download = async (): Promise<true> => {
    for await (const { custom_id: id, result } of await batches.results(batch, undefined, { signal })) {
      if (!awaited.has(id)) continue;
      if (result.type === 'succeeded' && result.message) state.saveAnswer(id, result.message);
      else failures.set(id, result);
      awaited.delete(id);
    }
    return true;
  };
  const isThere =
    (await untilEnded(batches, batch, options)) && (await unlessGone(persistently(download, options)));
  if (!isThere) return giveUp(submission, options);
  // A download can end early without an error. While the batch stays open, the next run reads it again.
  if (!awaited.size) state.saveSubmission({ ...submission, closed: true });
}

/** The batch's answers are gone. It is closed, so that its requests can be sent again. */
function giveUp(submission: Submission, options: BatchOptions): void {
  options.state.saveSubmission({ ...submission, closed: true });
  note(options, phrase('claude.batch-gone', { id: String(submission.batch) }));
}

function failureOf(result: BatchResult['result'] | undefined): CitetrailError {
  const next = phrase('claude.batch-failed.next');
  if (result?.type === 'errored') {
    const { type = 'error', message = '' } = result.error?.error ?? {};
    const said = excerpt(`${type}: ${message}`, 600);
    return new CitetrailError('batch-errored', phrase('claude.batch-errored', { said }), { next });
  }
  const cause = result?.type === 'expired' || result?.type === 'canceled' ? result.type : 'unanswered';
  return new CitetrailError(`batch-${cause}`, phrase(`claude.batch-${cause}`), { next });
}
