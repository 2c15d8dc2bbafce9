import { createRequire } from 'node:module';
import { dirname, join } from 'node:path';

/** A file of the installed package. */
export function packageFile(path: string): string {
  return join(dirname(createRequire(import.meta.url).resolve('citetrail/package.json')), path);
}
