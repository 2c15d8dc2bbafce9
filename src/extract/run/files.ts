import { openRunState } from '../../claude/batches/state.ts';
import { assertClient } from '../../claude/client.ts';
import { CitetrailError } from '../../model/error.ts';
import type { FieldSpec, Row } from '../../model/field.ts';
import { plural } from '../../text/excerpt.ts';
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

export interface Run {
  specs: FieldSpec[];
  rows: AsyncGenerator<Row, void>;
  close(): void;
}

export async function startRun(paths: readonly string[], options: ExtractFilesOptions): Promise<Run> {
  const { client, batch, onNote, onProgress } = options;
  assertClient(client);
  const plan = planOf(options.fields);
  if (!Array.isArray(paths) || (batch && !options.state)) {
    throw new CitetrailError(
      'invalid-option',
      'This needs a list of paths, and for "batch" a "state" folder.',
      {
        next: 'Call extractFiles(paths, { client, fields, batch, state }).',
      },
    );
  }
  const state = options.state ? await openRunState(options.state, options) : undefined;
  if (state) {
    const { folder, inherited, submissions } = state;
    onNote?.(
      inherited || submissions.length
        ? `Resuming from ${folder}, which holds ${plural(inherited, 'answer')}. --refresh asks afresh.`
        : `Answers are kept in ${folder} until you delete it, so that none is paid for twice.`,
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
    const isSaved = writer?.commit();
    if (writer)
      onNote?.(
        isSaved
          ? `The run is saved in ${save}.`
          : `No document got an answer, so the earlier run in ${save} was kept.`,
      );
    if (state && job.unanswered)
      onNote?.(`${plural(job.unanswered, 'request')} got no answer. The same command asks only for those.`);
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
