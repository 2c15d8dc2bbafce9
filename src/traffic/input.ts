import { isRecord } from '../model/api.ts';
import { assertExchange, type Exchange } from '../model/exchange.ts';
import { isNative, withOwnMembers } from './calls/native.ts';

/** One call as a client or a logger left it: whatever `citetrail verify` reads on one line. */
export type SavedCall = object;

/** The exchanges in a value that is already in memory: a call, a list of calls, a HAR file or a cassette. */
export async function toExchanges(saved: SavedCall): Promise<Exchange[]> {
  return (await import('./in-memory.ts')).allExchanges(saved);
}

/** The one exchange in a value. The converters load only when it is not in the API's own shapes. */
export async function exchangeIn(saved: unknown): Promise<Exchange> {
  const isReady = isRecord(saved) && (saved.formatVersion !== undefined || isNative(saved));
  if (!isReady) return (await import('./in-memory.ts')).onlyExchange(saved);
  const exchange = withOwnMembers(saved);
  assertExchange(exchange);
  return exchange;
}
