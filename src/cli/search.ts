import { existsSync } from 'node:fs';
import type { Command } from 'commander';
import type { Document } from '../model/document.ts';
import { CitetrailError } from '../model/error.ts';
import { type Phrase, phrase, together } from '../model/messages/phrase.ts';
import { type Room, sizeOf, tally } from '../search/fit.ts';
import { openIndex, type SearchIndex } from '../search/index.ts';
import { defaultIndexPath } from '../search/location.ts';
import { misuse } from './command.ts';
import { type DocumentFlags, findDocuments, printSkipped } from './documents.ts';
import { printNote, progressBar } from './progress.ts';

export interface SearchFlags extends DocumentFlags {
  /** Undefined leaves it to the size of the files. */
  search?: boolean;
  index?: string;
}

export function addSearchFlags(command: Command): Command {
  return command
    .option('--search', 'have Claude search the files (default: when they do not fit in one request)')
    .option('--no-search', 'send the files whole')
    .option('--index <file>', 'search, and keep the index here instead of in the cache folder');
}

/** Gives the function that loads each of these files. */
type Loader = (files: readonly string[]) => (file: string) => Promise<Document>;

/** The documents, if they are to be sent whole. Otherwise their index. */
export async function documentsOrIndex(
  paths: readonly string[],
  flags: SearchFlags,
  room: Room,
  loader: Loader,
): Promise<{ documents: Document[]; index?: SearchIndex }> {
  const wanted = flags.search ?? (flags.index === undefined ? undefined : true);
  const canSearch = paths.length > 0 && !paths.includes('-');
  if (wanted && !canSearch) throw misuse(phrase('search.no-files'), phrase('search.no-files.next'));
  if (wanted) return searched(await indexOf(paths, flags));
  const maySearch = canSearch && wanted === undefined;

  // An index knows the sizes already, which saves reading a request's worth of files to learn them.
  if (maySearch && existsSync(await defaultIndexPath(paths))) {
    const index = await indexOf(paths, flags);
    if (!index.files.every(tally(room))) return searched(index, TOO_MUCH);
    index.close();
  }
  const { files, skipped } = await findDocuments(paths);
  const documents = await loadAll(files, loader(files), maySearch ? tally(room) : undefined);
  if (!documents) return searched(await indexOf(paths, flags), TOO_MUCH);
  printSkipped(skipped);
  return { documents };
}

const TOO_MUCH = phrase('search.too-much');

/** Undefined as soon as they no longer fit. A file that cannot be read is an error only if they all do. */
async function loadAll(
  files: readonly string[],
  load: ReturnType<Loader>,
  fits?: ReturnType<typeof tally>,
): Promise<Document[] | undefined> {
  const documents: Document[] = [];
  let failure: CitetrailError | undefined;
  for (const file of files) {
    try {
      const document = await load(file);
      if (fits && !fits(await sizeOf(document))) return undefined;
      documents.push(document);
    } catch (error) {
      if (!fits || !(error instanceof CitetrailError)) throw error;
      failure ??= error;
    }
  }
  if (failure) throw failure;
  return documents;
}

async function indexOf(
  paths: readonly string[],
  { index: path, encoding, ocr }: SearchFlags,
): Promise<SearchIndex> {
  const bar = progressBar(phrase('cli.indexing'));
  return openIndex(paths, {
    path,
    encoding,
    ocr,
    onProgress: ({ done, total }) => bar.update(done, total),
  }).finally(bar.clear);
}

function searched(index: SearchIndex, why?: Phrase): { documents: []; index: SearchIndex } {
  for (const file of index.unread)
    printNote(phrase('search.not-searched', { name: file.name, reason: file.phrase }));
  const searching = phrase('search.searching', { count: index.files.length });
  printNote(why ? together(why, searching) : searching);
  return { documents: [], index };
}
