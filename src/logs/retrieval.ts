import { toolsIn } from '../sources/retrieval.ts';
import type { TrafficItem } from '../traffic/calls/item.ts';
import { openItem } from '../traffic/open-item.ts';
import type { ItemResult, ItemWithTools } from './check.ts';

/** Learns which tools are searches. A call whose search found nothing has no source, but must still be checked. */
export interface ToolList {
  attach(items: TrafficItem[]): ItemWithTools[];
  /** Records the searching tools that a batch showed. True if one of its calls was skipped for lack of that knowledge. */
  wereMissed(batch: readonly ItemWithTools[], results: readonly ItemResult[]): Promise<boolean>;
}

/**
 * The first time that a call with an unknown tool is skipped, the whole log is read again for tools that gave sources,
 * so that order, threads and shards make no difference. A pipe has no `reread`: only its earlier calls count.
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
