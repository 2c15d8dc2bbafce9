import { assertExchange, type Exchange, FORMAT_VERSION } from '../model/exchange.ts';
import { parseJson } from '../text/json.ts';
import { parseResponse } from './calls/body.ts';
import { fieldsOf, type LooseObject } from './calls/loose.ts';
import { idsOf, isNative, withOwnMembers } from './calls/native.ts';

/** One saved call as exchanges: an agent's result holds one for each step. Undefined if its shape is unknown. */
export async function exchangesOf(value: unknown): Promise<Exchange[] | 'not-a-model-call' | undefined> {
  const call = withBodiesParsed(fieldsOf(value));
  const found = isNative(call) ? [call] : (await import('./logs/convert.ts')).convertRecord(call);
  if (!Array.isArray(found)) return found;
  return found.map((each) => {
    // `formatVersion` marks it as converted, so that `verify` does not convert it again.
    const { formatVersion = FORMAT_VERSION } = each;
    const exchange = { ...withOwnMembers(each), formatVersion, ids: idsOf(call) };
    assertExchange(exchange);
    return exchange;
  });
}

/** Loggers often keep the bodies as strings. */
function withBodiesParsed(call: LooseObject): LooseObject {
  const { request, response } = call;
  const isJson = (body: unknown): body is string => typeof body === 'string' && /^\s*[{[]/.test(body);
  if (!isJson(request) && !isJson(response)) return call;
  return {
    ...call,
    request: isJson(request) ? parseJson(request) : request,
    response: isJson(response) ? parseResponse(response) : response,
  };
}
