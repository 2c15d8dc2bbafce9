import { convertDocument } from '../../documents/convert.ts';
import type { LoadOptions } from '../../documents/options.ts';
import { checkCitable } from '../../documents/pdf/citable.ts';
import { caveatsIn } from '../../model/caveats.ts';
import type { Document } from '../../model/document.ts';
import { CitetrailError } from '../../model/error.ts';
import { defaultLimits } from '../../model/limits.ts';
import { phrase, type Wording } from '../../model/messages/phrase.ts';
import type { Search } from '../../search/chunk.ts';
import { fitsOneRequest, type Room } from '../../search/fit.ts';
import { type SearchIndex, searchDocuments } from '../../search/index.ts';
import { numberRuns } from '../../text/excerpt.ts';
import { sha256 } from '../../text/sha256.ts';
import { megabytes } from '../../text/sizes.ts';
import type { ListedDocument } from '../protocol.ts';

/** The documents that the user has given, in memory. */
export interface Shelf {
  add(name: string, bytes: Uint8Array): Promise<Document>;
  /** A folder's index, listed as one document. */
  addIndex(name: Wording, index: SearchIndex): void;
  /** Returns what was removed. */
  remove(id: string): ListedDocument | undefined;
  list(): ListedDocument[];
  documents(): Document[];
  /** What a question is asked of: the documents to send whole, and a search over the rest. */
  material(room: Room): Promise<{ documents: Document[]; search?: Search }>;
}

const NOTES_SHOWN = 20;

/** `search` says whether the documents are searched. By default they are when they do not fit in one request. */
export function createShelf(
  options: LoadOptions & { search?: boolean },
  limit = defaultLimits.fileBytes,
): Shelf {
  const held = new Map<string, ListedDocument & { document: Document }>();
  const documents = (): Document[] => Array.from(held.values(), (each) => each.document);
  let folder: { listed: ListedDocument; index: SearchIndex } | undefined;
  /** The search over the held documents, built when a question first needs it. */
  let heldSearch: Promise<Search> | undefined;
  const list = (): ListedDocument[] => [
    ...(folder ? [folder.listed] : []),
    ...Array.from(held.values(), ({ document: _, ...listed }) => listed),
  ];
  return {
    async add(name, bytes) {
      // The same file dropped twice is sent once.
      const id = await sha256(name + (await sha256(bytes)));
      const known = held.get(id);
      if (known) return known.document;
      if ([...held.values()].reduce((sum, each) => sum + each.bytes, bytes.length) > limit) {
        const message = phrase('workbench.shelf-full', { name, megabytes: megabytes(limit) });
        throw new CitetrailError('too-large', message, { next: phrase('workbench.shelf-full.next') });
      }
      const document = await checkCitable(await convertDocument(name, bytes, options));
      const { uncitablePages = [] } = document.info;
      const { warnings, notes } = caveatsIn(document.info);
      const scans = uncitablePages.length
        ? [phrase('workbench.scanned-pages', { pages: numberRuns(uncitablePages) })]
        : [];
      held.set(id, {
        id,
        name: document.info.name ?? name,
        bytes: bytes.length,
        notes: [...scans, ...warnings, ...notes],
        document,
      });
      heldSearch = undefined;
      return document;
    },
    addIndex(name, index) {
      const { files, unread } = index;
      const notes = unread
        .slice(0, NOTES_SHOWN)
        .map((file) =>
          phrase('search.not-searched', { name: file.name, reason: file.phrase ?? file.reason }),
        );
      if (unread.length > NOTES_SHOWN)
        notes.push(phrase('workbench.more-unread', { count: unread.length - NOTES_SHOWN }));
      const bytes = files.reduce((sum, file) => sum + file.bytes, 0);
      folder = {
        index,
        listed: {
          id: 'index',
          name: phrase('workbench.folder', { name, count: files.length }),
          bytes,
          notes,
        },
      };
    },
    remove(id) {
      const removed = list().find((each) => each.id === id);
      if (held.delete(id)) heldSearch = undefined;
      if (id === folder?.listed.id) folder = undefined;
      return removed;
    },
    list,
    documents,
    async material(room) {
      const [all, folderSearch] = [documents(), folder?.index.search];
      const searches = all.length > 0 && (options.search ?? !(await fitsOneRequest(all, room)));
      if (!searches) return { documents: all, search: folderSearch };
      heldSearch ??= searchDocuments(all);
      const own = await heldSearch;
      const both: Search = async (...query) => [
        ...(await own(...query)),
        ...(folderSearch?.(...query) ?? []),
      ];
      return {
        documents: [],
        search: Object.assign(both, {
          findings: [...(own.findings ?? []), ...(folderSearch?.findings ?? [])],
        }),
      };
    },
  };
}
