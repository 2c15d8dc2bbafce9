import { closeSync, mkdirSync, openSync } from 'node:fs';
import { dirname } from 'node:path';
import Database from 'libsql';
import { CitetrailError } from '../model/error.ts';
import { phrase, type Wording } from '../model/messages/phrase.ts';

/** "ctrl". It tells our index from any other SQLite file, which must never be emptied. */
const APPLICATION_ID = 0x6374726c;
/** Raise it whenever a file would be read, cut or tokenised differently. An index of another version is built anew. */
const VERSION = 2;
const WAIT_FOR_WRITER_MS = 60_000;

export const inMemory = (): Database.Database => new Database(':memory:');

export function openDatabase(path: string): Database.Database {
  // It holds the text of the documents, so only its owner may read it.
  mkdirSync(dirname(path), { recursive: true, mode: 0o700 });
  closeSync(openSync(path, 'a', 0o600));
  const db = new Database(path);
  const value = (sql: string): unknown => db.prepare(sql).pluck().all()[0];
  try {
    db.exec(
      `PRAGMA busy_timeout = ${WAIT_FOR_WRITER_MS}; PRAGMA synchronous = NORMAL; PRAGMA secure_delete = ON`,
    );
    const isCurrent = (): boolean =>
      value('PRAGMA application_id') === APPLICATION_ID && value('PRAGMA user_version') === VERSION;
    const renew = db.transaction(() => {
      if (isCurrent()) return;
      if (value('PRAGMA application_id') !== APPLICATION_ID && value('SELECT count(*) FROM sqlite_schema'))
        throw unusableIndex(path, phrase('search.foreign-database'));
      db.exec(`
        DROP TABLE IF EXISTS words; DROP TABLE IF EXISTS chunks; DROP TABLE IF EXISTS files;
        PRAGMA application_id = ${APPLICATION_ID}; PRAGMA user_version = ${VERSION}`);
    });
    if (!isCurrent()) renew.immediate();
    return db;
  } catch (error) {
    db.close();
    throw error;
  }
}

export function unusableIndex(path: string, reason: Wording, cause?: unknown): CitetrailError {
  return new CitetrailError('index-unusable', phrase('search.unusable-index', { path, reason }), {
    next: phrase('search.unusable-index.next'),
    cause,
  });
}
