import { dirname } from 'node:path';
import { CitetrailError } from '../model/error.ts';
import { phrase } from '../model/messages/phrase.ts';
import { fitsOneRequest } from '../search/fit.ts';
import { openIndex, type SearchIndex, searchDocuments } from '../search/index.ts';
import { type GateOptions, sendNote } from './options.ts';
import { pathIn } from './suite/documents.ts';
import { listed } from './suite/listed.ts';
import type { LoadedSuite } from './suite/load.ts';

/** Gives a search to each case that needs one: over the suite's folders, or in place of its documents. */
export async function addSearches(
  { path, suite, cases, target }: LoadedSuite,
  options: GateOptions,
): Promise<SearchIndex | undefined> {
  if (target && options.search) {
    throw new CitetrailError('invalid-option', phrase('gate.target-searches'), {
      next: phrase('gate.target-searches.next'),
    });
  }
  if (target) return undefined;
  const folders = typeof suite.search === 'boolean' ? [] : listed(suite.search);
  const { signal, onIndexProgress: onProgress } = options;
  const paths = folders.map((each) => pathIn(dirname(path), each));
  const index = paths.length ? await openIndex(paths, { signal, onProgress }) : undefined;
  for (const { name, phrase: reason } of index?.unread ?? [])
    sendNote(options, phrase('gate.not-searched', { name, reason }));

  const wanted = options.search || suite.search;
  // Cases that send the same documents share one form object, so each search is built only once.
  for (const form of new Set(cases.flatMap(({ forms }) => forms))) {
    if (index) form.search = index.search;
    else if (wanted ?? !(await fitsOneRequest(form.documents, suite)))
      Object.assign(form, { search: await searchDocuments(form.documents), documents: [] });
  }
  return index;
}
