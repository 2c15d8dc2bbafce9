import { existsSync, readFileSync } from 'node:fs';

/** The rows of a JSON Lines file, or none if there is no such file. */
export function readRows<Row>(path: string): Row[] {
  if (!existsSync(path)) return [];
  const lines = readFileSync(path, 'utf8')
    .replace(/^\ufeff/, '')
    .split('\n');
  return lines.filter((line) => line.trim()).map((line) => JSON.parse(line));
}
