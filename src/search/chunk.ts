import { searchResult, withInfo } from '../documents/builders.ts';
import type { Document } from '../model/document.ts';
import { CitetrailError } from '../model/error.ts';
import type { Finding } from '../model/finding.ts';
import { defaultLimits } from '../model/limits.ts';
import { type Phrase, phrase } from '../model/messages/phrase.ts';
import { excerpt } from '../text/excerpt.ts';
import { blockSpans } from './blocks.ts';

/** A piece of text that a search found. A database row with these columns is one. */
export interface SearchChunk {
  text: string;
  /** Your own id. It comes back on each citation, as `passage.ids`. */
  id?: string | number | null;
  title?: string | null;
  /** A URL, a path or any other address. It comes back as `passage.url`. */
  source?: string | null;
  /** What a footnote says, such as "clause 2.1". It comes back as `passage.place`. */
  place?: string | null;
  /** The page that it is on, from 1. */
  page?: number | null;
  /** Gives a Document to send instead of `text`. The embedded index uses it to add each sentence's place and PDF page. */
  load?: () => Promise<Document>;
}

export type SearchResults = readonly (SearchChunk | Document | string)[];

/** Any store: it gives the chunks that match a query, best first. */
export interface Search {
  (query: string, options: { signal?: AbortSignal }): SearchResults | PromiseLike<SearchResults>;
  /** What every answer from this store should carry, such as the files that are missing from it. */
  findings?: readonly Finding[];
}

export const isDocument = (value: unknown): value is Document =>
  Boolean(Object(value).block && Object(value).info);

/** What a search returned, as sources to send. Each sentence or row is a block, so that it can be cited alone. */
export async function documentsOf(results: SearchResults): Promise<Document[]> {
  if (!Array.isArray(results)) throw badResults(phrase('search.not-a-list'));
  const documents: Document[] = [];
  for (const result of results as SearchResults) {
    const chunk = typeof result === 'string' ? { text: result } : result;
    if (isDocument(chunk)) documents.push(chunk);
    else if (typeof chunk?.text !== 'string') throw badResults(phrase('search.no-text'));
    else if (chunk.text.trim()) documents.push(chunk.load ? await chunk.load() : documentOf(chunk));
  }
  return documents;
}

function documentOf({ text, id: given, title, source, place, page }: SearchChunk): Document {
  const id = given?.toString();
  const blocks = blockSpans(text).map(({ start, end }) => text.slice(start, end));
  const name = excerpt(String(title || source || id || 'Untitled'), defaultLimits.titleLength);
  const document = searchResult(blocks, { id, title: name, source: String(source || id || name) });
  const label = place || (page && `p. ${page}`);
  if (!label) return document;
  return withInfo(document, {
    map: [{ start: 0, end: blocks.length, label: String(label), ...(page && { page: Number(page) }) }],
  });
}

function badResults(message: Phrase): CitetrailError {
  return new CitetrailError('invalid-option', message, {
    next: phrase('search.bad-results.next'),
  });
}
