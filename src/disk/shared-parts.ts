import { createHash } from 'node:crypto';
import { mkdirSync, readdirSync, readFileSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { isRecord } from '../model/api.ts';
import { phrase } from '../model/messages/phrase.ts';
import { parseJson } from '../text/json.ts';
import { decodeUtf8 } from '../text/utf8.ts';
import { unreadableInput } from './read.ts';
import { writeAtomic } from './write.ts';

const REFERENCE = '$stored';
const NAME = /documents\/[\da-f]{16}\.json/g;
/** Characters of JSON. A smaller document stays in its recording, where it can be read. */
const LARGE = 2000;
/** Where an Exchange holds a document, or something of its size. */
const BULKY = new Set(['source', 'map', 'copy', 'scan', 'blockIds']);

/** Large documents, each in one file that is named by its hash. They are JSON, so line ends cannot change them. */
export interface SharedParts {
  /** A copy in which each large document is a reference. */
  store(value: unknown): unknown;
  /** Puts the documents back, in place. */
  restore(value: unknown): void;
  /** Removes the documents that none of these recordings refers to. */
  prune(recordings: readonly string[]): void;
}

export const shortHash = (text: string): string =>
  createHash('sha256').update(text).digest('hex').slice(0, 16);

export const hasReferences = (json: string): boolean => json.includes(`"${REFERENCE}"`);

export const readText = (path: string): string => decodeUtf8(readFileSync(path));

export function sharedParts(folder: string): SharedParts {
  const loaded = new Map<string, unknown>();
  const written = new Set<string>();

  const shelved = (value: unknown): unknown => {
    const json = `${JSON.stringify(value, null, 2)}\n`;
    if (json.length < LARGE) return value;
    const name = `documents/${shortHash(json)}.json`;
    if (!written.has(name)) {
      mkdirSync(join(folder, 'documents'), { recursive: true });
      writeAtomic(join(folder, name), json);
      written.add(name);
    }
    return { [REFERENCE]: name };
  };
  const store = (value: unknown): unknown => {
    if (Array.isArray(value)) return value.map(store);
    if (!isRecord(value)) return value;
    const isBulky = (key: string): boolean =>
      BULKY.has(key) || (key === 'content' && value.type === 'search_result');
    return Object.fromEntries(
      Object.entries(value).map(([key, inner]) => [key, isBulky(key) ? shelved(inner) : store(inner)]),
    );
  };
  const load = (name: string): unknown => {
    if (!loaded.has(name)) {
      if (name.match(NAME)?.[0] !== name) throw unreadableInput(phrase('disk.outside-documents'));
      loaded.set(name, parseJson(readText(join(folder, name))));
    }
    return loaded.get(name);
  };
  const restore = (value: unknown): void => {
    if (typeof value !== 'object' || value === null) return;
    const members = value as Record<string, Record<string, unknown> | undefined>;
    for (const key of Object.keys(members)) {
      const name = members[key]?.[REFERENCE];
      if (typeof name === 'string') members[key] = load(name) as never;
      else restore(members[key]);
    }
  };
  return {
    store,
    restore,
    prune(recordings) {
      if (!written.size) return;
      const used = new Set(recordings.flatMap((name) => readText(join(folder, name)).match(NAME) ?? []));
      for (const name of readdirSync(join(folder, 'documents')).map((each) => `documents/${each}`))
        if (name.match(NAME)?.[0] === name && !used.has(name)) rmSync(join(folder, name));
    },
  };
}
