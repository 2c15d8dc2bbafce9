import { type BatchOutcome, type Keyed, runBatches } from '../../claude/batches/run.ts';
import type { RunState } from '../../claude/batches/state.ts';
import type { JournalPlace } from '../../disk/journal.ts';
import type { Exchange } from '../../model/exchange.ts';
import { type CallFailure, failureFrom } from '../parse.ts';
import { checkFirstAnswer, withRetry } from './asking.ts';
import { type FullRow, failedRow, type Job, requestFor, rowFailureOrThrow } from './job.ts';

/** One set of batches asks about every document, and a second asks again for the fields that failed. */
export async function* batchedRows(job: Job, state: RunState): AsyncGenerator<FullRow> {
  const { paths, plan, options } = job;
  const { client, onProgress } = options;
  const failures = new Map<number, CallFailure>();
  const sent: number[] = [];
  const answers = await state.scratch<Exchange>();
  const places = new Map<number, JournalPlace>();
  const askedAgain = new Set<number>();
  // Each request has an empty `key`, so its saved answer is found by its content, as for a direct call.
  const through = (
    requests: AsyncIterable<Keyed>,
    stage: 'waiting' | 'asking again',
  ): AsyncGenerator<BatchOutcome> =>
    runBatches(client, requests, {
      ...options,
      state,
      onProgress: (done, all) => onProgress?.(done, all, stage),
    });

  async function* firstRequests(): AsyncGenerator<Keyed> {
    for (const [index, path] of paths.entries()) {
      onProgress?.(index, paths.length, 'reading');
      const prepared = await requestFor(job, path).catch(
        (error) => void failures.set(index, rowFailureOrThrow(error, job)),
      );
      if (!prepared) continue;
      sent.push(index);
      yield { key: '', prepared };
    }
  }

  async function* secondRequests(): AsyncGenerator<Keyed> {
    let count = 0;
    for await (const outcome of through(firstRequests(), 'waiting')) {
      const index = sent[count++] as number;
      if ('error' in outcome) {
        job.unanswered++;
        failures.set(index, failureFrom(outcome.error));
        continue;
      }
      places.set(index, answers.append(outcome.exchange));
      if (options.retry === false) continue;
      // Page images are for the final check only.
      const reviewed = checkFirstAnswer(plan, outcome.exchange, { ...options, context: false });
      const { again } =
        (await reviewed.catch((error) => void failures.set(index, rowFailureOrThrow(error, job)))) ?? {};
      if (!again) continue;
      askedAgain.add(index);
      yield { key: '', prepared: again.prepared };
    }
  }

  const seconds = through(secondRequests(), 'asking again');
  // Waits for the second round of batches to end, since its first outcome arrives only then.
  let next = await seconds.next();
  for (const [index, path] of paths.entries()) {
    const second: BatchOutcome | undefined = askedAgain.has(index) ? next.value : undefined;
    if (second) next = await seconds.next();
    if (second && 'error' in second) job.unanswered++;
    const call = async (): Promise<Exchange> =>
      second && 'exchange' in second ? second.exchange : Promise.reject(second?.error);
    const [failure, place] = [failures.get(index), places.get(index) as JournalPlace];
    yield await (failure
      ? failedRow(job, path, failure)
      : withRetry(plan, answers.read(place), call, { ...options, retry: second !== undefined }).then(
          (extraction) => ({ document: path, ...extraction }),
          (error) => failedRow(job, path, rowFailureOrThrow(error, job)),
        ));
  }
}
