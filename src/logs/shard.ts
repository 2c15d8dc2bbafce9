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
    // Every shard reports a file that it cannot read, since the other shards may have read it without fault.
    if (('problem' in item && item.onDisk) || dealt++ % count === index - 1) yield item;
  }
}
