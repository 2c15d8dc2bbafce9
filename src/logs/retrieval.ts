import { toolsIn } from '../sources/retrieval.ts';
import type { TrafficItem } from '../traffic/calls/item.ts';
import { openItem } from '../traffic/open-item.ts';
import type { ItemResult, QueuedItem } from './check.ts';

/** A search that found nothing gives no source. It is known for a search by the sources that it gives elsewhere. */
export interface ToolList {
  attach(items: TrafficItem[]): QueuedItem[];
  /** Learns from a batch's results. True if a call in it was skipped only because its tool was not known yet. */
  wereMissed(batch: readonly QueuedItem[], results: readonly ItemResult[]): Promise<boolean>;
}

/**
 * Most logs skip no call in which a tool ran. At the first that is skipped, `reread` is searched once, so that order,
 * threads and shards make no difference. Without it, as for a pipe, only what has gone by is known.
 */
export function createToolList(
  named: readonly string[] = [],
  reread?: () => AsyncIterable<TrafficItem>,
): ToolList {
  const known = new Set(named);
  let isSurveyed = false;
  return {
    attach(items) {
      const retrievalTools = [...known];
      return known.size ? items.map((item) => ({ ...item, retrievalTools })) : items;
    },
    async wereMissed([first], results) {
      for (const name of results.flatMap(({ tools }) => tools?.retrieved ?? [])) known.add(name);
      const doubtful = results
        .flatMap((each) => ('skipped' in each ? (each.tools?.ran ?? []) : []))
        .filter((name) => !first?.retrievalTools?.includes(name));
      if (reread && !isSurveyed && doubtful.some((name) => !known.has(name))) {
        isSurveyed = true;
        for await (const name of retrievalToolsIn(reread())) known.add(name);
      }
      return doubtful.some((name) => known.has(name));
    },
  };
}

async function* retrievalToolsIn(items: AsyncIterable<TrafficItem>): AsyncGenerator<string> {
  for await (const item of items)
    for (const entry of await openItem(item))
      if ('exchange' in entry) yield* toolsIn(entry.exchange.request).retrieved;
}
