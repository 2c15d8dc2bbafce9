import { displayName, joinChunks } from '../../disk/read.ts';
import { parseJson, tryJson } from '../../text/json.ts';
import { parseResponse } from '../calls/body.ts';
import type { TrafficItem } from '../calls/item.ts';
import { dig } from '../calls/loose.ts';
import { type TrafficReadOptions, textChunks } from './chunks.ts';
import { unreadableFile } from './fault.ts';
import { fileItems } from './file.ts';
import { utf8Text } from './utf8.ts';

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
    if (sent.includes('"custom_id"') && !dig(tryJson(utf8Text(sent)), 'messages')) {
      yield* fileItems(path, (await import('node:stream')).Readable.from([sent]));
      return yield* fileItems(pair.response, textChunks(pair.response, options));
    }
    const request = parseJson(utf8Text(sent));
    path = pair.response;
    const response = parseResponse(utf8Text(await joinChunks(textChunks(path, options))));
    yield { name: pair.name ?? displayName(path), value: { request, response }, size: sent.length };
  } catch (error) {
    yield unreadableFile(displayName(path), error);
  }
}
