// A log is judged in two passes. The first finds what to ask, and the second checks with the rulings in hand.
import { CitetrailError } from '../model/error.ts';
import type { Judge, JudgeItem, Ruling } from '../model/judge.ts';
import { phrase, type Wording } from '../model/messages/phrase.ts';
import { rulingKey } from '../support/ruling-key.ts';
import type { TrafficItem } from '../traffic/calls/item.ts';
import { openItem } from '../traffic/open-item.ts';
import { type VerifyOptions, verify } from '../verify/verify.ts';

/** Plain data, so that it can be posted to a worker. */
export interface Rulings {
  byKey: ReadonlyMap<string, Ruling>;
  /** Why some claims have none. */
  failure?: Wording;
}

/** For each exchange, what a judge would be asked. That does not depend on the reader, which stays off. */
export async function* judgeItemsIn(
  items: AsyncIterable<TrafficItem>,
  { sources }: VerifyOptions,
): AsyncGenerator<JudgeItem[]> {
  for await (const item of items) {
    for (const entry of await openItem(item)) {
      if (!('exchange' in entry)) continue;
      const asked: JudgeItem[] = [];
      const judge: Judge = async (claims) => {
        asked.push(...claims);
        return claims.map(() => undefined);
      };
      // The second pass reports what cannot be checked.
      await verify(entry.exchange, { sources, reader: 'off', judge }).catch(() => {});
      yield asked;
    }
  }
}

/** A claim with no ruling fails the judge, since it was asked for and did not run. */
export function judgeFrom({ byKey, failure = phrase('logs.no-ruling') }: Rulings): Judge {
  return async (items) => {
    const rulings = await Promise.all(items.map(async (item) => byKey.get(await rulingKey(item))));
    if (!rulings.includes(undefined)) return rulings;
    const next = phrase('logs.asks-again');
    throw new CitetrailError('judge-failed', phrase('common.sentences', { all: [failure, next] }), { next });
  };
}
