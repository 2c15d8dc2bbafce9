import type { ApiRequest } from '../../model/api.ts';
import { CitetrailError, messageOf } from '../../model/error.ts';
import { plural } from '../../text/excerpt.ts';
import { argumentsOf } from '../client.ts';
import { callApi } from '../errors.ts';
import {
  type Batch,
  type Batches,
  pause,
  persistently,
  unlessGone,
  untilEnded,
  type WaitOptions,
} from './api.ts';
import type { RunState, Submission } from './state.ts';

export interface SubmitOptions extends WaitOptions {
  state: RunState;
  /** How long a batch whose reply was lost may take to show in the account's list. The default is 30 seconds. */
  graceMs?: number;
  /** Sentences for the user: a batch was made, resumed or looked for. */
  onNote?(note: string): void;
}

const MOST_TRIES = 4;
/** Our clock is compared with the API's, so allow for one that is set to the wrong time zone. */
const CLOCK_ERROR_MS = 24 * 60 * 60 * 1000;

/** Creates one batch, once. The SDK's own retries are off, since each could create another. */
export async function submit(
  batches: Batches,
  requests: { custom_id: string; params: ApiRequest }[],
  options: SubmitOptions,
): Promise<Submission> {
  const { state, signal, onNote } = options;
  const ids = requests.map(({ custom_id: id }) => id);
  const body = {
    requests: requests.map(({ custom_id, params }) => ({ custom_id, params: argumentsOf(params)[0] })),
  };
  // A batch has one header, so it switches on the betas of all its requests.
  const betas = [...new Set(requests.flatMap(({ params }) => Object(params).betas ?? []))];
  const [, call] = argumentsOf({ betas }, signal);
  for (let turn = 1; ; turn++) {
    signal?.throwIfAborted();
    const submission = { number: state.submissions.length, time: Date.now(), ids };
    state.saveSubmission(submission);
    try {
      const { id } = await callApi(
        () => batches.create(body, { ...call, maxRetries: 0 }),
        signal,
        options.client,
      );
      state.saveSubmission({ ...submission, batch: id });
      onNote?.(`Submitted ${plural(ids.length, 'request')} as batch ${id}.`);
      return { ...submission, batch: id };
    } catch (error) {
      signal?.throwIfAborted();
      const refused = wasRefused(error);
      if (refused) state.saveSubmission({ ...submission, closed: true });
      const found = refused ? undefined : await findOut(batches, submission, options);
      if (found) return found;
      const mayPass = !refused || ['api-rate-limited', 'api-unavailable'].includes(Object(error).code);
      if (!mayPass || turn === MOST_TRIES) throw error;
      await pause(turn * 3, options);
    }
  }
}

/** The API said no, or was never reached. After a timeout or a 500 the batch may exist all the same. */
function wasRefused(error: unknown): boolean {
  if (Object(error).code === 'no-api-key') return true;
  for (let cause = Object(error); cause; cause = cause.cause) {
    const { status, code } = cause;
    if (typeof status === 'number') return status === 529 || (status < 500 && status !== 408);
    if (['ECONNREFUSED', 'ENOTFOUND', 'EAI_AGAIN'].includes(code)) return true;
  }
  return false;
}

/** Settles a submission whose reply never came: gives it with its batch, or undefined if none was made. */
export async function findOut(
  batches: Batches,
  submission: Submission,
  options: SubmitOptions,
): Promise<Submission | undefined> {
  const { state, signal, onNote, graceMs = 30_000 } = options;
  const what = `a submission of ${plural(submission.ids.length, 'request')}`;
  onNote?.(`The reply to ${what} was lost. Looking for its batch before sending anything again.`);
  const deadline = Date.now() + graceMs;
  const others = new Set(state.submissions.map(({ batch }) => batch));
  try {
    for (let turn = 0; ; turn++) {
      const isLast = Date.now() >= deadline;
      for (const { id } of await persistently(() => lookalikes(batches, submission, signal), options)) {
        if (others.has(id)) continue;
        // A batch shows its requests' ids only in its results.
        const hasResults = await untilEnded(batches, id, options);
        const first =
          hasResults && (await unlessGone(persistently(() => firstId(batches, id, signal), options)));
        if (first && submission.ids.includes(first)) {
          state.saveSubmission({ ...submission, batch: id });
          onNote?.(`Found it: batch ${id}.`);
          return { ...submission, batch: id };
        }
        others.add(id);
      }
      if (isLast) break;
      await pause(Math.min(turn, 6), options);
    }
  } catch (cause) {
    signal?.throwIfAborted();
    const when = new Date(submission.time).toISOString();
    const message = `It is not known whether ${what} at ${when} became a batch, so it was not sent again.`;
    throw new CitetrailError('batch-unknown', `${message} ${messageOf(cause)}`, {
      next: `Run the same command to look again. To start over, and perhaps pay twice, delete ${state.folder}.`,
      cause,
    });
  }
  state.saveSubmission({ ...submission, closed: true });
  onNote?.('The account has no such batch with results, so the requests are submitted.');
  return undefined;
}

/** Batches of the same size and time. Those that have ended come first, since they need no wait. */
async function lookalikes(
  batches: Batches,
  { ids, time }: Submission,
  signal?: AbortSignal,
): Promise<Batch[]> {
  const found: Batch[] = [];
  // The list is newest first.
  for await (const batch of batches.list({ limit: 100 }, { signal })) {
    if (Date.parse(batch.created_at) < time - CLOCK_ERROR_MS) break;
    const size = Object.values(batch.request_counts).reduce((sum, count) => sum + count, 0);
    if (size === ids.length) found.push(batch);
  }
  const rank = (batch: Batch): number => Number(batch.processing_status !== 'ended');
  return found.sort((a, b) => rank(a) - rank(b));
}

async function firstId(batches: Batches, batch: string, signal?: AbortSignal): Promise<string> {
  for await (const { custom_id: id } of await batches.results(batch, undefined, { signal })) return id;
  throw new Error(`Batch ${batch} has no results to tell it by.`);
}
