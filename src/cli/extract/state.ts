import { existsSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { STATE_ROOT } from '../../claude/batches/state.ts';
import { type Fields, planOf } from '../../extract/schema/schema.ts';
import { sha256 } from '../../text/sha256.ts';

/**
 * Where answers are kept by default. Runs that ask the same model for the same fields share a folder, so adding or
 * renaming a file pays for that file alone. While that folder is in use, a command takes one of its own, and keeps it.
 */
export async function inDefaultState<T>(
  { paths, fields, destination }: { paths: string[]; fields: Fields; destination: unknown },
  start: (folder: string) => Promise<T>,
): Promise<T> {
  const folderFor = async (...parts: unknown[]): Promise<string> => {
    const hash = await sha256(JSON.stringify([...parts, planOf(fields).specs, destination]));
    return join(STATE_ROOT, `extract-${hash.slice(0, 12)}`);
  };
  const own = await folderFor(paths.map((path) => resolve(path)));
  if (existsSync(own)) return start(own);
  return start(await folderFor()).catch((error) => {
    if (Object(error).code !== 'state-in-use') throw error;
    return start(own);
  });
}
