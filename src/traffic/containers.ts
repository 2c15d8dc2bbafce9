import { isBatchPart } from './batch.ts';
import type { Item, Parsed } from './item.ts';
import { dig, fieldsOf, listOf } from './loose.ts';

/** The calls in a HAR file or a cassette, or the requests of a batch. Anything else is passed on as it is. */
export async function unpack(item: Parsed): Promise<Item[]> {
  const { name, value } = item;
  const { log, http_interactions, interactions, requests, responses, when, then } = fieldsOf(value);
  if (Array.isArray(requests) && requests.some(isBatchPart))
    return requests.map((value, index) => ({ name: `${name}#${index + 1}`, value }));
  if (when && (then || dig(when, 'path')))
    return (await import('./http/call.ts')).callItems(name, { request: when, response: then }, 'httpmock');

  const zipped =
    Array.isArray(responses) && listOf(requests).map((request, at) => ({ request, response: responses[at] }));
  const lists = { har: dig(log, 'entries'), cassette: http_interactions ?? interactions ?? zipped };
  for (const [format, calls] of Object.entries(lists)) {
    if (!Array.isArray(calls)) continue;
    const { callItems } = await import('./http/call.ts');
    return calls.flatMap((call, index) => callItems(`${name}#${index + 1}`, call, format));
  }
  return isHttpCall(value) ? (await import('./http/call.ts')).callItems(name, value, 'http') : [item];
}

/** A log line that keeps the whole HTTP call. An AI SDK step also has `request.body`, but no address. */
function isHttpCall(value: unknown): boolean {
  const { messages, url, uri, path, method } = fieldsOf(dig(value, 'request'));
  return !messages && Boolean(url ?? uri ?? path ?? method);
}
