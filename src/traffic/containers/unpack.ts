import type { Parsed, TrafficItem } from '../calls/item.ts';
import { dig, fieldsOf, listOf } from '../calls/loose.ts';
import { isBatchPart } from '../calls/native.ts';

/** The calls in a HAR file or a cassette, or the requests of a batch. Anything else is passed on as it is. */
export async function unpack(item: Parsed): Promise<TrafficItem[]> {
  const { name, value } = item;
  const { log, http_interactions, interactions, requests, responses, httpmock } = fieldsOf(value);
  if (Array.isArray(requests) && requests.some(isBatchPart))
    return requests.map((value, index) => ({ name: `${name}#${index + 1}`, value }));

  const zipped =
    Array.isArray(responses) && listOf(requests).map((request, at) => ({ request, response: responses[at] }));
  const lists = { har: dig(log, 'entries'), cassette: http_interactions ?? interactions ?? zipped, httpmock };
  const [format, calls] = Object.entries(lists).find(([, list]) => Array.isArray(list)) ?? [];
  if (!format && !isMock(value) && !isHttpCall(value)) return [item];
  const { callItems } = await import('../http/http-call.ts');
  return format
    ? callItems(
        listOf(calls).map((call, index) => ({ name: `${name}#${index + 1}`, call })),
        format,
      )
    : callItems([{ name, call: value }], isMock(value) ? 'httpmock' : 'http');
}

/** httpmock saves each call as a YAML document of its own. */
export function isMock(value: unknown): boolean {
  const { when, then } = fieldsOf(value);
  return Boolean(when && (then || dig(when, 'path')));
}

/** A log line that keeps the whole HTTP call. An AI SDK step also has `request.body`, but no address. */
function isHttpCall(value: unknown): boolean {
  const { messages, url, uri, path, method } = fieldsOf(dig(value, 'request'));
  return !messages && Boolean(url ?? uri ?? path ?? method);
}
