import { isRecord } from '../../model/api.ts';
import { type Phrase, phrase } from '../../model/messages/phrase.ts';
import { decodeText } from '../../text/bytes.ts';
import { parseJson, tryJson } from '../../text/json.ts';
import { withoutKeys } from '../../text/keys.ts';
import { parseResponse } from '../calls/body.ts';
import { refusal, type TrafficItem, unreadable } from '../calls/item.ts';
import { dig, fieldsOf, type LooseObject, listOf, textOf } from '../calls/loose.ts';
import { idsOf } from '../calls/native.ts';

import { headerValues, isEventStream, payloadOf } from './payload.ts';
import { type Try, withoutRetried } from './retries.ts';

const MESSAGES = /\/v1\/messages\/?$|\/converse(?:-stream)?$/;
/** Paths that other models use too, so the request's body decides whether it is a call to Claude. */
const SHARED = /\/invoke(?:-with-response-stream)?$|:(?:streamR|r)awPredict$|\/chat\/completions$/;
const BATCHES = /\/v1\/messages\/batches(?:\/[^/]+\/results)?$/;

/** Recorded HTTP calls, in order. */
export async function callItems(
  calls: readonly { name: string; call: unknown }[],
  format: string,
): Promise<TrafficItem[]> {
  return withoutRetried(
    await Promise.all(calls.map(({ name, call }) => tryOf(name, fieldsOf(call), format))),
  );
}

/** Only the two bodies go on: headers and the address may hold keys. */
async function tryOf(name: string, call: LooseObject, format: string): Promise<Try> {
  const [sent, received] = [fieldsOf(call.request ?? call.when), fieldsOf(call.response ?? call.then)];
  const [path = ''] = textOf(sent.url ?? sent.uri ?? sent.path).split('?');
  // Ruby may write the symbol, `:post`.
  const isPost = /^(?::?post)?$/i.test(textOf(sent.method));
  const ids = idsOf(call);
  const made: Try = { name, status: statusOf(received), items: [{ name, skipped: 'not-a-model-call', ids }] };
  try {
    if (!isRecord(call.request ?? call.when))
      throw refusal(phrase('traffic.no-recorded-request'), phrase('traffic.record-again'));
    if (BATCHES.test(path)) {
      made.items = batchItems(name, isPost ? sent : received, received) ?? made.items;
    } else if (isPost) {
      made.request = modelRequest(path, sent);
      if (!made.request) return made;
      const value = {
        request: made.request,
        response: await responseOf(received, sent),
        origin: { format },
        ids,
      };
      made.items = [{ name, value }];
    }
  } catch (error) {
    made.items = [{ ...unreadable(name, error), ids }];
  }
  return made;
}

/** Undefined for any other request. */
function modelRequest(path: string, sent: LooseObject): LooseObject | undefined {
  if (/count.?tokens/i.test(path)) return undefined;
  const isKnown = MESSAGES.test(path) || SHARED.test(path);
  const request = fieldsOf(isKnown ? requestOf(sent) : attempt(() => requestOf(sent)));
  if (!MESSAGES.test(path) && !Array.isArray(request.messages)) return undefined;
  // Behind a gateway the address can be anything, and a chat app's own calls have "messages" too.
  if (!isKnown && !request.model && !request.max_tokens) return undefined;
  const model = /\/models?\/([^/]+?)(?:\/|:\w+Predict$)/.exec(path)?.[1]?.replace(/%3A/gi, ':');
  return { model, ...request };
}

function attempt(read: () => unknown): unknown {
  try {
    return read();
  } catch {
    return undefined;
  }
}

/** Text, parsed JSON, or the bytes of an AWS event stream. */
function contentOf(side: LooseObject, ifMissing: Phrase): unknown {
  const payload = payloadOf(side);
  if (!payload) throw refusal(ifMissing, phrase('traffic.no-body.next'));
  return payload instanceof Uint8Array && !isEventStream(payload) ? decodeText(payload) : payload;
}

function requestOf(sent: LooseObject): unknown {
  const content = contentOf(sent, phrase('traffic.no-request-body'));
  return typeof content === 'string' ? parseJson(content) : content;
}

const statusOf = ({ status, code, status_code }: LooseObject): number =>
  Number.parseInt(`${code ?? status_code ?? dig(status, 'code') ?? status}`, 10);

async function responseOf(received: LooseObject, sent: LooseObject): Promise<unknown> {
  const read = async (): Promise<unknown> => {
    const content = contentOf(received, phrase('traffic.no-response-body'));
    if (content instanceof Uint8Array) return (await import('./event-stream.ts')).decodeEventStream(content);
    return typeof content === 'string' ? parseResponse(content) : content;
  };
  const status = statusOf(received);
  if (!(status >= 400)) return read();
  // A gateway's error page can echo the request's headers, so only the API's own error is quoted.
  const body = await read().catch(() => undefined);
  if (dig(body, 'type') !== 'error') return { type: 'error', error: { type: `HTTP ${status}` } };
  return JSON.parse(withoutKeys(JSON.stringify(body), headerValues(sent, /key|auth|token|secret|cookie/i)));
}

/** The requests that made a batch, or its results. They are joined later, like those from files. */
function batchItems(name: string, side: LooseObject, received: LooseObject): TrafficItem[] | undefined {
  if (statusOf(received) >= 400) return undefined;
  const content = contentOf(side, phrase('traffic.no-batch-body'));
  const body = typeof content === 'string' ? (tryJson(content) ?? parseResponse(content)) : content;
  const parts = dig(body, 'custom_id') ? [body] : listOf(dig(body, 'requests') ?? body);
  return parts.length ? parts.map((value) => ({ name, value })) : undefined;
}
