import type { TrafficItem } from '../traffic/calls/item.ts';

const BATCH_BYTES = 2 ** 19;
const BATCH_ITEMS = 200;
/** For a call out of a cassette, whose size is not known. */
const PARSED_BYTES = 2 ** 16;

const PAUSE = Symbol('pause');

/** Groups of items that are worth handing to a worker. `live` input also gives one whenever it pauses. */
export async function* inBatches(
  items: AsyncIterable<TrafficItem>,
  live = false,
): AsyncGenerator<{ batch: TrafficItem[]; size: number; paused?: boolean }> {
  let batch: TrafficItem[] = [];
  let size = 0;
  for await (const item of live ? withPauses(items) : items) {
    if (item !== PAUSE) {
      batch.push(item);
      size += 'bytes' in item ? item.bytes.length : 'value' in item ? (item.size ?? PARSED_BYTES) : 0;
      if (size < BATCH_BYTES && batch.length < BATCH_ITEMS) continue;
    }
    yield { batch, size, paused: item === PAUSE };
    [batch, size] = [[], 0];
  }
  if (batch.length) yield { batch, size };
}

async function* withPauses(items: AsyncIterable<TrafficItem>): AsyncGenerator<TrafficItem | typeof PAUSE> {
  const iterator = items[Symbol.asyncIterator]();
  for (;;) {
    const next = iterator.next();
    let turn: NodeJS.Immediate | undefined;
    // Between two turns of the event loop, Node reads whatever the pipe already holds.
    const pause = new Promise<typeof PAUSE>((resolve) => {
      turn = setImmediate(() => setImmediate(resolve, PAUSE));
    });
    if ((await Promise.race([next, pause])) === PAUSE) yield PAUSE;
    clearImmediate(turn);
    const { done, value } = await next;
    if (done) return;
    yield value;
  }
}
