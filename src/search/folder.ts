import { resolve } from 'node:path';
import { readBytes } from '../disk/read.ts';
import { CitetrailError, messageOf } from '../model/error.ts';
import type { Finding } from '../model/finding.ts';
import { phrase, together } from '../model/messages/phrase.ts';
import { openDatabase, unusableIndex } from './database.ts';
import type { Size } from './fit.ts';
import { listFiles } from './listing.ts';
import { defaultIndexPath } from './location.ts';
import { hashOf, type RefreshOptions, refresh } from './refresh.ts';
import { type IndexSearch, type PdfOf, searchIn } from './results.ts';
import { storeIn, type Unread } from './store.ts';
import { unreadFindings, unreadOf } from './unread.ts';

export interface IndexOptions extends RefreshOptions {
  /** The index's file. By default one in the user's cache folder, named after the paths. */
  path?: string;
}

export interface SearchIndex {
  /** Give it to `ask`, or call it yourself. */
  search: IndexSearch & { findings: Finding[] };
  path: string;
  /** The files that can be searched. */
  files: (Size & { name: string })[];
  /** How many files had to be read this time. */
  refreshed: number;
  /** The files, or pages, that cannot be searched, and why. */
  unread: Unread[];
  close(): void;
}

export async function indexOfFiles(given: readonly string[], options: IndexOptions): Promise<SearchIndex> {
  const path = resolve(options.path ?? (await defaultIndexPath(given)));
  const listing = listFiles(given, path);
  const where = new Map(listing.files.map((file) => [file.name, file.path]));
  // A file that has changed since would show the chunk on the wrong page.
  const pdfOf: PdfOf = async ({ name, hash }) => {
    const bytes = await readBytes(where.get(name) ?? '').catch(() => undefined);
    return bytes && (await hashOf(bytes, options)) === hash ? bytes : undefined;
  };

  let close = (): void => {};
  try {
    const db = openDatabase(path);
    close = () => void db.close();
    const store = storeIn(db);
    const refreshed = await refresh(store, listing.files, options);
    const entries = store.entries();
    const unread = [...entries.flatMap(unreadOf), ...listing.unread];
    const files = entries.flatMap(({ name, size, problem }) => (problem ? [] : [{ name, ...size }]));
    if (!files.length) throw nothingToSearch(given, unread);
    const search = Object.assign(searchIn(store, pdfOf), { findings: unreadFindings(unread) });
    return { search, path, files, refreshed, unread, close };
  } catch (error) {
    close();
    options.signal?.throwIfAborted();
    throw error instanceof CitetrailError ? error : unusableIndex(path, messageOf(error), error);
  }
}

function nothingToSearch(paths: readonly string[], [first]: readonly Unread[]): CitetrailError {
  const example = first && phrase('common.located', { name: first.name, problem: first.phrase });
  return new CitetrailError(
    'no-documents',
    together(phrase('search.nothing-to-search', { paths }), example),
    {
      next: phrase('search.nothing-to-search.next'),
    },
  );
}
