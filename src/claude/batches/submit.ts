import type { ApiRequest } from '../../model/api.ts';
import { CitetrailError, wordingOf } from '../../model/error.ts';
import { inEnglish, type Phrase, phrase } from '../../model/messages/phrase.ts';
import { argumentsOf } from '../client.ts';
import { callApi } from '../errors.ts';
import {
  type Batches,
  type MessageBatch,
  persistently,
  unlessGone,
  untilEnded,
  type WaitOptions,
  waitToPoll,
} from './api.ts';
import type { RunState, Submission } from './state.ts';

export interface SubmitOptions extends WaitOptions {
  state: RunState;
  /** How long a batch whose reply was lost may take to show in the account's list. The default is 30 seconds. */
  graceMs?: number;
  /** Tells the user that a batch was made, resumed or looked for. `note` is in English, and `phrase` can be translated. */
  onNote?(note: string, phrase?: Phrase): void;
}

export function note({ onNote }: SubmitOptions, message: Phrase): void {
  onNote?.(inEnglish(message), message);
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
  const { state, signal } = options;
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
      note(options, phrase('claude.batch-submitted', { count: ids.length, id }));
      return { ...submission, batch: id };
    } catch (error) {
      signal?.throwIfAborted();
      const refused = wasRefused(error);
      if (refused) state.saveSubmission({ ...submission, closed: true });
      const found = refused ? undefined : await findLostBatch(batches, submission, options);
      if (found) return found;
      const isTemporary = !refused || ['api-rate-limited', 'api-unavailable'].includes(Object(error).code);
      if (!isTemporary || turn === MOST_TRIES) throw error;
      await waitToPoll(turn * 3, options);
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

/** Looks for the batch of a submission whose reply never came. Undefined means that no batch was made. */
export async function findLostBatch(
  batches: Batches,
  submission: Submission,
  options: SubmitOptions,
): Promise<Submission | undefined> {
  const { state, signal, graceMs = 30_000 } = options;
  const count = submission.ids.length;
  note(options, phrase('claude.batch-reply-lost', { count }));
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
          note(options, phrase('claude.batch-found', { id }));
          return { ...submission, batch: id };
        }
        others.add(id);
      }
      if (isLast) break;
      await waitToPoll(Math.min(turn, 6), options);
    }
  } catch (cause) {
    signal?.throwIfAborted();
    const when = new Date(submission.time).toISOString();
    const message = phrase('claude.batch-unknown', { count, when, problem: wordingOf(cause) });
    throw new CitetrailError('batch-unknown', message, {
      next: phrase('claude.batch-unknown.next', { folder: state.folder }),
      cause,
    });
  }
  state.saveSubmission({ ...submission, closed: true });
  note(options, phrase('claude.batch-not-found'));
  return undefined;
}

/** Batches of the same size and time. Those that have ended come first, since they need no wait. */
async function lookalikes(
  batches: Batches,
  { ids, time }: Submission,
  signal?: AbortSignal,
): Promise<MessageBatch[]> {
  const found: MessageBatch[] = [];
  // The list is newest first.
  for await (const batch of batches.list({ limit: 100 }, { signal })) {
    if (Date.parse(batch.created_at) < time - CLOCK_ERROR_MS) break;
    const size = Object.values(batch.request_counts).reduce((sum, count) => sum + count, 0);
    if (size === ids.length) found.push(batch);
  }
  const rank = (batch: MessageBatch): number => Number(batch.processing_status !== 'ended');
  return found.sort((a, b) => rank(a) - rank(b));
}

async function firstId(batches: Batches, batch: string, signal?: AbortSignal): Promise<string> {
  for await (const { custom_id: id } of await batches.results(batch, undefined, { signal })) return id;
  throw new CitetrailError('api-failed', phrase('claude.batch-empty', { id: batch }), {
    next: phrase('claude.batch-failed.next'),
  });
}
