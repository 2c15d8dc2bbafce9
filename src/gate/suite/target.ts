import { realpath } from 'node:fs/promises';
import { relative } from 'node:path';
import { pathToFileURL } from 'node:url';
import type { Client } from '../../claude/client.ts';
import { fileError, readBytes } from '../../disk/read.ts';
import { walk } from '../../disk/walk.ts';
import { isDecisionsFile } from '../../model/decision.ts';
import type { Document } from '../../model/document.ts';
import { CitetrailError, wordingOf } from '../../model/error.ts';
import type { Exchange } from '../../model/exchange.ts';
import { phrase } from '../../model/messages/phrase.ts';
import type { History } from '../../request/history.ts';
import { sha256 } from '../../text/sha256.ts';
import { pathIn, withLf } from './documents.ts';
import { localImports } from './imports.ts';
import { listed } from './listed.ts';
import { type KeyPath, Mistake } from './mistake.ts';
import type { Suite } from './shape.ts';

/** What a target is given. It is never told what is expected. */
export interface TargetCase {
  id: string;
  question: string;
  /** Earlier turns, as `ask` takes them. */
  history?: History;
  documents: readonly Document[];
  stream: boolean;
  input?: unknown;
  model?: string;
  instruction?: string;
  params?: object;
  /** The client that the gate would use, which is the simulator's when offline. */
  getClient(): Promise<Client>;
  signal?: AbortSignal;
}

/** The user's own pipeline. The result of `ask` can be returned as it is. */
export type Target = (given: TargetCase) => Promise<Exchange | { exchange: Exchange }> | Exchange;

export interface TargetModule {
  /** The hash of the module and of each watched file, by its path from the suite. */
  files: Record<string, string>;
  /** The same for the other local modules that it imports. */
  imports: Record<string, string>;
  /** A replay never calls this, so it runs none of the user's code. */
  load(): Promise<Target>;
}

export async function findTarget(
  { target, watch }: Suite,
  folder: string,
): Promise<TargetModule | undefined> {
  if (!target) return undefined;
  const files: TargetModule['files'] = {};
  const add = async (path: string, at: KeyPath): Promise<void> => {
    // The gate's own files change with every recording.
    for (const found of walk(path, (name) => name.endsWith('.recordings') || isDecisionsFile(name))) {
      if ('error' in found)
        throw new Mistake(at, wordingOf(fileError(found.path, found.error)), phrase('gate.path.fix'));
      if (found.isRegular) files[nameOf(found.path, folder)] = await hashOf(found.path);
    }
  };
  await add(pathIn(folder, target), ['target']);
  for (const [index, path] of listed(watch).entries()) await add(pathIn(folder, path), ['watch', index]);
  const imports: TargetModule['imports'] = {};
  const realFolder = await realpath(folder);
  for (const path of await localImports(pathIn(folder, target))) {
    const name = nameOf(path, realFolder);
    if (!Object.hasOwn(files, name)) imports[name] = await hashOf(path);
  }
  return { files, imports, load: () => importTarget(pathIn(folder, target)) };
}

const nameOf = (path: string, folder: string): string => relative(folder, path).replaceAll('\\', '/');

async function hashOf(path: string): Promise<string> {
  const content = withLf(Buffer.from(await readBytes(path)).toString('latin1'));
  return (await sha256(content)).slice(0, 16);
}

async function importTarget(path: string): Promise<Target> {
  const next = phrase('gate.target.next');
  const module = await import(pathToFileURL(path).href).catch((cause) => {
    throw new CitetrailError(
      'invalid-target',
      phrase('gate.target-unloadable', { path, problem: wordingOf(cause) }),
      {
        next,
        cause,
      },
    );
  });
  // A module that was compiled to CommonJS has its default export one level down.
  const target = module.default?.default ?? module.default;
  if (typeof target === 'function') return target;
  throw new CitetrailError('invalid-target', phrase('gate.target-no-function', { path }), { next });
}
