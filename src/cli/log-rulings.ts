import { join } from 'node:path';
import { gatherRulings } from '../claude/batches/rulings.ts';
import { removeIfEmpty, STATE_ROOT } from '../claude/batches/state.ts';
import { judgeItemsIn, type Rulings } from '../logs/judging.ts';
import type { Shard } from '../logs/shard.ts';
import { phrase } from '../model/messages/phrase.ts';
import { DEFAULT_MODEL } from '../request/models.ts';
import { sha256 } from '../text/sha256.ts';
import type { TrafficItem } from '../traffic/calls/item.ts';
import type { VerifyOptions } from '../verify/verify.ts';
import { clientFor } from './api.ts';
import { printNote, progressBar } from './progress.ts';

export interface RulingFlags {
  judgeModel?: string;
  state?: string;
  shard?: Shard;
}

/** The rulings for `verify --judge`: from earlier runs, or else from Claude. */
export async function rulingsFor(
  items: AsyncIterable<TrafficItem>,
  options: VerifyOptions,
  { judgeModel: model = DEFAULT_MODEL, state = STATE_ROOT, shard }: RulingFlags,
): Promise<Rulings> {
  // One judge's rulings never stand in for another's. Shards run side by side, so each has a folder.
  const hash = await sha256(JSON.stringify([model, process.env.ANTHROPIC_BASE_URL, shard]));
  const folder = join(state, `judge-${hash.slice(0, 12)}`);
  const bar = progressBar(phrase('cli.judging'));
  const client = (): ReturnType<typeof clientFor> => {
    printNote(phrase('logs.rulings-kept', { folder }));
    return clientFor({});
  };
  try {
    const answers = judgeItemsIn(items, options);
    return await gatherRulings(answers, { folder, client, model, onNote: printNote, onProgress: bar.update });
  } finally {
    bar.clear();
    removeIfEmpty(STATE_ROOT);
  }
}
