import type { Exchange } from '../model/exchange.ts';
import { type OpenedItem, type Parsed, type TrafficItem, unreadable } from './calls/item.ts';
import { idsOf } from './calls/native.ts';
import { halfOfACall, unknownShape } from './calls/refusals.ts';
import { unpack } from './containers/unpack.ts';
import { exchangesOf } from './exchanges.ts';
import { parsed } from './files/file.ts';
import { looksLikeTraffic } from './files/framing.ts';

/** The exchanges in one item. This never throws. */
export async function openItem(item: TrafficItem): Promise<OpenedItem[]> {
  const opened = parsed(item);
  if (!('value' in opened)) return [opened];
  const entries: OpenedItem[] = [];
  for (const call of 'bytes' in item ? await unpack(opened) : [opened]) {
    try {
      entries.push(...('value' in call ? await entriesOf(call) : [parsed(call) as OpenedItem]));
    } catch (error) {
      entries.push({ ...unreadable(call.name, error), ids: idsOf('value' in call && call.value) });
    }
  }
  return entries;
}

async function entriesOf({ name, value, stray, copies }: Parsed): Promise<OpenedItem[]> {
  const found = await exchangesOf(value);
  if (typeof found === 'string') return [{ name, skipped: found, ids: idsOf(value) }];
  if (!found) {
    const known = halfOfACall(value);
    if (!known && stray && !looksLikeTraffic(JSON.stringify(value)))
      return [{ name, skipped: 'not-traffic' }];
    throw known ?? unknownShape(value);
  }
  return found.map((each, index) => {
    const own = found.length > 1 ? `${name} (step ${index + 1})` : name;
    const origin = { ...each.origin, name: own };
    return { name: own, exchange: { ...each, origin, sources: mergeCopies(each.sources, copies) } };
  });
}

/** What is stored with the exchange wins over a file beside it. */
function mergeCopies(stored: Exchange['sources'], copies: Exchange['sources']): Exchange['sources'] {
  if (!copies?.length) return stored;
  const merged = copies.map((copy) => ({
    ...copy,
    ...stored?.find(({ kind, index }) => kind === copy.kind && index === copy.index),
  }));
  return [...(stored ?? []), ...merged];
}
