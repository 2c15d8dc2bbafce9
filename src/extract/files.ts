import { openRunState } from '../claude/batches/state.ts';
import { assertClient } from '../claude/client.ts';
import { CitetrailError } from '../model/error.ts';
import type { Row } from '../model/field.ts';
import { plural } from '../text/excerpt.ts';
import { batchedRows } from './batched.ts';
import { directRows } from './direct.ts';
import type { Job, RunOptions } from './job.ts';
import { type DataOf, type Fields, planOf } from './schema.ts';

export interface ExtractFilesOptions<F extends Fields = Fields> extends RunOptions {
  fields: F;
  /** A folder for what has been paid for, so that no call is made twice. It stays until you delete it. `batch` needs one. */
  state?: string;
  /** Asks again, though `state` holds an answer. */
  refresh?: boolean;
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
  const job: Job = { paths, plan, options, state, unanswered: 0 };

  async function* rows(): AsyncGenerator<Row, void> {
    let done = 0;
    for await (const row of batch && state ? batchedRows(job, state) : directRows(job)) {
      onProgress?.(++done, paths.length, 'extracting');
      yield row;
    }
    if (state && job.unanswered)
      onNote?.(`${plural(job.unanswered, 'request')} got no answer. The same command asks only for those.`);
  }
  return { rows: rows(), close: () => state?.close() };
}
