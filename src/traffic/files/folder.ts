import { fstatSync, type Stats, statSync } from 'node:fs';
import { basename, dirname } from 'node:path';
import { walk } from '../../disk/walk.ts';
import { isDecisionsFile } from '../../model/decision.ts';
import type { UnreadableItem } from '../calls/item.ts';
import { COPY_NAME } from './copies.ts';
import { unreadableFile } from './fault.ts';
import type { FilePair } from './pair.ts';

export interface InputFile {
  path: string;
  /** It was found in a folder and not named by the user, so it may not be traffic at all. */
  inFolder: boolean;
}

/** `size` is in bytes, and unknown for a pipe. */
export type Input = (InputFile | FilePair | UnreadableItem) & { size?: number };

const REQUEST = /^(.*)request\.json(?:\.gz)?$/i;
const RESPONSE = /^(.*)response\.(?:json|jsonl|ndjson|sse|txt)(?:\.gz)?$/i;

export const isDataFile = (path: string): boolean => /\.(?:json|jsonl|ndjson|har|sse)(?:\.gz)?$/i.test(path);

/** Half of a pair. If it is read alone, the other half is missing. */
export const isPairName = (path: string): boolean =>
  /^(?:request|response)\./i.test(basename(path)) && isDataFile(path);

/** The files under these paths, with each request file joined to its response file. */
export function findInputs(paths: readonly string[]): Input[] {
  // Decisions lie beside a log, and a pattern such as *.jsonl takes them in.
  return paths
    .filter((path) => !isDecisionsFile(path))
    .flatMap((path) => (path === '-' ? [{ path, inFolder: false }] : inputsUnder(path)));
}

function inputsUnder(root: string): Input[] {
  const found = walk(root, (name) => isDecisionsFile(name) || COPY_NAME.test(name));
  const pairs = pairsAmong(found.map(({ path }) => path));
  const requests = new Set(Array.from(pairs.values(), ({ request }) => request));
  return found.flatMap((file): Input[] => {
    const { path } = file;
    const pair = pairs.get(path);
    if (pair) return [{ ...pair, size: sizeOf(pair.request) + sizeOf(pair.response) }];
    if (requests.has(path)) return [];
    if ('error' in file) return [{ ...unreadableFile(path, file.error), size: 0 }];
    const { inFolder, isRegular } = file;
    const size = isRegular ? sizeOf(path) : undefined;
    return inFolder && (!isRegular || (size === 0 && isOwnOutput(path))) ? [] : [{ path, inFolder, size }];
  });
}

/** By the path of the response. The only pair in a folder is named after the folder. */
function pairsAmong(paths: readonly string[]): Map<string, FilePair> {
  const requests = new Map(paths.map((path) => [REQUEST.exec(path)?.[1], path]));
  requests.delete(undefined);
  const pairs = paths.flatMap((response) => {
    const request = requests.get(RESPONSE.exec(response)?.[1]);
    return request ? [{ request, response, folder: dirname(response) }] : [];
  });
  const counts = new Map<string, number>();
  for (const { folder } of pairs) counts.set(folder, (counts.get(folder) ?? 0) + 1);
  return new Map(
    pairs.map(({ folder, ...pair }) => [
      pair.response,
      { ...pair, name: counts.get(folder) === 1 ? folder : undefined },
    ]),
  );
}

/** A file that cannot be read is reported when its turn comes. */
function statOf(path: string): Stats | undefined {
  try {
    return statSync(path);
  } catch {
    return undefined;
  }
}

const sizeOf = (path: string): number => statOf(path)?.size ?? 0;

/** In `verify . > report.json`, the shell makes the file before we list the folder. */
function isOwnOutput(path: string): boolean {
  const [file, stdout] = [statOf(path), fstatSync(1)];
  return stdout.ino !== 0 && file?.ino === stdout.ino && file.dev === stdout.dev;
}
