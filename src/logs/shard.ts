import type { TrafficItem } from '../traffic/calls/item.ts';

/** Part `index` of `count`, from 1. */
export interface Shard {
  index: number;
  count: number;
}

/** Deals the items out in turn. Every shard cuts the whole input, but parses only its own part. */
export async function* itemsOfShard(
  items: AsyncIterable<TrafficItem>,
  { index, count }: Shard,
): AsyncGenerator<TrafficItem> {
  let dealt = 0;
  for await (const item of items) {
    // A file that fails here may have been read by the other shards, so none of them can be left to report it.
    if (('problem' in item && item.onDisk) || dealt++ % count === index - 1) yield item;
  }
}
