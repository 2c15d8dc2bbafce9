import { isRecord } from '../model/api.ts';
import { assertExchange, type Exchange } from '../model/exchange.ts';
import { parseJson } from '../text/json.ts';
import { parseResponse } from './body.ts';
import { unpack } from './containers.ts';
import { parsed } from './file.ts';
import { looksLikeTraffic } from './framing.ts';
import { type Entry, type Item, type Parsed, unreadable } from './item.ts';
import { dig, type Fields, fieldsOf, listOf, recordsOf } from './loose.ts';
import { halfOfACall, unknownShape } from './refusals.ts';

/** The exchanges in one Item. This never throws. */
export async function openItem(item: Item): Promise<Entry[]> {
  const opened = parsed(item);
  if (!('value' in opened)) return [opened];
  const entries: Entry[] = [];
  for (const call of 'bytes' in item ? await unpack(opened) : [opened]) {
    try {
      entries.push(...('value' in call ? await entriesOf(call) : [parsed(call) as Entry]));
    } catch (error) {
      entries.push(unreadable(call.name, error));
    }
  }
  return entries;
}

async function entriesOf({ name, value, stray, copies }: Parsed): Promise<Entry[]> {
  const call = withoutForeignMembers(withBodiesParsed(fieldsOf(value)));
  const found = isNative(call) ? [call] : (await import('./clients/convert.ts')).convert(call);
  if (!found) {
    const known = halfOfACall(value);
    if (!known && stray && !looksLikeTraffic(JSON.stringify(value)))
      return [{ name, skipped: 'not-traffic' }];
    throw known ?? unknownShape(value);
  }
  return found.map((each, index) => {
    assertExchange(each);
    const { formatVersion, request, response, sources, origin, findings }: Exchange = each;
    const own = found.length > 1 ? `${name} (step ${index + 1})` : name;
    const exchange = {
      formatVersion,
      request,
      response,
      findings,
      origin: { ...fieldsOf(origin), name: own },
    };
    return { name: own, exchange: { ...exchange, sources: mergeCopies(sources, copies) } };
  });
}

/** Loggers often keep the bodies as strings. */
function withBodiesParsed(call: Fields): Fields {
  const { request, response } = call;
  const isJson = (body: unknown): body is string => typeof body === 'string' && /^\s*[{[]/.test(body);
  if (!isJson(request) && !isJson(response)) return call;
  return {
    ...call,
    request: isJson(request) ? parseJson(request) : request,
    response: isJson(response) ? parseResponse(response) : response,
  };
}

/** An app's log may have an `origin`, `sources` or `findings` of its own, which mean something else. */
function withoutForeignMembers(call: Fields): Fields {
  const { formatVersion, origin, sources, findings } = call;
  if (formatVersion !== undefined || [origin, sources, findings].every((each) => each === undefined))
    return call;
  return {
    ...call,
    origin: isRecord(origin) ? origin : undefined,
    sources: recordsOf(sources).some((each) => 'kind' in each && 'index' in each) ? sources : undefined,
    findings: recordsOf(findings).some((each) => 'rule' in each) ? findings : undefined,
  };
}

/** The common case, told without loading any client's reader. */
function isNative({ request, response }: Fields): boolean {
  const turns = dig(request, 'messages');
  const isOwnBlock = (block: unknown): boolean =>
    isRecord(block) &&
    typeof block.type === 'string' &&
    !/^(?:file|text-plain|tool-result)$/.test(block.type);
  const isOwnTurn = (turn: unknown): boolean =>
    isRecord(turn) && 'role' in turn && 'content' in turn && listOf(turn.content).every(isOwnBlock);
  if (!Array.isArray(turns) || !turns.every(isOwnTurn)) return false;
  if (typeof response === 'string') return response.includes('"message_start"');
  const type = dig(Array.isArray(response) ? response[0] : response, 'type');
  return type === 'message' || type === 'message_start';
}

/** What is stored with the exchange wins over a file beside it. */
function mergeCopies(stored: Exchange['sources'], copies: Exchange['sources']): Exchange['sources'] {
  if (!copies?.length) return stored;
  const merged = copies.map((copy) => ({
    ...copy,
    ...stored?.find(({ kind, index }) => kind === copy.kind && index === copy.index),
  }));
  return [...(stored ?? []), ...merged];
}
