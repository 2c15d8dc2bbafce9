import type { TrafficItem } from '../calls/item.ts';
import { dig } from '../calls/loose.ts';

/** What the SDKs retry. A recorder writes 0, or no status, for a call that got no answer. */
const isRetried = (status: number): boolean => !status || status >= 500 || [408, 409, 429].includes(status);

/** A recorded call's place in a series of tries. */
export interface Try {
  name: string;
  status: number;
  /** The request's body, if it is a model call. */
  request?: unknown;
  items: TrafficItem[];
}

/** A failure counts only if the same request was not answered later in the recording. */
export function withoutRetried(tries: readonly Try[]): TrafficItem[] {
  if (!tries.some(({ status, request }) => request && isRetried(status)))
    return tries.flatMap(({ items }) => items);
  const answered = new Set<string>();
  const fromLast = tries.toReversed().map(({ name, status, request, items }): TrafficItem[] => {
    if (!request) return items;
    const key = JSON.stringify(request);
    if (isRetried(status) && answered.has(key)) return [{ name, skipped: 'retried' }];
    if (status < 300 && items.some((item) => dig(item, 'value'))) answered.add(key);
    return items;
  });
  return fromLast.reverse().flat();
}
