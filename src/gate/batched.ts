import { runBatches } from '../claude/batches/run.ts';
import type { RunState } from '../claude/batches/state.ts';
import type { Client } from '../claude/client.ts';
import { prepare } from '../claude/prepare.ts';
import type { Exchange } from '../model/exchange.ts';
import type { GateOptions } from './options.ts';
import { fileNameOf } from './recordings/names.ts';
import { type PlannedRun, questionForRun } from './runs.ts';
import type { Suite } from './suite/shape.ts';

/** Each run with its Exchange or its error. After a kill, `state` lets the same command take up its batches. */
export async function* askInBatches(
  runs: readonly PlannedRun[],
  suite: Suite,
  client: Client,
  state: RunState,
  { signal, onNote }: GateOptions,
): AsyncGenerator<[PlannedRun, Exchange | Error]> {
  const byKey = new Map(runs.map((run) => [fileNameOf(run.of.id, run), run]));
  const refused: [PlannedRun, Error][] = [];
  async function* requests() {
    for (const [key, run] of byKey) {
      try {
        yield { key, prepared: await prepare({ ...questionForRun(run, suite), client, rules: suite.rules }) };
      } catch (error) {
        refused.push([run, error as Error]);
      }
    }
  }
  for await (const outcome of runBatches(client, requests(), { state, signal, onNote }))
    yield [byKey.get(outcome.key) as PlannedRun, 'error' in outcome ? outcome.error : outcome.exchange];
  yield* refused;
}
