import { availableParallelism } from 'node:os';
import { MessageChannel, Worker } from 'node:worker_threads';
import type { ReaderProgress } from '../model/reader.ts';
import { lendReader } from '../reader/connection.ts';
import type { TrafficItem } from '../traffic/calls/item.ts';
import type { ItemResult, LogJob, Want } from './check.ts';

export interface Pool {
  /** Undefined when no worker has room. The caller then does the work itself, so it never waits for one. */
  offer(items: TrafficItem[], want: Want): Promise<ItemResult[]> | undefined;
  /** How many batches may be under way at once. */
  capacity: number;
  close(): Promise<unknown>;
}

/** Each thread has a heap of its own, and perhaps a PDFium. More would take a log of PDFs past 400 MB. */
const MOST_THREADS = 3;
/** By default a heap lets far more garbage pile up than one batch makes. */
const resourceLimits = { maxYoungGenerationSizeMb: 16, maxOldGenerationSizeMb: 1900 };
/** Batches for each worker: one in hand, and enough waiting to last while this thread checks one itself. */
const QUEUE = 3;

/** `threads` counts the calling thread too. Workers that were asked for by number take work from the start. */
export function createPool(
  job: LogJob,
  threads?: number,
  onProgress?: (progress: ReaderProgress) => void,
): Pool {
  const count = (threads ?? Math.min(availableParallelism(), MOST_THREADS)) - 1;
  const members = Array.from({ length: count }, () => {
    const { port1, port2: reader } = new MessageChannel();
    lendReader(port1, onProgress);
    // The build puts worker.js beside every chunk.
    const worker = new Worker(new URL('./worker.js', import.meta.url), {
      workerData: { job, reader },
      transferList: [reader],
      resourceLimits,
    });
    const waiting: { resolve(results: ItemResult[]): void; reject(error: unknown): void }[] = [];
    const member = { worker, waiting, ready: threads !== undefined };
    worker.on('message', (message: ItemResult[] | 'ready') => {
      if (message === 'ready') member.ready = true;
      else waiting.shift()?.resolve(message);
    });
    worker.on('error', (error) => {
      member.ready = false;
      for (const { reject } of waiting.splice(0)) reject(error);
    });
    return member;
  });
  return {
    capacity: (count + 1) * QUEUE * 2,
    offer(items, want) {
      const [member] = members
        .filter((each) => each.ready)
        .sort((a, b) => a.waiting.length - b.waiting.length);
      if (!member || member.waiting.length >= QUEUE) return undefined;
      const { packed, buffer } = pack(items);
      member.worker.postMessage({ items: packed, want }, [buffer]);
      return new Promise((resolve, reject) => member.waiting.push({ resolve, reject }));
    },
    close: () => Promise.all(members.map(({ worker }) => worker.terminate())),
  };
}

/** Lines are views of much larger buffers, which posting would copy whole. */
function pack(items: TrafficItem[]): { packed: TrafficItem[]; buffer: ArrayBuffer } {
  const all = Buffer.allocUnsafeSlow(
    items.reduce((sum, item) => sum + ('bytes' in item ? item.bytes.length : 0), 0),
  );
  let end = 0;
  const packed = items.map((item) => {
    if (!('bytes' in item)) return item;
    all.set(item.bytes, end);
    end += item.bytes.length;
    return { ...item, bytes: all.subarray(end - item.bytes.length, end) };
  });
  return { packed, buffer: all.buffer };
}
