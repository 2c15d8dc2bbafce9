import { getBOMEncoding, TextDecoder } from '@exodus/bytes/encoding.js';
import { CitetrailError } from '../../model/error.ts';
import { phrase } from '../../model/messages/phrase.ts';

/** The streaming form of `decodeText`: the BOM's encoding, else the one given. The BOM is dropped. */
export async function* toUtf8(
  head: Buffer,
  chunks: AsyncIterable<Buffer>,
  encoding = 'utf-8',
): AsyncGenerator<Buffer> {
  const bom = getBOMEncoding(head);
  const label = bom ?? encoding;
  const strictly = <T>(action: () => T): T => {
    try {
      return action();
    } catch (cause) {
      throw new CitetrailError('invalid-encoding', phrase('sources.wrong-encoding', { encoding: label }), {
        next: phrase('sources.wrong-encoding.next'),
        cause,
      });
    }
  };
  const decoder = strictly(() => new TextDecoder(label, { fatal: true }));
  let skip = bom === 'utf-8' ? 3 : 0;
  for await (const chunk of chunks) {
    // UTF-8 is checked later, a line at a time, so that one bad byte costs one line.
    if (decoder.encoding === 'utf-8') yield chunk.subarray(skip);
    else yield Buffer.from(strictly(() => decoder.decode(chunk, { stream: true })));
    skip = 0;
  }
  yield Buffer.from(strictly(() => decoder.decode()));
}
