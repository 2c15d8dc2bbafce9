import { createParser } from 'eventsource-parser';
import { backOff } from '../model/backoff.ts';
import { HEARTBEAT_MS, type RelayStart } from '../render/live.ts';
import type { Arrival } from './writing.ts';

/** The pauses between them add up to about half a minute. Any sign of life starts the count again. */
const ATTEMPTS = 12;
/** A connection is taken for dead when this many heartbeats fail to come. */
const MISSED_BEATS = 2.5;

/** The events of a relay. A connection that drops or goes silent is resumed; if it cannot be, they end without `done`. */
export async function* relayEvents(
  url: string | URL,
  init: RequestInit & { signal: AbortSignal },
): AsyncGenerator<Arrival> {
  let lastId: string | undefined;
  let heartbeatMs = HEARTBEAT_MS;
  for (let attempt = 0; ; attempt++) {
    const silence = new AbortController();
    const unlessSilent = <T>(wait: Promise<T>): Promise<T | undefined> => {
      const timer = setTimeout(() => silence.abort(), heartbeatMs * MISSED_BEATS);
      return wait.catch(() => undefined).finally(() => clearTimeout(timer));
    };
    const headers = new Headers(init.headers);
    if (lastId) headers.set('Last-Event-ID', lastId);
    const signal = AbortSignal.any([init.signal, silence.signal]);
    const response = await unlessSilent(fetch(url, { ...init, headers, signal }));
    if (response?.status === 204) return;
    if (response && !response.ok && (!lastId || response.status < 500)) {
      const { message, phrase } = (await unlessSilent(response.json())) ?? {};
      yield {
        type: 'error',
        message: typeof message === 'string' ? message : `HTTP ${response.status}`,
        phrase,
      };
      return;
    }
    const events: Arrival[] = [];
    const parser = createParser({
      onEvent({ id, data }) {
        lastId = id ?? lastId;
        const event: Arrival | RelayStart = JSON.parse(data);
        if (event.type === 'start') heartbeatMs = event.heartbeatMs ?? heartbeatMs;
        else events.push(event);
      },
    });
    const reader = response?.ok ? response.body?.pipeThrough(new TextDecoderStream()).getReader() : undefined;
    for (let isFirst = true; reader; isFirst = false) {
      const chunk = await unlessSilent(reader.read());
      if (!chunk || chunk.done) break;
      if (isFirst && attempt) yield { type: 'resumed' };
      attempt = 0;
      parser.feed(chunk.value);
      yield* events.splice(0);
    }
    // Without an id, another request would ask the question again.
    if (!lastId || init.signal.aborted || attempt >= ATTEMPTS) return;
    yield { type: 'dropped' };
    await backOff(attempt, { firstMs: 100, longestMs: 8000 });
  }
}
