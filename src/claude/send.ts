import type { Message } from '../model/api.ts';
import { backOff } from '../model/backoff.ts';
import { CitetrailError } from '../model/error.ts';
import { type Exchange, FORMAT_VERSION } from '../model/exchange.ts';
import { type Finding, finding } from '../model/finding.ts';
import { phrase } from '../model/messages/phrase.ts';
import { isOffline } from '../model/offline.ts';
import type { Prepared } from '../request/build.ts';
import { withoutSecrets } from '../request/secrets.ts';
import { type Assembled, type AssembleOptions, createAssembler } from '../stream/assembler.ts';
import { tryJson } from '../text/json.ts';
import { withoutKeys } from '../text/keys.ts';
import { argumentsOf, type CallOptions, type Client, keysOf } from './client.ts';
import { callApi } from './errors.ts';

export interface SendOptions extends CallOptions {
  stream?: boolean;
  /** Keeps a stream's own text as the Exchange's `response`. A stream that is not whole is always kept so. */
  raw?: boolean;
  /** How many times a stream that dies is asked for again. The default is 2. */
  restarts?: number;
}

const DEFAULT_RESTARTS = 2;
const ERROR_EVENT = /^data:.*"error".*/gm;

/** Sends one request, as it is. The SDK retries a refused call; a stream that dies is retried here. */
export async function send(client: Client, prepared: Prepared, options: SendOptions = {}): Promise<Exchange> {
  const { signal } = options;
  if (options.stream) return runToEnd(sendStream(client, prepared, options));
  const message = await callApi(
    () => client.messages.create(...argumentsOf(prepared.request, signal)),
    signal,
    client,
  );
  return exchangeOf(prepared, asMessage(message, client));
}

/** Runs a generator to its end, for what it returns. */
export async function runToEnd<T>(steps: AsyncGenerator<unknown, T>): Promise<T> {
  for (;;) {
    const step = await steps.next();
    if (step.done) return step.value;
  }
}

/** The Exchange of a request and its answer, however the answer was obtained. */
export function exchangeOf({ request, sources, findings }: Prepared, message: Message): Exchange {
  return {
    formatVersion: FORMAT_VERSION,
    request: withoutSecrets(request),
    response: message,
    ...(sources?.length && { sources }),
    ...(findings?.length && { findings }),
    ...(isOffline(message) && { origin: { offline: true } }),
  };
}

/**
 * Calls the listeners as events arrive, and yields after each chunk so that the caller can act on them. What it
 * yields gives the message so far.
 */
export async function* sendStream(
  client: Client,
  prepared: Prepared,
  { signal, raw, restarts = DEFAULT_RESTARTS }: SendOptions,
  listeners: AssembleOptions = {},
): AsyncGenerator<{ readonly message: Message }, Exchange> {
  const request = { ...prepared.request, stream: true };
  for (let attempt = 0; ; attempt++) {
    const open = (): Promise<Response> =>
      client.messages.create(...argumentsOf(request, signal)).asResponse();
    const response = await callApi(open, signal, client);
    const findings = [...(prepared.findings ?? []), ...restartNote(attempt)];
    const assembler = createAssembler(listeners);
    let text = '';
    for await (const chunk of textOf(response, client.streamIdleTimeout)) {
      signal?.throwIfAborted();
      text += chunk;
      assembler.push(chunk);
      yield assembler;
    }
    signal?.throwIfAborted();
    // Some gateways answer whole, whatever was asked, and with any content type.
    const isWhole = /^\s*</.test(text) || (/^\s*\{/.test(text) && tryJson(text) !== undefined);
    if (isWhole) return exchangeOf({ ...prepared, request, findings }, asMessage(text, client));
    const result = assembler.end();
    if (result.complete || attempt >= restarts || isHopeless(result)) {
      const exchange = exchangeOf({ ...prepared, request, findings }, result.message);
      if (!result.complete) text = text.replace(ERROR_EVENT, (line) => withoutKeys(line, keysOf(client)));
      return raw || result.findings.length ? { ...exchange, response: text } : exchange;
    }
    listeners.onRestart?.();
    yield createAssembler();
    await backOff(attempt, { signal });
  }
}

/** A connection that breaks or falls silent ends the text; the assembler then reports the cut. */
async function* textOf(response: Response, idleMs?: number | null): AsyncGenerator<string> {
  const reader = (response.body ?? new Blob().stream()).getReader();
  const decoder = new TextDecoder();
  const cancel = (): void => void reader.cancel().catch(() => {});
  try {
    for (;;) {
      const timer = idleMs ? setTimeout(cancel, idleMs) : undefined;
      const chunk = await reader.read().catch(() => undefined);
      clearTimeout(timer);
      if (!chunk || chunk.done) return;
      yield decoder.decode(chunk.value, { stream: true });
    }
  } finally {
    // A consumer that stops early must not go on paying for the answer.
    cancel();
  }
}

/** The stream ended with an error about the request or the account, which asking again would only repeat. */
function isHopeless({ findings }: Assembled): boolean {
  const lasting = /(?:invalid_request|authentication|permission|billing|not_found)_error/;
  return findings.some(({ rule, message }) => rule === 'api-error' && lasting.test(message));
}

function restartNote(restarts: number): Finding[] {
  const message = phrase('claude.stream-restarted', { restarts });
  return restarts ? [finding('stream-restarted', { message, path: 'response' })] : [];
}

/** The SDK hands over text when the content type does not say JSON. */
function asMessage(given: unknown, client: Client): Message {
  const body = Object(typeof given === 'string' ? tryJson(given) : given);
  if (Array.isArray(body.content)) return body;
  if (body.type === 'error') return JSON.parse(withoutKeys(JSON.stringify(body), keysOf(client)));
  throw new CitetrailError('api-failed', phrase('claude.not-a-message'), {
    next: phrase('claude.not-a-message.next'),
  });
}
