import { openRunState } from '../../claude/batches/state.ts';
import { assertClient } from '../../claude/client.ts';
import { CitetrailError } from '../../model/error.ts';
import type { FieldSpec, Row } from '../../model/field.ts';
import { inEnglish, type Phrase, phrase } from '../../model/messages/phrase.ts';
import { createRun } from '../saved/write.ts';
import { type DataOf, type Fields, planOf } from '../schema/schema.ts';
import { batchedRows } from './batched.ts';
import { directRows } from './direct.ts';
import type { Job, RunOptions } from './job.ts';
import { rememberedJudge } from './remembered-judge.ts';

export interface ExtractFilesOptions<F extends Fields = Fields> extends RunOptions {
  fields: F;
  /** A folder for what has been paid for, so that no call is made twice. It stays until you delete it. `batch` needs one. */
  state?: string;
  /** Asks again, though `state` holds an answer. */
  refresh?: boolean;
  /** A folder in which the whole run is kept, for `citetrail review` and `citetrail export`. */
  save?: string;
}

/** One row for each file, in their order. A file that fails has a row too, with an error finding. */
export async function* extractFiles<const F extends Fields>(
  paths: readonly string[],
  options: ExtractFilesOptions<F>,
): AsyncGenerator<Row<DataOf<F>>, void> {
  const run = await startRun(paths, options);
  try {
    yield* run.rows as AsyncGenerator<Row<DataOf<F>>, void>;
  } finally {
    run.close();
  }
}

export interface ExtractionRun {
  specs: FieldSpec[];
  rows: AsyncGenerator<Row, void>;
  close(): void;
}

export async function startRun(
  paths: readonly string[],
  options: ExtractFilesOptions,
): Promise<ExtractionRun> {
  const { client, batch, onNote, onProgress } = options;
  const note = (message: Phrase): void => onNote?.(inEnglish(message), message);
  assertClient(client);
  const plan = planOf(options.fields);
  if (!Array.isArray(paths) || (batch && !options.state)) {
    throw new CitetrailError('invalid-option', phrase('extract.bad-run'), {
      next: phrase('extract.bad-run.next'),
    });
  }
  const state = options.state ? await openRunState(options.state, options) : undefined;
  if (state) {
    const { folder, inherited, submissions } = state;
    note(
      inherited || submissions.length
        ? phrase('extract.resuming', { folder, count: inherited })
        : phrase('extract.keeping', { folder }),
    );
  }
  const { save, dates, strict } = options;
  const writer = save
    ? await createRun(save, { documents: paths.length, specs: plan.specs, dates, strict }).catch((error) => {
        state?.close();
        throw error;
      })
    : undefined;
  const judge = options.judge && state ? rememberedJudge(options.judge, state) : options.judge;
  const job: Job = { paths, plan, options: { ...options, judge }, state, unanswered: 0 };

  async function* rows(): AsyncGenerator<Row, void> {
    let done = 0;
    for await (const row of batch && state ? batchedRows(job, state) : directRows(job)) {
      onProgress?.(++done, paths.length, 'extracting');
      writer?.add(row);
      const { exchanges: _, ...rest } = row;
      yield rest;
    }
    if (writer && save)
      note(phrase(writer.commit() ? 'extract.saved' : 'extract.not-saved', { folder: save }));
    if (state && job.unanswered) note(phrase('extract.unanswered', { count: job.unanswered }));
  }
  return {
    specs: plan.specs,
    rows: rows(),
    close() {
      writer?.close();
      state?.close();
    },
  };
}
