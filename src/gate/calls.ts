// Everything that asks for an answer. A replay never loads this file.

import { askUnchecked } from '../claude/ask.ts';
import { openRunState } from '../claude/batches/state.ts';
import type { Client } from '../claude/client.ts';
import { isFatal } from '../claude/errors.ts';
import { mapConcurrently } from '../claude/pool.ts';
import { CitetrailError, messageOf } from '../model/error.ts';
import { assertExchange, type Exchange } from '../model/exchange.ts';
import { type Finding, finding } from '../model/finding.ts';
import { asPhrase, type Phrase, phrase } from '../model/messages/phrase.ts';
import { excerpt } from '../text/excerpt.ts';
import { askInBatches } from './batched.ts';
import type { GateOptions } from './options.ts';
import { stateFolderOf } from './recordings/names.ts';
import { type PlannedRun, questionForRun } from './runs.ts';
import type { LoadedSuite } from './suite/load.ts';
import type { Target } from './suite/target.ts';

export type OnAnswer = (run: PlannedRun, result: Exchange | Finding) => Promise<void>;

/** Asks for each run, and hands over each result as it arrives. Only a failure that every call would share throws. */
export async function askAll(
  runs: readonly PlannedRun[],
  { path, suite, target }: LoadedSuite,
  options: GateOptions,
  onAnswer: OnAnswer,
): Promise<void> {
  if (options.batch && target) {
    throw new CitetrailError('invalid-option', phrase('gate.batch-target'), {
      next: phrase('gate.batch-target.next'),
    });
  }
  let connected: Promise<Client> | undefined;
  const getClient = (): Promise<Client> => (connected ??= connect(options));
  const app = await target?.load();
  if (!app) await getClient();

  const ask = async (run: PlannedRun, signal: AbortSignal): Promise<Exchange> => {
    const question = questionForRun(run, suite);
    const stream = run.mode === 'streamed';
    if (app) {
      const { id, input } = run.of;
      return fromTarget(
        await app({ ...question, documents: run.documents, id, input, stream, getClient, signal }),
      );
    }
    const client = await getClient();
    return askUnchecked({
      ...question,
      client,
      search: run.search,
      rules: suite.rules,
      stream,
      raw: true,
      signal,
    });
  };
  const work = async (run: PlannedRun, signal: AbortSignal): Promise<void> => {
    const result = await ask(run, signal).catch((error) => {
      signal.throwIfAborted();
      if (isFatal(error)) throw error;
      return failure(error, app ? 'target' : 'request');
    });
    await onAnswer(run, result);
  };
  // A run that searches needs several calls in turn, so it cannot be batched.
  const isBatched = ({ mode, search }: PlannedRun): boolean =>
    options.batch === true && mode === 'unstreamed' && !search;
  const [batched, direct] = [runs.filter(isBatched), runs.filter((run) => !isBatched(run))];
  const state = batched.length ? await openRunState(stateFolderOf(path)) : undefined;
  try {
    // Batches go first: they can be resumed after a kill during the wait, and live streams cannot.
    if (state) {
      for await (const [run, result] of askInBatches(batched, suite, await getClient(), state, options))
        await onAnswer(
          run,
          result instanceof Error ? failure(result, 'request', phrase('gate.run-again')) : result,
        );
    }
    for await (const _ of mapConcurrently(direct, work, options));
    state?.remove();
  } finally {
    state?.close();
  }
}

async function connect({ client, offline }: GateOptions): Promise<Client> {
  if (client) return typeof client === 'function' ? client() : client;
  if (offline) return (await import('../simulator/client.ts')).offlineClient();
  throw new CitetrailError('invalid-option', phrase('gate.no-client'), {
    next: phrase('gate.no-client.next'),
  });
}

/** A copy in plain JSON, so that it is checked as a replay will read it, and the target cannot change it afterwards. */
function fromTarget(returned: Awaited<ReturnType<Target>>): Exchange {
  const given: unknown = Object(returned).exchange ?? returned;
  assertExchange(given);
  const { request, response, sources, origin, findings, rulings, attempts, usage } = given;
  return JSON.parse(
    JSON.stringify({ request, response, sources, origin, findings, rulings, attempts, usage }),
  );
}

function failure(error: unknown, path: 'target' | 'request', fix?: Phrase): Finding {
  const known = error instanceof CitetrailError ? error : undefined;
  const problem = known?.phrase ?? asPhrase(excerpt(messageOf(error), 800));
  const message = path === 'target' ? phrase('gate.target-failed', { problem }) : problem;
  return finding('call-failed', {
    message,
    path,
    fix: fix ?? known?.nextPhrase ?? phrase('gate.call-failed.fix'),
  });
}
