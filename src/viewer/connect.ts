import { createParser } from 'eventsource-parser';
import type { Arrival } from './writing.ts';

/** Milliseconds before each new attempt. Any event starts the count again. */
const WAITS = [100, 500, 1000, 2000, 4000, 8000, 8000];

/** The events of a relay. A dropped connection is resumed; if it cannot be, they end without `done`. */
export async function* relayEvents(url: string | URL, init: RequestInit): AsyncGenerator<Arrival> {
  let lastId: string | undefined;
  for (let attempt = 0; ; attempt++) {
    const headers = new Headers(init.headers);
    if (lastId) headers.set('Last-Event-ID', lastId);
    const response = await fetch(url, { ...init, headers }).catch(() => undefined);
    if (response?.status === 204) return;
    if (response && !response.ok && (!lastId || response.status < 500)) {
      const message = (await response.json().catch(() => undefined))?.message;
      yield { type: 'error', message: typeof message === 'string' ? message : `HTTP ${response.status}` };
      return;
    }
    const events: Arrival[] = [];
    const parser = createParser({
      onEvent({ id, data }) {
        lastId = id ?? lastId;
        attempt = 0;
        events.push(JSON.parse(data));
      },
    });
    const reader = response?.ok ? response.body?.pipeThrough(new TextDecoderStream()).getReader() : undefined;
    for (;;) {
      const chunk = await reader?.read().catch(() => undefined);
      if (!chunk || chunk.done) break;
      parser.feed(chunk.value);
      yield* events.splice(0);
    }
    // Without an id, another request would ask the question again.
    if (!lastId || init.signal?.aborted || attempt >= WAITS.length) return;
    yield { type: 'dropped' };
    await new Promise((resume) => setTimeout(resume, WAITS[attempt]));
  }
}
