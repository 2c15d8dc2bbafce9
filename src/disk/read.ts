import { readFile, stat } from 'node:fs/promises';
import { CitetrailError, located } from '../model/error.ts';
import { defaultLimits } from '../model/limits.ts';
import { decodeText } from '../text/bytes.ts';

const REASONS: Record<string, string> = {
  ENOENT: 'There is no such file.',
  ENOTDIR: 'There is no such file.',
  EISDIR: 'This is a folder, not a file.',
  EACCES: 'Permission denied.',
  ENOSPC: 'The disk is full.',
};

/** A file system error in plain words, with the path in front. */
export function fileError(path: string, error: unknown): CitetrailError {
  const reason = REASONS[Object(error).code];
  return located(displayName(path), reason ? new Error(reason, { cause: error }) : error);
}

export const displayName = (path: string): string => (path === '-' ? 'stdin' : path);

export function tooLarge(limit: number): CitetrailError {
  return new CitetrailError(
    'too-large',
    `It is larger than the limit of ${Math.round(limit / 2 ** 20)} MB.`,
    {
      next: 'Split it into smaller parts.',
    },
  );
}

/** A whole file, or stdin for `-`. */
export async function readBytes(path: string, limit = defaultLimits.fileBytes): Promise<Uint8Array> {
  try {
    if (path !== '-') {
      if ((await stat(path)).size > limit) throw tooLarge(limit);
      return await readFile(path);
    }
    const chunks: Buffer[] = [];
    let size = 0;
    for await (const chunk of process.stdin) {
      size += chunk.length;
      if (size > limit) throw tooLarge(limit);
      chunks.push(chunk);
    }
    return Buffer.concat(chunks);
  } catch (error) {
    throw fileError(path, error);
  }
}

/** Reads a text file and parses it. Any error names the file. */
export async function readParsed<T>(path: string, parse: (text: string) => T, encoding?: string): Promise<T> {
  const bytes = await readBytes(path);
  try {
    return parse(decodeText(bytes, encoding));
  } catch (error) {
    throw located(displayName(path), error);
  }
}
