import { lstatSync, readFileSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { dirname, resolve } from 'node:path';
import { CitetrailError } from '../model/error.ts';
import { phrase } from '../model/messages/phrase.ts';

/** In a container every run can have the same process id, so our own id alone proves nothing. */
const held = new Set<string>();

/** A lock that is still empty after this long is from a process that died making it. */
const WRITING_MS = 2000;

/** Takes the lock, and gives the function that releases it. A lock whose process has died is taken over. */
export function lock(file: string): () => void {
  const path = resolve(file);
  try {
    writeFileSync(path, `${process.pid}`, { flag: 'wx' });
  } catch (error) {
    if (Object(error).code !== 'EEXIST') throw error;
    const owner = ownerOf(path);
    if (owner === undefined) return lock(file);
    if (owner === process.pid ? held.has(path) : isAlive(owner)) {
      throw new CitetrailError('state-in-use', phrase('disk.locked', { owner, folder: dirname(file) }), {
        next: phrase('disk.locked.next', { file }),
      });
    }
    writeFileSync(path, `${process.pid}`);
  }
  held.add(path);
  return () => {
    if (held.delete(path)) rmSync(path, { force: true });
  };
}

/** Undefined when the lock has just been released, or has just been made and has no id in it yet. */
function ownerOf(path: string): number | undefined {
  try {
    const text = readFileSync(path, 'utf8');
    const isBeingWritten = !text && Math.abs(Date.now() - statSync(path).mtimeMs) < WRITING_MS;
    if (isBeingWritten) Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, 10);
    return isBeingWritten ? undefined : Number(text);
  } catch (error) {
    if (Object(error).code === 'ENOENT' && !lstatSync(path, { throwIfNoEntry: false })?.isSymbolicLink())
      return undefined;
    throw error;
  }
}

export function isAlive(pid: number): boolean {
  try {
    // Signal 0 only asks whether the process exists.
    return pid > 0 && process.kill(pid, 0);
  } catch (error) {
    return Object(error).code === 'EPERM';
  }
}
