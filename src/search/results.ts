import { searchResult, withInfo } from '../documents/builders.ts';
import type { Document } from '../model/document.ts';
import { CitetrailError } from '../model/error.ts';
import { phrase } from '../model/messages/phrase.ts';
import type { SearchChunk } from './chunk.ts';
import { chunkText } from './cut.ts';
import type { Hit, IndexedFile, IndexStore } from './store.ts';

export interface IndexedChunk extends SearchChunk {
  /** The file's name and the chunk's position in it, such as "2026/lease.pdf#3". */
  id: string;
  title: string;
  place?: string;
  page?: number;
  load: () => Promise<Document>;
}

/** Fits the `search` option of `ask`. */
export type IndexSearch = (
  query: string,
  options?: { limit?: number; signal?: AbortSignal },
) => IndexedChunk[];

/** The PDF that a file's chunks were cut from, if it is still at hand. */
export type PdfOf = (entry: IndexedFile) => Promise<Uint8Array | undefined>;

const DEFAULT_LIMIT = 8;

export function searchIn(store: IndexStore, pdfOf: PdfOf): IndexSearch {
  return (query, { limit = DEFAULT_LIMIT } = {}) => {
    if (typeof query !== 'string' || !Number.isInteger(limit) || limit < 1) {
      throw new CitetrailError('invalid-option', phrase('search.bad-query'), {
        next: phrase('search.bad-query.next'),
      });
    }
    const hits = store.search(query, limit);
    return hits.map((hit) => {
      const { entry, number, cut } = hit;
      const isFirstOfFile = hit === hits.find((other) => other.entry.name === entry.name);
      const id = `${entry.info.id ?? entry.name}#${number}`;
      const load = (): Promise<Document> => documentOf(hit, id, isFirstOfFile, pdfOf);
      return { id, title: entry.name, source: entry.name, ...chunkText(cut), load };
    });
  };
}

async function documentOf(
  { entry, cut }: Hit,
  id: string,
  withNotes: boolean,
  pdfOf: PdfOf,
): Promise<Document> {
  const { name, notes, notePhrases } = entry.info;
  const pdf = cut.map.some(({ page }) => page) ? await pdfOf(entry) : undefined;
  return withInfo(searchResult(cut.blocks, { id, title: entry.name, source: entry.name }), {
    ...(name && { name }),
    ...(withNotes && notes && { notes, notePhrases }),
    map: cut.map,
    ...(pdf && (await (await import('./pdf-pages.ts')).onItsPages(cut, pdf))),
  });
}
