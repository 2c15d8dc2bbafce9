import { statSync } from 'node:fs';
import { basename, dirname, relative, resolve, sep } from 'node:path';
import { fileError, fileErrorPhrase } from '../disk/read.ts';
import { walk } from '../disk/walk.ts';
import { isSupported } from '../documents/conversion/formats.ts';
import { phrase } from '../model/messages/phrase.ts';
import type { Unread } from './store.ts';
import { unreadFile } from './unread.ts';

export interface Listing {
  /** Each name is a path from the folder that holds them all, so it tells nothing of the machine. */
  files: { name: string; path: string }[];
  unread: Unread[];
}

export const UNSUPPORTED = phrase('search.unsupported');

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

  for (const found of roots.flatMap(({ path }) => walk(path))) {
    const name = nameOf(found.path);
    if ('error' in found) listing.unread.push(unreadFile(name, fileErrorPhrase(found.error)));
    else if (!seen.has(found.realPath)) {
      seen.add(found.realPath);
      if (found.isRegular && (!found.inFolder || isSupported(name)))
        listing.files.push({ name, path: found.path });
      else listing.unread.push(unreadFile(name, UNSUPPORTED));
    }
  }
  return listing;
}

function commonFolder([first = '.', ...others]: readonly string[]): string {
  const holdsAll = (folder: string): boolean =>
    others.every((path) => relative(folder, path).split(sep)[0] !== '..');
  let folder = first;
  while (!holdsAll(folder) && folder !== dirname(folder)) folder = dirname(folder);
  return folder;
}
