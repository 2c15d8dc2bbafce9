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
  /** A folder for what has been paid for, so that the same call can resume. `batch` needs one. */
  state?: string;
}

/** One row for each file, in their order. A file that fails has a row too, with an error finding. */
export async function* extractFiles<const F extends Fields>(
  paths: readonly string[],
  options: ExtractFilesOptions<F>,
): AsyncGenerator<Row<DataOf<F>>, void> {
  const run = await startRun(paths, options);
  try {
    yield* run.rows as AsyncGenerator<Row<DataOf<F>>, void>;
    run.finish();
  } finally {
    run.close();
  }
}

export interface Run {
  rows: AsyncGenerator<Row, void>;
  /** For when the rows are safely delivered. Removes the state, unless some calls are still to be made. */
  finish(): void;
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
  const state = options.state ? await openRunState(options.state) : undefined;
  if (state) {
    const { folder, inherited, submissions } = state;
    onNote?.(
      inherited || submissions.length
        ? `Resuming from ${folder}, which holds ${plural(inherited, 'answer')}. Delete it to start afresh.`
        : `Progress is kept in ${folder}. If this run is stopped, the same command resumes it.`,
    );
  }
  const job: Job = { paths, plan, options, state, unanswered: 0 };

  async function* rows(): AsyncGenerator<Row, void> {
    let done = 0;
    for await (const row of batch && state ? batchedRows(job, state) : directRows(job)) {
      onProgress?.(++done, paths.length, 'extracting');
      yield row;
    }
  }
  return {
    rows: rows(),
    finish() {
      if (!job.unanswered) state?.remove();
      else if (state)
        onNote?.(`${plural(job.unanswered, 'request')} got no answer. The same command asks only for those.`);
    },
    close: () => state?.close(),
  };
}
