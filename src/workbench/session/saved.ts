import { Readable } from 'node:stream';
import { CitetrailError, located, wordingOf } from '../../model/error.ts';
import type { Exchange } from '../../model/exchange.ts';
import { asPhrase, phrase } from '../../model/messages/phrase.ts';
import { toBase64 } from '../../text/base64.ts';
import { decodeText } from '../../text/bytes.ts';
import { tryJson } from '../../text/json.ts';
import { parseResponse } from '../../traffic/calls/body.ts';
import { errorOf, type TrafficItem } from '../../traffic/calls/item.ts';
import { dig } from '../../traffic/calls/loose.ts';
import { joinBatches } from '../../traffic/containers/batch.ts';
import { unpack } from '../../traffic/containers/unpack.ts';
import { COPY_NAME } from '../../traffic/files/copies.ts';
import { fileItems, parsed } from '../../traffic/files/file.ts';
import { openItem } from '../../traffic/open-item.ts';

export interface GivenFile {
  name: string;
  bytes: Uint8Array;
}

/** A file of whole calls, or a request. */
export interface SavedFile extends GivenFile {
  response?: GivenFile;
  /** Local copies of the documents that a call only points to. They are named as for `verify`: document-0.pdf. */
  copies?: GivenFile[];
}

const MOST = 100;

/**
 * Opens each exchange in a file, and then throws if any part could not be read. The file is read in memory, so it
 * cannot name anything on the disk.
 */
export async function openSaved(file: SavedFile, open: (exchange: Exchange) => Promise<void>): Promise<void> {
  const { name } = file;
  const copies = file.copies?.map(({ name, bytes }) => ({
    kind: 'document' as const,
    index: Number(COPY_NAME.exec(name)?.[1]),
    name,
    copy: toBase64(bytes),
  }));
  const exchanges: Exchange[] = [];
  let fault: CitetrailError | undefined;
  for await (const item of joinBatches(itemsOf(file))) {
    for (const entry of await openItem('value' in item ? { ...item, copies } : item)) {
      if ('problem' in entry) fault ??= errorOf(entry);
      if ('exchange' in entry && exchanges.push(entry.exchange) > MOST)
        throw new CitetrailError('too-large', phrase('workbench.long-log', { name, most: MOST }), {
          next: phrase('workbench.long-log.next'),
        });
    }
  }
  for (const exchange of exchanges) await open(exchange);
  if (fault) throw fault;
  if (exchanges.length) return;
  throw new CitetrailError('invalid-exchange', phrase('workbench.no-exchange', { name }), {
    next: phrase('workbench.advice.saved'),
  });
}

async function* itemsOf({ response, ...file }: SavedFile): AsyncGenerator<TrafficItem> {
  const request = response && tryJson(read(file, String));
  if (response && dig(request, 'messages')) {
    yield { name: response.name, value: { request, response: read(response, parseResponse) } };
    return;
  }
  // The two files of a batch hold many calls, which are joined by their ids.
  for (const each of response ? [file, response] : [file]) {
    for await (const item of fileItems(each.name, Readable.from([read(each, (text) => Buffer.from(text))]))) {
      const opened = parsed(item);
      yield* 'value' in opened ? await unpack(opened) : [opened];
    }
  }
}

function read<T>({ name, bytes }: GivenFile, parse: (text: string) => T): T {
  try {
    return parse(decodeText(bytes));
  } catch (error) {
    const next = phrase('workbench.advice.saved');
    throw located(name, new CitetrailError('invalid-exchange', asPhrase(wordingOf(error)), { next }));
  }
}
