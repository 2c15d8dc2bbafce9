// SQLite and the converters load on first use.

import type { Document } from '../model/document.ts';
import type { SearchChunk } from './chunk.ts';
import type { IndexOptions, SearchIndex } from './folder.ts';

export { indexTerms as searchTerms } from './terms.ts';
export type { IndexOptions, SearchIndex };

/** Opens the index of these files and folders, and builds or refreshes it. Open it again to see later changes. */
export async function openIndex(
  paths: string | readonly string[],
  options: IndexOptions = {},
): Promise<SearchIndex> {
  return (await import('./folder.ts')).indexOfFiles([paths].flat(), options);
}

/** A search over documents that are already loaded. Its index is in memory, and is freed with the function. */
export async function searchDocuments(documents: readonly Document[]): Promise<SearchIndex['search']> {
  return (await import('./documents.ts')).searchInMemory(documents);
}

/** The chunks that the embedded index would make of a document, for a store of your own. */
export async function chunksOf(document: Document): Promise<SearchChunk[]> {
  const [{ cutChunks, chunkText }, { piecesOf }] = await Promise.all([
    import('./cut.ts'),
    import('./pieces.ts'),
  ]);
  const { id, name } = document.info;
  const title = document.block.title ?? name;
  const cuts = cutChunks(await piecesOf(document));
  return cuts.map((cut, index) => ({ id: `${id ?? title ?? ''}#${index + 1}`, title, ...chunkText(cut) }));
}
