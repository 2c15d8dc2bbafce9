import { isRecord } from '../../model/api.ts';
import { decodeText } from '../../text/bytes.ts';
import { parseJson, tryJson } from '../../text/json.ts';
import { withoutKeys } from '../../text/keys.ts';
import { parseResponse } from '../calls/body.ts';
import { type Item, refusal, unreadable } from '../calls/item.ts';
import { dig, type Fields, fieldsOf, listOf, textOf } from '../calls/loose.ts';
import { idsOf } from '../calls/native.ts';
import { decodeEventStream } from './event-stream.ts';
import { headerValues, isEventStream, payloadOf } from './payload.ts';
import { type Try, withoutRetried } from './retries.ts';

const MESSAGES = /\/v1\/messages\/?$|\/converse(?:-stream)?$/;
/** These serve other models too, so the request's body decides. */
const SHARED = /\/invoke(?:-with-response-stream)?$|:(?:streamR|r)awPredict$|\/chat\/completions$/;
const BATCHES = /\/v1\/messages\/batches(?:\/[^/]+\/results)?$/;

/** Recorded HTTP calls, in order. */
export function callItems(calls: readonly { name: string; call: unknown }[], format: string): Item[] {
  return withoutRetried(calls.map(({ name, call }) => tryOf(name, fieldsOf(call), format)));
}

/** Only the two bodies go on: headers and the address may hold keys. */
function tryOf(name: string, call: Fields, format: string): Try {
  const [sent, received] = [fieldsOf(call.request ?? call.when), fieldsOf(call.response ?? call.then)];
  const [path = ''] = textOf(sent.url ?? sent.uri ?? sent.path).split('?');
  // Ruby may write the symbol, `:post`.
  const isPost = /^(?::?post)?$/i.test(textOf(sent.method));
  const ids = idsOf(call);
  const made: Try = { name, status: statusOf(received), items: [{ name, skipped: 'not-a-model-call', ids }] };
  try {
    if (!isRecord(call.request ?? call.when))
      throw refusal('The recorded call has no request.', 'Record it again.');
    if (BATCHES.test(path)) {
      made.items = batchItems(name, isPost ? sent : received, received) ?? made.items;
    } else if (isPost) {
      made.request = modelRequest(path, sent);
      if (!made.request) return made;
      const value = { request: made.request, response: responseOf(received, sent), origin: { format }, ids };
      made.items = [{ name, value }];
    }
  } catch (error) {
    made.items = [{ ...unreadable(name, error), ids }];
  }
  return made;
}

/** Undefined for any other request. */
function modelRequest(path: string, sent: Fields): Fields | undefined {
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

function contentOf(side: Fields, which: string): unknown {
  const payload = payloadOf(side);
  if (!payload)
    throw refusal(`The ${which} body was not recorded.`, 'Record or export it again, with bodies.');
  if (!(payload instanceof Uint8Array)) return payload;
  return isEventStream(payload) ? decodeEventStream(payload) : decodeText(payload);
}

function requestOf(sent: Fields): unknown {
  const content = contentOf(sent, 'request');
  return typeof content === 'string' ? parseJson(content) : content;
}

const statusOf = ({ status, code, status_code }: Fields): number =>
  Number.parseInt(`${code ?? status_code ?? dig(status, 'code') ?? status}`, 10);

function responseOf(received: Fields, sent: Fields): unknown {
  const read = (): unknown => {
    const content = contentOf(received, 'response');
    return typeof content === 'string' ? parseResponse(content) : content;
  };
  const status = statusOf(received);
  if (!(status >= 400)) return read();
  // A gateway's error page can echo the request's headers, so only the API's own error is quoted.
  const body = attempt(read);
  if (dig(body, 'type') !== 'error') return { type: 'error', error: { type: `HTTP ${status}` } };
  return JSON.parse(withoutKeys(JSON.stringify(body), headerValues(sent, /key|auth|token|secret|cookie/i)));
}

/** The requests that made a batch, or its results. They are joined later, like those from files. */
function batchItems(name: string, side: Fields, received: Fields): Item[] | undefined {
  if (statusOf(received) >= 400) return undefined;
  const content = contentOf(side, 'batch');
  const body = typeof content === 'string' ? (tryJson(content) ?? parseResponse(content)) : content;
  const parts = dig(body, 'custom_id') ? [body] : listOf(dig(body, 'requests') ?? body);
  return parts.length ? parts.map((value) => ({ name, value })) : undefined;
}
