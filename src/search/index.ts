// SQLite and the converters load on first use.

import type { Document } from '../model/document.ts';
import type { IndexOptions, SearchIndex } from './folder.ts';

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
