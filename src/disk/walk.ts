import { type Dirent, readdirSync, realpathSync, statSync } from 'node:fs';
import { join } from 'node:path';

export interface FoundFile {
  path: string;
  /** With links resolved, so it is the same for every way to reach the file. */
  realPath: string;
  /** False for a pipe or a device. */
  isRegular: boolean;
  /** False for the root itself, when that is no folder. */
  inFolder: boolean;
}

export interface UnreachablePath {
  path: string;
  error: unknown;
}

/** Hidden files, and the lock files that Office keeps beside an open document, are nobody's input. */
const IGNORED = /^(?:\.|~\$|node_modules$)/;

/**
 * Everything but folders at and under `root`, in an order that is the same on every machine. Links are followed, and
 * each folder is entered once, so a link back to a parent ends nowhere. `skip` gets each name inside a folder.
 */
export function walk(root: string, skip?: (name: string) => boolean): (FoundFile | UnreachablePath)[] {
  const found: (FoundFile | UnreachablePath)[] = [];
  const entered = new Set<string>();
  const visit = (path: string, parent?: { entry: Dirent; realPath: string }): void => {
    try {
      // Only a link needs a look at the disk. For the rest, the folder's listing says enough.
      const isPlain = parent && !parent.entry.isSymbolicLink();
      const kind = isPlain ? parent.entry : statSync(path);
      const isRegular = kind.isFile();
      // A shell's pipe, such as /dev/fd/63, has no real path.
      const resolved = (): string => (isRegular || kind.isDirectory() ? realpathSync(path) : path);
      const realPath = isPlain ? join(parent.realPath, parent.entry.name) : resolved();
      if (!kind.isDirectory()) found.push({ path, realPath, isRegular, inFolder: parent !== undefined });
      else if (!entered.has(realPath)) {
        entered.add(realPath);
        const entries = readdirSync(path, { withFileTypes: true })
          .filter(({ name }) => !IGNORED.test(name) && !skip?.(name))
          .sort((a, b) => (a.name < b.name ? -1 : 1));
        for (const entry of entries) visit(join(path, entry.name), { entry, realPath });
      }
    } catch (error) {
      found.push({ path, error });
    }
  };
  visit(root);
  return found;
}
