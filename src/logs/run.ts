import type { Input } from '../traffic/folder.ts';
import type { Item } from '../traffic/item.ts';
import { readItems } from '../traffic/items.ts';
import { checkItems, type Job, type Outcome, type Want } from './check.ts';
import type { Pool } from './pool.ts';
import { type Shard, shardFilter } from './shard.ts';

export interface RunOptions {
  encoding?: string;
  shard?: Shard;
  /** How many threads check. By default, workers start only for input large enough to pay for them. */
  threads?: number;
  /** Asked before each batch. It may want less as the run goes on, but never more. */
  want(): Want;
  /** Bytes read so far, of a total that is unknown for a pipe. */
  onProgress?(read: number, total?: number): void;
}

const BATCH_BYTES = 2 ** 19;
const BATCH_ITEMS = 200;
/** For a call out of a cassette, whose size is not known. */
const PARSED_BYTES = 2 ** 16;
/** A worker takes about as long to start and warm up as this much input takes to check. */
const WORTH_WORKERS = 12 * 2 ** 20;
/** Batches under way are held in memory, and one line can be a whole PDF. */
const UNDER_WAY_BYTES = 32 * 2 ** 20;

/** Checks everything in the inputs, in constant memory. Outcomes come in batches, in the order of the input. */
export async function* checkInputs(
  inputs: readonly Input[],
  job: Job,
  options: RunOptions,
): AsyncGenerator<Outcome[]> {
  const { encoding, shard, threads, want, onProgress } = options;
  const isSized = inputs.every(({ size }) => size !== undefined);
  const total = isSized ? inputs.reduce((sum, { size = 0 }) => sum + size, 0) : undefined;
  let read = 0;
  let taken = 0;
  let pool: Pool | undefined;
  const underWay: { outcomes: Promise<Outcome[]>; size: number; done: boolean }[] = [];
  const isFull = (): boolean =>
    underWay.length > (pool?.capacity ?? 0) ||
    underWay.reduce((sum, { size }) => sum + size, 0) > UNDER_WAY_BYTES;

  try {
    const items = readItems(inputs, { encoding, onRead: (bytes) => (read += bytes) });
    for await (const { batch, size } of batchesOf(items, shardFilter(shard))) {
      taken += size;
      const isLarge = Math.max(taken, (total ?? 0) / (shard?.count ?? 1)) > WORTH_WORKERS;
      if (!pool && (threads ? threads > 1 : isLarge))
        pool = (await import('./pool.ts')).createPool(job, threads);
      const away = pool?.offer(batch, want());
      const outcomes = away ?? Promise.resolve(await checkItems(batch, job, want()));
      const task = { outcomes, size, done: !away };
      const finish = (): void => {
        task.done = true;
      };
      outcomes.then(finish, finish);
      underWay.push(task);
      // Lets the workers' answers, and Ctrl-C, come in.
      await new Promise(setImmediate);
      while (underWay[0] && (underWay[0].done || isFull())) {
        yield await underWay[0].outcomes;
        underWay.shift();
      }
      onProgress?.(read, total);
    }
    for (const { outcomes } of underWay) yield await outcomes;
  } finally {
    await pool?.close();
  }
}

async function* batchesOf(
  items: AsyncIterable<Item>,
  isOurs: (item: Item) => boolean,
): AsyncGenerator<{ batch: Item[]; size: number }> {
  let batch: Item[] = [];
  let size = 0;
  for await (const item of items) {
    if (!isOurs(item)) continue;
    batch.push(item);
    size += 'bytes' in item ? item.bytes.length : 'value' in item ? (item.size ?? PARSED_BYTES) : 0;
    if (size < BATCH_BYTES && batch.length < BATCH_ITEMS) continue;
    yield { batch, size };
    [batch, size] = [[], 0];
  }
  if (batch.length) yield { batch, size };
}
