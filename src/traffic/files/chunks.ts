import { readChunks } from '../../disk/read.ts';

export interface TrafficReadOptions {
  /** The encoding of files that have no BOM. The default is UTF-8. */
  encoding?: string;
  /** The writer may wait for an answer to each line, so none is held back. */
  live?: boolean;
  /** Called with the size of each piece as it is read from disk. */
  onRead?: (bytes: number) => void;
}

export type Chunks = AsyncIterable<Buffer>;

/** A file's text as UTF-8, in pieces: unzipped and converted if need be. */
export async function* textChunks(
  path: string,
  { encoding, onRead }: TrafficReadOptions,
): AsyncGenerator<Buffer> {
  const enough = (head: Buffer): boolean => head.length >= 3;
  let { head, all } = await peek(counted(readChunks(path), onRead), enough);
  if (head[0] === 0x1f && head[1] === 0x8b)
    ({ head, all } = await peek((await import('./gunzip.ts')).gunzip(all), enough));
  // No UTF-8 text starts with these bytes, and every BOM starts with one of them.
  const mayHaveBom = head[0] === 0xef || head[0] === 0xfe || head[0] === 0xff;
  yield* mayHaveBom || encoding ? (await import('../../text/bytes.ts')).toUtf8(all, encoding) : all;
}

/** The start of a stream, and the whole stream again. A read error waits its turn behind the good bytes. */
export async function peek(
  chunks: Chunks,
  enough: (head: Buffer) => boolean,
): Promise<{ head: Buffer; all: Chunks; close(): Promise<unknown> }> {
  const iterator = chunks[Symbol.asyncIterator]();
  const close = async (): Promise<unknown> => iterator.return?.();
  let head: Buffer = Buffer.alloc(0);
  let failure: { error: unknown } | undefined;
  try {
    while (!enough(head)) {
      const { done, value } = await iterator.next();
      if (done) break;
      head = head.length ? Buffer.concat([head, value]) : value;
    }
  } catch (error) {
    if (!head.length) throw error;
    failure = { error };
  }
  async function* all(): AsyncGenerator<Buffer> {
    try {
      yield head;
      if (failure) throw failure.error;
      yield* { [Symbol.asyncIterator]: () => iterator };
    } finally {
      await close();
    }
  }
  return { head, all: all(), close };
}

async function* counted(chunks: Chunks, onRead: TrafficReadOptions['onRead']): AsyncGenerator<Buffer> {
  for await (const chunk of chunks) {
    onRead?.(chunk.length);
    yield chunk;
  }
}
