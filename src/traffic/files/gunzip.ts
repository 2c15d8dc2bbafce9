import { createGunzip } from 'node:zlib';
import { CitetrailError, messageOf } from '../../model/error.ts';
import { phrase } from '../../model/messages/phrase.ts';

/** Deflate expands at most about a thousand times, so one slice never unpacks to more than 32 MB. */
const SLICE = 2 ** 15;

/** Fed by hand: a piped stream would discard what it had unpacked when it met the end of a cut-off file. */
export async function* gunzip(chunks: AsyncIterable<Buffer>): AsyncGenerator<Buffer> {
  const stream = createGunzip({ chunkSize: 2 ** 18 });
  const unpacked: Buffer[] = [];
  let wake = (): void => {};
  stream.on('data', (chunk) => unpacked.push(chunk)).on('error', () => {});
  stream.on('close', () => wake());

  async function* step(slice?: Buffer): AsyncGenerator<Buffer> {
    await new Promise<void>((resolve) => {
      wake = resolve;
      if (stream.closed) resolve();
      else if (slice) stream.write(slice, () => resolve());
      else stream.end();
    });
    yield* unpacked.splice(0);
    if (!stream.errored) return;
    throw new CitetrailError(
      'invalid-gzip',
      phrase('traffic.damaged-gzip', { reason: messageOf(stream.errored) }),
      {
        next: phrase('traffic.saved-whole'),
      },
    );
  }

  try {
    for await (const chunk of chunks)
      for (let at = 0; at < chunk.length; at += SLICE) yield* step(chunk.subarray(at, at + SLICE));
    yield* step();
  } finally {
    stream.destroy();
  }
}
