import { Readable } from 'node:stream';
import type { TrafficItem } from '../traffic/calls/item.ts';
import type { Input } from '../traffic/files/folder.ts';
import { readItems } from '../traffic/files/items.ts';
import { inBatches } from './batching.ts';
import { checkItems, type ItemResult, type ItemWithTools, type LogJob, type Want } from './check.ts';
import type { Rulings } from './judging.ts';
import type { Pool } from './pool.ts';
import { createToolList } from './retrieval.ts';
import { itemsOfShard, type Shard } from './shard.ts';

export interface LogOptions {
  encoding?: string;
  shard?: Shard;
  /** Whenever the input pauses, all that has been read is answered. */
  live?: boolean;
  /** How many threads check. By default, workers start only for input large enough to pay for them. */
  threads?: number;
  /**
   * Which reports are wanted whole. It is asked before each batch, and may want fewer as the run goes on, but never
   * more.
   */
  want(): Want;
  /** Gets all the items in a first pass, and gives the judge's rulings on them. */
  judge?(items: AsyncIterable<TrafficItem>): Promise<Rulings>;
  /** Bytes read so far, of a total that is unknown for a pipe. */
  onProgress?(read: number, total?: number): void;
}

/** Workers start past this many bytes of input. Checking less takes no longer than starting one. */
const WORTH_WORKERS = 12 * 2 ** 20;
/** Batches under way are held in memory, and one line can be a whole PDF. */
const UNDER_WAY_BYTES = 32 * 2 ** 20;

interface UnderWay {
  batch: ItemWithTools[];
  results: Promise<ItemResult[]>;
  size: number;
  done: boolean;
}

/** Checks everything in the inputs, in constant memory. Outcomes come in batches, in the order of the input. */
export async function* checkInputs(
  inputs: readonly Input[],
  given: LogJob,
  options: LogOptions,
): AsyncGenerator<ItemResult[]> {
  const { encoding, shard, live, threads, want, judge, onProgress } = options;
  const isSized = inputs.every(({ size }) => size !== undefined);
  const total = isSized ? inputs.reduce((sum, { size = 0 }) => sum + size, 0) : undefined;
  let read = 0;
  let taken = 0;
  let pool: Pool | undefined;
  const underWay: UnderWay[] = [];
  const isFull = (): boolean =>
    underWay.length > (pool?.capacity ?? 0) ||
    underWay.reduce((sum, { size }) => sum + size, 0) > UNDER_WAY_BYTES;

  const readOurs = (onRead?: (bytes: number) => void): AsyncIterable<TrafficItem> => {
    const items = readItems(inputs, { encoding, live, onRead });
    return shard ? itemsOfShard(items, shard) : items;
  };
  // A pipe can be read only once, so for the judge it is held.
  const held: TrafficItem[] | undefined =
    judge && !isSized ? await Readable.from(readOurs()).toArray() : undefined;
  const job = { ...given, rulings: await judge?.(held ? Readable.from(held) : readOurs()) };
  const tools = createToolList(
    job.options.retrievalTools,
    isSized ? () => readItems(inputs, { encoding }) : undefined,
  );
  const settle = async ({ batch, results }: UnderWay): Promise<ItemResult[]> =>
    (await tools.wereMissed(batch, await results)) ? checkItems(tools.attach(batch), job, want()) : results;

  try {
    const items = held ? Readable.from(held) : readOurs((bytes) => (read += bytes));
    for await (const { batch: plain, size, paused } of inBatches(items, live)) {
      const batch = tools.attach(plain);
      taken += size;
      const isLarge = Math.max(taken, (total ?? 0) / (shard?.count ?? 1)) > WORTH_WORKERS;
      if (!pool && (threads ? threads > 1 : isLarge))
        pool = (await import('./pool.ts')).createPool(
          { ...job, options: { ...job.options, onReaderProgress: undefined } },
          threads,
        );
      const away = pool?.offer(batch, want());
      const results = away ?? Promise.resolve(await checkItems(batch, job, want()));
      const task = { batch, results, size, done: !away };
      const finish = (): void => {
        task.done = true;
      };
      results.then(finish, finish);
      underWay.push(task);
      // Lets the workers' answers, and Ctrl-C, come in.
      await new Promise(setImmediate);
      while (underWay[0] && (paused || underWay[0].done || isFull())) {
        yield await settle(underWay[0]);
        underWay.shift();
      }
      onProgress?.(read, total);
    }
    for (const task of underWay) yield await settle(task);
  } finally {
    await pool?.close();
  }
}
