import { type Dirent, readdirSync, realpathSync, statSync } from 'node:fs';
import { basename, dirname, join, relative, resolve, sep } from 'node:path';
import { fileError, inPlainWords } from '../disk/read.ts';
import { isSupported } from '../documents/conversion/formats.ts';
import { messageOf } from '../model/error.ts';
import type { Unread } from './unread.ts';

export interface Listing {
  /** Each name is a path from the folder that holds them all, so it tells nothing of the machine. */
  files: { name: string; path: string }[];
  unread: Unread[];
}

export const UNSUPPORTED = 'Its format is not supported.';

/** Hidden files, and the lock files that Office keeps beside an open document, are no one's documents. */
const IGNORED = /^(?:\.|~\$|node_modules$)/;

/** The documents at and under these paths. Links are followed, and what several lead to is listed once. */
export function listFiles(paths: readonly string[], except?: string): Listing {
  const roots = paths.map((given) => {
    try {
      return { path: resolve(given), isFolder: statSync(given).isDirectory() };
    } catch (error) {
      throw fileError(given, error);
    }
  });
  const base = commonFolder(roots.map(({ path, isFolder }) => (isFolder ? path : dirname(path))));
  const nameOf = (path: string): string => relative(base, path).replaceAll(sep, '/') || basename(path);
  const listing: Listing = { files: [], unread: [] };
  const seen = new Set([except]);

  const visit = (path: string, real: string, entry?: Dirent): void => {
    try {
      const isPlain = entry && !entry.isSymbolicLink();
      const [kind, target] = isPlain ? [entry, real] : [statSync(path), realpathSync(path)];
      if (seen.size === seen.add(target).size) return;
      if (kind.isDirectory()) {
        const entries = readdirSync(path, { withFileTypes: true }).filter(({ name }) => !IGNORED.test(name));
        for (const each of entries) visit(join(path, each.name), join(target, each.name), each);
      } else if (kind.isFile() && (!entry || isSupported(path)))
        listing.files.push({ name: nameOf(path), path });
      else listing.unread.push({ name: nameOf(path), reason: UNSUPPORTED });
    } catch (error) {
      listing.unread.push({ name: nameOf(path), reason: messageOf(inPlainWords(error)) });
    }
  };
  for (const { path } of roots) visit(path, path);
  return listing;
}

function commonFolder([first = '.', ...others]: readonly string[]): string {
  const holdsAll = (folder: string): boolean =>
    others.every((path) => relative(folder, path).split(sep)[0] !== '..');
  let folder = first;
  while (!holdsAll(folder) && folder !== dirname(folder)) folder = dirname(folder);
  return folder;
}
