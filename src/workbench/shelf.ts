import { convertDocument } from '../documents/convert.ts';
import type { LoadOptions } from '../documents/options.ts';
import { checkCitable } from '../documents/scans.ts';
import type { Document } from '../model/document.ts';
import { CitetrailError } from '../model/error.ts';
import { defaultLimits } from '../model/limits.ts';
import { numberRuns } from '../text/excerpt.ts';
import { sha256 } from '../text/sha256.ts';
import type { ListedDocument } from './protocol.ts';

/** The documents that the user has given, in memory. */
export interface Shelf {
  add(name: string, bytes: Uint8Array): Promise<void>;
  remove(id: string): void;
  list(): ListedDocument[];
  documents(): Document[];
}

export function createShelf(options: LoadOptions, limit = defaultLimits.fileBytes): Shelf {
  const held = new Map<string, ListedDocument & { document: Document }>();
  return {
    async add(name, bytes) {
      // The same file dropped twice is sent once.
      const id = await sha256(name + (await sha256(bytes)));
      if (held.has(id)) return;
      if ([...held.values()].reduce((sum, each) => sum + each.bytes, bytes.length) > limit) {
        throw new CitetrailError(
          'too-large',
          `${name}: The workbench holds ${Math.round(limit / 2 ** 20)} MB of documents.`,
          {
            next: 'Remove some first.',
          },
        );
      }
      const document = await checkCitable(await convertDocument(name, bytes, options));
      const { uncitablePages = [], warnings = [], notes = [] } = document.info;
      const scans = uncitablePages.length ? [`No text to cite on p. ${numberRuns(uncitablePages)}.`] : [];
      held.set(id, {
        id,
        name: document.info.name ?? name,
        bytes: bytes.length,
        notes: [...scans, ...warnings, ...notes],
        document,
      });
    },
    remove: (id) => void held.delete(id),
    list: () => Array.from(held.values(), ({ document: _, ...listed }) => listed),
    documents: () => Array.from(held.values(), (each) => each.document),
  };
}
