import { CitetrailError, located } from '../model/error.ts';
import type { Exchange } from '../model/exchange.ts';
import { decodeText } from '../text/bytes.ts';
import { openItem } from '../traffic/calls/entries.ts';
import { errorOf } from '../traffic/calls/item.ts';
import { unpack } from '../traffic/containers/unpack.ts';
import { fileItems } from '../traffic/files/file.ts';

const MOST = 100;

/** The exchanges in an uploaded file. It is read in memory, so that it cannot name anything on the disk. */
export async function savedExchanges(name: string, bytes: Uint8Array): Promise<Exchange[]> {
  const refusal = (message: string, next: string): CitetrailError =>
    located(name, new CitetrailError('invalid-exchange', message, { next }));
  async function* chunks(): AsyncGenerator<Buffer> {
    yield Buffer.from(decodeText(bytes));
  }
  const exchanges: Exchange[] = [];
  for await (const item of fileItems(name, chunks())) {
    for (const call of 'value' in item ? await unpack(item) : [item]) {
      for (const entry of await openItem(call)) {
        if ('problem' in entry) throw errorOf(entry);
        if ('exchange' in entry && exchanges.push(entry.exchange) > MOST) {
          throw refusal(
            `It holds more than ${MOST} exchanges.`,
            'Read a log with citetrail verify --format html.',
          );
        }
      }
    }
  }
  if (!exchanges.length)
    throw refusal('It holds no exchange with sources.', 'Open a request saved with its response.');
  return exchanges;
}
