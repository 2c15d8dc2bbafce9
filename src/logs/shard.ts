import type { Item } from '../traffic/item.ts';

/** Part `index` of `count`, from 1. */
export interface Shard {
  index: number;
  count: number;
}

/** Deals the Items out in turn. Every shard cuts the whole input, but parses only its own part. */
export function shardFilter({ index, count }: Shard = { index: 1, count: 1 }): (item: Item) => boolean {
  let dealt = 0;
  // A file that fails here may have been read by the other shards, so none of them can be left to report it.
  return (item) => ('problem' in item && item.onDisk) || dealt++ % count === index - 1;
}
