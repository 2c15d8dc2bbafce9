import { homedir } from 'node:os';
import { join, resolve } from 'node:path';
import { sha256 } from '../text/sha256.ts';

/** Outside the documents' own folder, which may be read-only or shared. */
export async function defaultIndexPath(paths: readonly string[]): Promise<string> {
  const roots = paths.map((path) => resolve(path)).sort();
  const cache = process.env.XDG_CACHE_HOME || join(homedir(), '.cache');
  return join(cache, 'citetrail', 'indexes', `${(await sha256(JSON.stringify(roots))).slice(0, 24)}.db`);
}
