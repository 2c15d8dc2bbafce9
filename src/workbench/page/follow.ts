import { sleep } from '../../model/backoff.ts';
import type { Snapshot, ThreadEntry } from '../protocol.ts';
import { call, state } from './state.ts';

/** Changes that come faster than this are drawn together. */
const BETWEEN_MS = 30;
const RETRY_MS = 1000;

/** The server sends each part only once. */
function withEarlierParts(entries: ThreadEntry[]): ThreadEntry[] {
  const known = new Map(state.session.entries.map((entry) => [entry.id, entry]));
  return entries.map((entry) => {
    const earlier = known.get(entry.id);
    if (entry.type === 'divider' || earlier?.type !== entry.type) return entry;
    return { ...entry, parts: [...earlier.parts, ...entry.parts] } as ThreadEntry;
  });
}

/** Keeps `state` up to date by long polling: the server holds each request until something changes. */
export async function followServer(onChange: () => void): Promise<void> {
  while (state.server !== 'restarted') {
    try {
      const news = await call<Snapshot>('GET', `session?after=${state.session.revision}`);
      state.session = { ...news, entries: withEarlierParts(news.entries) };
      state.server = 'up';
    } catch (error) {
      state.server = (error as Error).cause === 403 ? 'restarted' : 'down';
    }
    onChange();
    await sleep(state.server === 'up' ? BETWEEN_MS : RETRY_MS);
    // A browser opens only six connections to a server, so a hidden tab does not hold one.
    if (document.hidden)
      await new Promise((resume) => document.addEventListener('visibilitychange', resume, { once: true }));
  }
}
