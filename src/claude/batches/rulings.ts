import { join } from 'node:path';
import { type JournalPlace, openJournal } from '../../disk/journal.ts';
import { wordingOf } from '../../model/error.ts';
import type { Exchange } from '../../model/exchange.ts';
import { isRuling, type JudgeItem, type Ruling, type StoredRuling } from '../../model/judge.ts';
import type { Wording } from '../../model/messages/phrase.ts';
import { rulingKey } from '../../support/ruling-key.ts';
import type { Client } from '../client.ts';
import { isFatal } from '../errors.ts';
import { inCalls, judgeRequest, rulingsIn } from '../judge.ts';
import { send } from '../send.ts';
import { type BatchOptions, type Keyed, runBatches } from './run.ts';
import { openRunState, type RunState } from './state.ts';

export interface RulingOptions extends Omit<BatchOptions, 'state' | 'client'> {
  /** Keeps the rulings, and the batches that are under way. */
  folder: string;
  /** Called only if something must be asked, so a run that has all its rulings needs no key. */
  client(): Promise<Client>;
  model?: string;
}

type JudgeReply = { key: string; exchange: Exchange } | { key: string; error: unknown };

/**
 * Gets a ruling on each claim of each answer, and asks only about those that the folder has none for. One answer is
 * judged by a direct call, and more go through Message Batches. `failure` says why some claims were left without.
 */
export async function gatherRulings(
  answers: AsyncIterable<JudgeItem[]>,
  options: RulingOptions,
): Promise<{ byKey: Map<string, Ruling>; failure?: Wording }> {
  const byKey = new Map<string, Ruling>();
  let failure: Wording | undefined;
  const state = await openRunState(options.folder);
  try {
    const journal = await openJournal<StoredRuling>(
      join(options.folder, 'citetrail-rulings.jsonl'),
      ({ key, ...ruling }) => isRuling(ruling) && byKey.set(key, ruling),
    );
    try {
      for await (const reply of replies(answers, byKey, state, options)) {
        const keys = reply.key.split(' ');
        let rulings: (Ruling | undefined)[] = [];
        try {
          if ('error' in reply) throw reply.error;
          rulings = rulingsIn(reply.exchange, keys.length);
        } catch (error) {
          if (isFatal(error)) throw error;
          failure ??= wordingOf(error);
        }
        for (const [index, key] of keys.entries()) {
          const ruling = rulings[index];
          if (!ruling) continue;
          journal.append({ key, ...ruling });
          byKey.set(key, ruling);
        }
      }
      journal.flush();
    } finally {
      journal.close();
    }
    // A reply that held no ruling must not be found again. Open batches belong to a run that was stopped.
    if (state.submissions.every(({ closed }) => closed)) state.remove();
    return { byKey, failure };
  } finally {
    state.close();
  }
}

/** A reply's key is the keys of its claims, with spaces between. */
async function* replies(
  answers: AsyncIterable<JudgeItem[]>,
  known: ReadonlyMap<string, Ruling>,
  state: RunState,
  options: RulingOptions,
): AsyncGenerator<JudgeReply> {
  // Requests hold passages, so they wait on disk until it is known how many answers there are.
  const waiting = await state.scratch<Keyed>();
  const places: JournalPlace[] = [];
  const asked = new Set<string>();
  let count = 0;
  for await (const items of answers) {
    count++;
    const fresh: [string, JudgeItem][] = [];
    for (const item of items) {
      const key = await rulingKey(item);
      if (!known.has(key) && !asked.has(key)) fresh.push([key, item]);
      asked.add(key);
    }
    for (const call of inCalls(fresh)) {
      const request = judgeRequest(
        call.map(([, item]) => item),
        options.model,
      );
      places.push(waiting.append({ key: call.map(([key]) => key).join(' '), prepared: { request } }));
    }
  }
  if (!places.length) return;
  const client = await options.client();
  function* requests(): Generator<Keyed> {
    for (const place of places) yield waiting.read(place);
  }
  if (count > 1) return yield* runBatches(client, requests(), { ...options, client, state });
  for (const { key, prepared } of requests()) {
    yield await send(client, prepared, { signal: options.signal }).then(
      (exchange) => ({ key, exchange }),
      (error) => ({ key, error }),
    );
  }
}
