import { open, readFile, stat } from 'node:fs/promises';
import { CitetrailError, located, wordingOf } from '../model/error.ts';
import { defaultLimits } from '../model/limits.ts';
import { asPhrase, type Phrase, phrase } from '../model/messages/phrase.ts';
import { megabytes } from '../text/sizes.ts';
import { claimInput } from './overwrite.ts';

const REASONS: Record<string, Phrase> = {
  ENOENT: phrase('disk.no-such-file'),
  ENOTDIR: phrase('disk.no-such-file'),
  EISDIR: phrase('disk.is-folder'),
  EACCES: phrase('disk.permission-denied'),
  ENOSPC: phrase('disk.full'),
};

/** A file system error in plain words, with the path in front. */
export function fileError(path: string, error: unknown): CitetrailError {
  return located(displayName(path), inPlainWords(error));
}

export function inPlainWords(error: unknown): unknown {
  const reason = REASONS[Object(error).code];
  return reason ? unreadableInput(reason, error) : error;
}

/** What any error says, with the file system's in plain words. */
export const fileErrorPhrase = (error: unknown): Phrase => asPhrase(wordingOf(inPlainWords(error)));

export function unreadableInput(message: Phrase, cause?: unknown): CitetrailError {
  return new CitetrailError('unreadable-input', message, { next: phrase('common.check-path'), cause });
}

export const displayName = (path: string): string => (path === '-' ? 'stdin' : path);

export function pastLimit(message: Phrase): CitetrailError {
  return new CitetrailError('too-large', message, { next: phrase('disk.too-large.next') });
}

export const tooLarge = (limit: number): CitetrailError =>
  pastLimit(phrase('disk.too-large', { limit: megabytes(limit) }));

/** A file in pieces, or stdin for `-`. The first piece is small, since many files need only a glance. */
export async function* readChunks(path: string): AsyncGenerator<Buffer> {
  if (path === '-') return yield* process.stdin;
  const file = await open(path);
  try {
    for (let size = 2 ** 16; ; ) {
      const { buffer, bytesRead } = await file.read(Buffer.allocUnsafe(size), 0, size);
      if (!bytesRead) return;
      yield buffer.subarray(0, bytesRead);
      if (bytesRead === size) size = 2 ** 20;
    }
  } finally {
    await file.close();
  }
}

export async function joinChunks(
  chunks: AsyncIterable<Buffer>,
  limit = defaultLimits.fileBytes,
): Promise<Buffer> {
  const held: Buffer[] = [];
  let size = 0;
  for await (const chunk of chunks) {
    size += chunk.length;
    if (size > limit) throw tooLarge(limit);
    held.push(chunk);
  }
  return Buffer.concat(held);
}

/** A whole file, or stdin for `-`. */
export async function readBytes(path: string, limit = defaultLimits.fileBytes): Promise<Uint8Array> {
  claimInput(path);
  try {
    const info = path === '-' ? undefined : await stat(path);
    if (info && info.size > limit) throw tooLarge(limit);
    // A pipe or a device does not tell its size.
    return await (info?.isFile() ? readFile(path) : joinChunks(readChunks(path), limit));
  } catch (error) {
    throw fileError(path, error);
  }
}

/** Reads a text file and parses it. Any error names the file. */
export async function readParsed<T>(path: string, parse: (text: string) => T, encoding?: string): Promise<T> {
  const bytes = await readBytes(path);
  const { decodeText } = await import('../text/bytes.ts');
  try {
    return parse(decodeText(bytes, encoding));
  } catch (error) {
    throw located(displayName(path), error);
  }
}
