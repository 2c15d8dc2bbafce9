import type { Item } from '../traffic/item.ts';

const BATCH_BYTES = 2 ** 19;
const BATCH_ITEMS = 200;
/** For a call out of a cassette, whose size is not known. */
const PARSED_BYTES = 2 ** 16;

/** Groups of Items that are worth handing to a worker. */
export async function* batchesOf(
  items: AsyncIterable<Item>,
): AsyncGenerator<{ batch: Item[]; size: number }> {
  let batch: Item[] = [];
  let size = 0;
  for await (const item of items) {
    batch.push(item);
    size += 'bytes' in item ? item.bytes.length : 'value' in item ? (item.size ?? PARSED_BYTES) : 0;
    if (size < BATCH_BYTES && batch.length < BATCH_ITEMS) continue;
    yield { batch, size };
    [batch, size] = [[], 0];
  }
  if (batch.length) yield { batch, size };
}
