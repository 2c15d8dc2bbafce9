import { existsSync, statSync } from 'node:fs';
import { join } from 'node:path';

/** `suite.decisions.jsonl` for `suite.yaml`, and `decisions.jsonl` inside a folder. */
export function decisionsBeside(path: string): string {
  if (isFolder(path)) return join(path, 'decisions.jsonl');
  return `${path.replace(/(?<=[^\\/])\.[a-z]\w*(?:\.gz)?$/i, '')}.decisions.jsonl`;
}

/** A path that cannot be looked at is reported by whoever reads it. */
const isFolder = (path: string): boolean => existsSync(path) && statSync(path).isDirectory();
