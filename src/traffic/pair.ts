import { displayName, joinChunks } from '../disk/read.ts';
import { decodeText } from '../text/bytes.ts';
import { parseJson } from '../text/json.ts';
import { mayBeBatchPart } from './batch.ts';
import { parseResponse } from './body.ts';
import { type ReadOptions, textChunks } from './chunks.ts';
import { withCopies } from './copies.ts';
import { fileItems } from './file.ts';
import { type Item, unreadable } from './item.ts';

/** A request and its response, in two files. */
export interface Pair {
  request: string;
  response: string;
  name?: string;
}

export async function* pairItems(pair: Pair, options: ReadOptions): AsyncGenerator<Item> {
  let path = pair.request;
  try {
    const sent = await joinChunks(textChunks(path, options));
    if (mayBeBatchPart(sent)) {
      yield* fileItems(path, (await import('node:stream')).Readable.from([sent]));
      return yield* fileItems(pair.response, textChunks(pair.response, options));
    }
    const request = parseJson(decodeText(sent));
    path = pair.response;
    const response = parseResponse(decodeText(await joinChunks(textChunks(path, options))));
    const item = { name: pair.name ?? displayName(path), value: { request, response } };
    yield await withCopies(item, pair.request, options.encoding);
  } catch (error) {
    yield unreadable(displayName(path), error);
  }
}
