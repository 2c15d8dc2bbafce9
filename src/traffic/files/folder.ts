import { fstatSync, type Stats } from 'node:fs';
import { readdir, stat } from 'node:fs/promises';
import { basename, join } from 'node:path';
import { isDecisionsFile } from '../../model/decision.ts';
import type { Unreadable } from '../calls/item.ts';
import { COPY_NAME } from './copies.ts';
import { unreadableFile } from './fault.ts';
import type { Pair } from './pair.ts';

export interface InputFile {
  path: string;
  /** It was not asked for by name, so it may be something else. */
  inFolder: boolean;
}

/** `size` is in bytes, and unknown for a pipe. */
export type Input = (InputFile | Pair | Unreadable) & { size?: number };

const REQUEST = /^(.*)request\.json(?:\.gz)?$/i;
const RESPONSE = /^(.*)response\.(?:json|jsonl|ndjson|sse|txt)(?:\.gz)?$/i;

export const isDataFile = (path: string): boolean => /\.(?:json|jsonl|ndjson|har|sse)(?:\.gz)?$/i.test(path);

/** Half of a pair. If it is read alone, the other half is missing. */
export const isPairName = (path: string): boolean =>
  /^(?:request|response)\./i.test(basename(path)) && isDataFile(path);

/** The files under these paths, in an order that is the same on every machine. */
export async function findInputs(paths: readonly string[]): Promise<Input[]> {
  const inputs: Input[] = [];
  for (const path of paths) await visit(path, [], inputs);
  return inputs;
}

const isSame = (a: Stats, b: Stats): boolean => a.ino !== 0 && a.ino === b.ino && a.dev === b.dev;

async function visit(path: string, parents: Stats[], inputs: Input[]): Promise<void> {
  // Decisions lie beside a log, and a pattern such as *.jsonl takes them in.
  if (isDecisionsFile(path)) return;
  const inFolder = parents.length > 0;
  try {
    const info = path === '-' ? undefined : await stat(path);
    if (info?.isDirectory()) {
      // A link can lead back to a folder above it.
      if (!parents.some((parent) => isSame(parent, info)))
        await visitFolder(path, [...parents, info], inputs);
    } else if (!inFolder || (info?.isFile() && !isOwnOutput(info))) {
      inputs.push({ path, inFolder, size: info?.isFile() ? info.size : undefined });
    }
  } catch (error) {
    inputs.push({ ...unreadableFile(path, error), size: 0 });
  }
}

/** In `verify . > report.json`, the shell makes the file before we list the folder. */
const isOwnOutput = (info: Stats): boolean => info.size === 0 && isSame(info, fstatSync(1));

async function visitFolder(folder: string, parents: Stats[], inputs: Input[]): Promise<void> {
  const names = (await readdir(folder))
    .filter((name) => !name.startsWith('.') && name !== 'node_modules')
    .sort();
  const prefixOf = (pattern: RegExp, name: string): string | undefined => pattern.exec(name)?.[1];
  const requests = new Map(names.map((name) => [prefixOf(REQUEST, name), name]));
  requests.delete(undefined);
  const pairs = names.flatMap((response) => {
    const request = requests.get(prefixOf(RESPONSE, response));
    return request ? [{ request, response }] : [];
  });
  for (const { request, response } of pairs) {
    const pair = { request: join(folder, request), response: join(folder, response) };
    inputs.push({ ...pair, name: pairs.length === 1 ? folder : undefined, size: await sizeOf(pair) });
  }
  const paired = new Set(pairs.flatMap(Object.values));
  for (const name of names)
    if (!paired.has(name) && !COPY_NAME.test(name)) await visit(join(folder, name), parents, inputs);
}

/** A file that cannot be read is reported when its turn comes. */
async function sizeOf({ request, response }: Pair): Promise<number> {
  const infos = await Promise.all([request, response].map((path) => stat(path).catch(() => undefined)));
  return infos.reduce((sum, info) => sum + (info?.size ?? 0), 0);
}
