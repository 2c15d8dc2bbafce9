import { statSync } from 'node:fs';
import { fileErrorPhrase, readBytes } from '../disk/read.ts';
import type { LoadOptions } from '../documents/options.ts';
import { CitetrailError } from '../model/error.ts';
import { together } from '../model/messages/phrase.ts';
import { sha256 } from '../text/sha256.ts';
import type { Cut } from './cut.ts';
import { ANY_LENGTH } from './fit.ts';
import type { Listing } from './listing.ts';
import type { IndexedFile, IndexStore } from './store.ts';
import { unreadFile } from './unread.ts';

export interface RefreshOptions extends Pick<LoadOptions, 'encoding' | 'ocr' | 'limits'> {
  /** Counts the files that are new or may have changed. */
  onProgress?: (progress: { done: number; total: number; name: string }) => void;
  signal?: AbortSignal;
}

/** A file written this recently could be written again with no change in its times, on a disk that rounds them. */
const SETTLED_MS = 2000;
/** What is read is saved this often, so that a run that is stopped loses little. */
const SAVE_EVERY_MS = 2000;
/** Failures that are slow to find and last until the file changes, so they are remembered. Others are tried again each time. */
const LASTING = ['nothing-citable', 'damaged-pdf', 'encrypted-pdf'];
const NOTHING = { size: { tokens: 0, bytes: 0, pages: 0 }, info: {} };

/** Brings the store in line with the files, reading only those whose content has changed. Gives how many those were. */
export async function refresh(
  store: IndexStore,
  files: Listing['files'],
  options: RefreshOptions,
): Promise<number> {
  const known = new Map(store.entries().map((entry) => [entry.name, entry]));
  const names = new Set(files.map(({ name }) => name));
  const gone = [...known.keys()].filter((name) => !names.has(name));
  if (gone.length) store.change(() => gone.forEach(store.remove));

  const stale = files
    .map((file) => ({ ...file, stamp: stampOf(file.path, options) }))
    .filter(({ name, stamp }) => !stamp || stamp !== known.get(name)?.stamp);
  const pending: [IndexedFile, Cut[]?][] = [];
  let [read, savedAt] = [0, Date.now()];
  const save = (): void => {
    if (pending.length) store.change(() => pending.splice(0).map((each) => store.put(...each)));
    savedAt = Date.now();
  };
  try {
    for (const [done, file] of stale.entries()) {
      options.signal?.throwIfAborted();
      options.onProgress?.({ done, total: stale.length, name: file.name });
      const update = await updateOf(file, known.get(file.name), options);
      pending.push(update);
      if (update[1]) read++;
      if (pending.length >= 200 || Date.now() - savedAt > SAVE_EVERY_MS) save();
    }
  } finally {
    save();
  }
  return read;
}

const settingsOf = ({ encoding = '', ocr = false }: RefreshOptions): string => `${encoding} ${ocr}`;

export async function hashOf(bytes: Uint8Array, options: RefreshOptions): Promise<string> {
  return `${await sha256(bytes)} ${settingsOf(options)}`;
}

/** Empty when the file has to be read to tell whether it has changed. */
function stampOf(path: string, options: RefreshOptions): string {
  try {
    // Copying a file in can keep its old mtime, but never its ctime.
    const { size, mtimeMs, ctimeMs } = statSync(path);
    return Date.now() - ctimeMs < SETTLED_MS ? '' : `${size} ${mtimeMs} ${ctimeMs} ${settingsOf(options)}`;
  } catch {
    return '';
  }
}

async function updateOf(
  { name, path, stamp }: Listing['files'][number] & { stamp: string },
  known: IndexedFile | undefined,
  options: RefreshOptions,
): Promise<[IndexedFile, Cut[]?]> {
  const { encoding, ocr } = options;
  const limits = { ...options.limits, ...ANY_LENGTH };
  let hash = '';
  try {
    const bytes = await readBytes(path, limits.fileBytes);
    hash = await hashOf(bytes, options);
    if (hash === known?.hash) return [{ ...known, stamp }];
    const { convertDocument } = await import('../documents/convert.ts');
    const { prepareForIndex } = await import('./documents.ts');
    const { cuts, ...facts } = await prepareForIndex(
      await convertDocument(path, bytes, { encoding, ocr, limits }),
    );
    return [{ name, hash, stamp, ...facts }, cuts];
  } catch (error) {
    const ours = error instanceof CitetrailError ? error : undefined;
    // The error is in `cause`, without the path that `located` put in front.
    const reason = fileErrorPhrase(ours?.phrase?.key === 'common.located' ? ours.cause : error);
    const problem = unreadFile(name, together(reason, ours?.code !== 'unreadable-input' && ours?.nextPhrase));
    const marks = LASTING.includes(ours?.code ?? '') ? { hash, stamp } : { hash: '', stamp: '' };
    return [{ name, ...marks, ...NOTHING, problem }, []];
  }
}
