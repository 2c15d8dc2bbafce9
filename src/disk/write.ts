import {
  closeSync,
  openSync,
  readdirSync,
  realpathSync,
  renameSync,
  rmSync,
  statSync,
  writeFileSync,
} from 'node:fs';
import { basename, dirname, join } from 'node:path';
import { CitetrailError, wordingOf } from '../model/error.ts';
import { phrase } from '../model/messages/phrase.ts';
import { isAlive } from './lock.ts';
import { inPlainWords } from './read.ts';

/** A file that appears whole, or not at all. */
export interface AtomicFile {
  write(data: string | Uint8Array): void;
  commit(): void;
  discard(): void;
}

const unfinished = new Set<AtomicFile>();
let serial = 0;

function discardAll(): void {
  for (const file of unfinished) file.discard();
}

export function unwritable(path: string, cause: unknown): CitetrailError {
  const reason = Object(cause).code === 'ENOENT' ? phrase('disk.no-folder') : wordingOf(inPlainWords(cause));
  return new CitetrailError('unwritable-output', phrase('disk.unwritable', { path, reason }), {
    next: phrase('disk.unwritable.next'),
    cause,
  });
}

/** Writes beside `path` and renames on commit. Opening early finds a bad path before any work is spent. */
export function createAtomicFile(path: string): AtomicFile {
  const attempt = <T>(action: () => T, cleanUp?: () => void): T => {
    try {
      return action();
    } catch (cause) {
      cleanUp?.();
      throw unwritable(path, cause);
    }
  };
  const existing = attempt(() => statSync(path, { throwIfNoEntry: false }));
  // A device or a pipe must be written in place: renaming would replace it.
  const inPlace = existing !== undefined && !existing.isFile();
  const target = existing?.isFile() ? realpathSync(path) : path;
  const temporary = inPlace ? path : `${target}.${process.pid}-${serial++}.tmp`;
  const descriptor = attempt(() => openSync(temporary, inPlace ? 'w' : 'wx', existing?.mode));

  const close = (): void => {
    if (unfinished.delete(file)) closeSync(descriptor);
    if (!unfinished.size) process.off('exit', discardAll);
  };
  const file: AtomicFile = {
    write: (data) => attempt(() => writeFileSync(descriptor, data), file.discard),
    commit: () =>
      attempt(() => {
        close();
        if (!inPlace) renameSync(temporary, target);
      }, file.discard),
    discard() {
      close();
      if (!inPlace) rmSync(temporary, { force: true });
    },
  };
  if (!unfinished.size) process.on('exit', discardAll);
  unfinished.add(file);
  return file;
}

/** Removes what killed runs had written of `path`. It lists the folder, so it is for a run's main output only. */
export function sweepUnfinished(path: string): void {
  const [folder, name] = [dirname(path), basename(path)];
  for (const entry of readdirSync(folder)) {
    const owner = entry.startsWith(name) && /^\.(\d+)-\d+\.tmp$/.exec(entry.slice(name.length))?.[1];
    if (owner && !isAlive(Number(owner))) rmSync(join(folder, entry), { force: true });
  }
}

export function writeAtomic(path: string, data: string | Uint8Array): void {
  const file = createAtomicFile(path);
  file.write(data);
  file.commit();
}
