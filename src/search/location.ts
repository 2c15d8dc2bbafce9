import { resolve } from 'node:path';
import { inCache } from '../disk/cache.ts';
import { sha256 } from '../text/sha256.ts';

/** Outside the documents' own folder, which may be read-only or shared. */
export async function defaultIndexPath(paths: readonly string[]): Promise<string> {
  const roots = paths.map((path) => resolve(path)).sort();
  return inCache('citetrail', 'indexes', `${(await sha256(JSON.stringify(roots))).slice(0, 24)}.db`);
}
