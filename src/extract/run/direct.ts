import { mapConcurrently } from '../../claude/pool.ts';
import { exchangeOf, send } from '../../claude/send.ts';
import type { Message } from '../../model/api.ts';
import { CitetrailError } from '../../model/error.ts';
import type { Exchange } from '../../model/exchange.ts';
import { phrase } from '../../model/messages/phrase.ts';

import type { Prepared } from '../../request/build.ts';
import { withRetry } from './asking.ts';
import { type FullRow, failedRow, type Job, requestFor, rowFailureOrThrow } from './job.ts';

/** Errors of the API and not of one document. After many in a row the run stops, since the rest would fail too. */
const OUTAGES = ['api-unreachable', 'api-unavailable', 'api-rate-limited', 'api-not-found'];
const MOST_OUTAGES = 20;

/** Each answer is on disk before it is read, so a kill costs only the calls that were under way. */
export function directRows(job: Job): AsyncGenerator<FullRow> {
  const { paths, plan, options, state } = job;
  const inBatches = new Set(state?.submissions.flatMap(({ closed, ids }) => (closed ? [] : ids)));
  let outages: unknown[] = [];
  /** A full disk must stop the run, or every later answer would be paid for and lost. */
  let unsaved: unknown;

  async function call(prepared: Prepared, signal: AbortSignal): Promise<Exchange> {
    const id = (await state?.idOf(options.client, '', prepared.request)) ?? '';
    const saved = state?.answer(id);
    if (saved) return exchangeOf(prepared, saved);
    if (inBatches.has(id)) {
      throw new CitetrailError(
        'invalid-option',
        phrase('extract.batches-under-way', { folder: state?.folder ?? '' }),
        { next: phrase('extract.batches-under-way.next') },
      );
    }
    const exchange = await send(options.client, prepared, { signal }).catch((error) => {
      job.unanswered++;
      if (OUTAGES.includes(Object(error).code)) outages.push(error);
      throw error;
    });
    outages = [];
    const message = exchange.response as Message;
    try {
      if (message.content) state?.saveAnswer(id, message);
      else job.unanswered++;
    } catch (error) {
      unsaved ??= error;
    }
    return exchange;
  }

  async function work(path: string, signal: AbortSignal): Promise<FullRow> {
    if (unsaved || outages.length >= MOST_OUTAGES) throw unsaved ?? outages.at(-1);
    try {
      const first = await call(await requestFor(job, path), signal);
      return {
        document: path,
        ...(await withRetry(plan, first, (prepared) => call(prepared, signal), options)),
      };
    } catch (error) {
      return failedRow(job, path, rowFailureOrThrow(error, job));
    }
  }
  return mapConcurrently(paths, work, options);
}
