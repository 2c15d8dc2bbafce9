import { caveatsIn, storeCaveats } from '../model/caveats.ts';
import type { Document } from '../model/document.ts';
import { located } from '../model/error.ts';
import type { Finding } from '../model/finding.ts';
import { sourceOf } from '../request/blocks.ts';
import { fromBase64 } from '../text/base64.ts';
import { type Cut, cutChunks } from './cut.ts';
import { inMemory } from './database.ts';
import { sizeOf } from './fit.ts';
import { piecesOf } from './pieces.ts';
import { type IndexSearch, searchIn } from './results.ts';
import { type IndexedFile, storeIn } from './store.ts';
import { unreadFindings, unreadOf } from './unread.ts';

export async function prepareForIndex(
  document: Document,
): Promise<Pick<IndexedFile, 'size' | 'info'> & { cuts: Cut[] }> {
  const { id, name, uncitablePages } = document.info;
  const info = { id, name, uncitablePages, ...storeCaveats(caveatsIn(document.info)) };
  const cuts = cutChunks(await piecesOf(document));
  return { size: await sizeOf(document), info, cuts };
}

export async function searchInMemory(
  documents: readonly Document[],
): Promise<IndexSearch & { findings: Finding[] }> {
  const store = storeIn(inMemory());
  const named = new Map<string, Document>();
  for (const [index, document] of documents.entries()) {
    const title = document.block.title ?? document.info.name ?? document.info.id ?? `document ${index}`;
    const name = named.has(title) ? `${title} (document ${index})` : title;
    named.set(name, document);
    const { cuts, ...known } = await prepareForIndex(document).catch((error) =>
      Promise.reject(located(name, error)),
    );
    store.change(() => store.put({ name, hash: '', stamp: '', ...known }, cuts));
  }
  const search = searchIn(store, async ({ name }) => {
    const { block, info } = named.get(name) as Document;
    return fromBase64(info.scan ?? info.copy ?? String(sourceOf({ ...block }).data));
  });
  return Object.assign(search, { findings: unreadFindings(store.entries().flatMap(unreadOf)) });
}
