import type Database from 'libsql';
import type { StoredCaveats } from '../model/caveats.ts';
import type { SourceInfo } from '../model/document.ts';
import type { Phrase } from '../model/messages/phrase.ts';
import type { Cut } from './cut.ts';
import { fullTextIn } from './full-text.ts';

/** A file that is missing from the index, in whole or in part. */
export interface Unread {
  name: string;
  /** In English. `phrase` is for showing it in another language. */
  reason: string;
  phrase: Phrase;
}

/** What the index knows of one file. */
export interface IndexedFile {
  /** What it is called in results. No two files have the same. */
  name: string;
  /** A hash of its content, with the options that it was read with. */
  hash: string;
  /** Its size and times. While they stay the same, the file is not read again. */
  stamp: string;
  /** What it would take of a request. */
  size: { tokens: number; bytes: number; pages: number };
  info: Pick<SourceInfo, 'id' | 'name' | 'uncitablePages'> & StoredCaveats;
  /** Why it could not be read. */
  problem?: Unread;
}

export interface Hit {
  entry: IndexedFile;
  /** Its position among the chunks of its file, from 1. */
  number: number;
  cut: Cut;
}

/** Files and their chunks, in one SQLite database. */
export interface IndexStore {
  entries(): IndexedFile[];
  /** Without `cuts`, the file keeps the chunks that it has. */
  put(entry: IndexedFile, cuts?: readonly Cut[]): void;
  remove(name: string): void;
  search(query: string, limit: number): Hit[];
  /** All of the changes are made, or none. */
  change(changes: () => void): void;
}

const TIES = 100;

export function storeIn(db: Database.Database): IndexStore {
  db.exec(`
    CREATE TABLE IF NOT EXISTS files (name TEXT PRIMARY KEY, entry TEXT NOT NULL);
    CREATE TABLE IF NOT EXISTS chunks (id INTEGER PRIMARY KEY, file TEXT NOT NULL, number INTEGER, cut TEXT NOT NULL);
    CREATE INDEX IF NOT EXISTS chunks_of_file ON chunks (file)`);
  const words = fullTextIn(db);
  const putFile = db.prepare('INSERT OR REPLACE INTO files VALUES (?, ?)');
  const removeFile = db.prepare('DELETE FROM files WHERE name = ?');
  const addChunk = db.prepare('INSERT INTO chunks (file, number, cut) VALUES (?, ?, ?)');
  const removeChunks = db.prepare('DELETE FROM chunks WHERE file = ? RETURNING id').pluck();
  const hit = db
    .prepare('SELECT name, number, entry, cut FROM chunks JOIN files ON name = file WHERE id = ?')
    .raw();
  const empty = (name: string): void => {
    for (const id of removeChunks.all([name])) words.remove(id as number);
  };

  /** Hits of equal rank are sorted by file name. Their ids would only tell which file was indexed first. */
  function search(query: string, limit: number): Hit[] {
    const ranked = words.search(query, limit + TIES);
    const worst = ranked[limit - 1]?.rank ?? Infinity;
    return ranked
      .filter(({ rank }) => rank <= worst)
      .map(({ id, rank }) => ({ rank, row: hit.get([id]) as [string, number, string, string] }))
      .sort(
        ({ rank: x, row: a }, { rank: y, row: b }) =>
          x - y || (a[0] === b[0] ? a[1] - b[1] : a[0] < b[0] ? -1 : 1),
      )
      .slice(0, limit)
      .map(({ row: [, number, entry, cut] }) => ({ number, entry: JSON.parse(entry), cut: JSON.parse(cut) }));
  }

  return {
    entries: () =>
      (db.prepare('SELECT entry FROM files').pluck().all() as string[]).map((json) => JSON.parse(json)),
    put(entry, cuts) {
      putFile.run([entry.name, JSON.stringify(entry)]);
      if (cuts) empty(entry.name);
      for (const [index, cut] of cuts?.entries() ?? []) {
        const { lastInsertRowid: id } = addChunk.run([entry.name, index + 1, JSON.stringify(cut)]);
        const context = [entry.name.replace(/\.\w+$/, ''), ...cut.blocks.slice(0, cut.carried)];
        words.add(Number(id), cut.blocks.slice(cut.carried).join('\n'), context.join('\n'));
      }
    },
    remove(name) {
      removeFile.run([name]);
      empty(name);
    },
    // In one transaction, since another process may be refreshing the index.
    search: db.transaction(search),
    change: (changes) => db.transaction(changes).immediate(),
  };
}
