import { displayName, joinChunks } from '../../disk/read.ts';
import { parseJson, tryJson } from '../../text/json.ts';
import { decodeUtf8 } from '../../text/utf8.ts';
import { parseResponse } from '../calls/body.ts';
import type { TrafficItem } from '../calls/item.ts';
import { dig } from '../calls/loose.ts';
import { type TrafficReadOptions, textChunks } from './chunks.ts';
import { unreadableFile } from './fault.ts';
import { fileItems } from './file.ts';

/** A request and its response, in two files. */
export interface FilePair {
  request: string;
  response: string;
  name?: string;
}

export async function* pairItems(pair: FilePair, options: TrafficReadOptions): AsyncGenerator<TrafficItem> {
  let path = pair.request;
  try {
    const sent = await joinChunks(textChunks(path, options));
    if (sent.includes('"custom_id"') && !dig(tryJson(decodeUtf8(sent)), 'messages')) {
      yield* fileItems(path, (await import('node:stream')).Readable.from([sent]));
      return yield* fileItems(pair.response, textChunks(pair.response, options));
    }
    const request = parseJson(decodeUtf8(sent));
    path = pair.response;
    const response = parseResponse(decodeUtf8(await joinChunks(textChunks(path, options))));
    yield { name: pair.name ?? displayName(path), value: { request, response }, size: sent.length };
  } catch (error) {
    yield unreadableFile(displayName(path), error);
  }
}
