import { readFileSync, rmSync, writeFileSync } from 'node:fs';
import { dirname, resolve } from 'node:path';
import { CitetrailError } from '../model/error.ts';

/** In a container every run can have the same process id, so our own id alone proves nothing. */
const held = new Set<string>();

/** Takes the lock, and gives the function that releases it. A lock whose process has died is taken over. */
export function lock(file: string): () => void {
  const path = resolve(file);
  try {
    writeFileSync(path, `${process.pid}`, { flag: 'wx' });
  } catch (error) {
    if (Object(error).code !== 'EEXIST') throw error;
    const owner = Number(readFileSync(path, 'utf8'));
    if (owner === process.pid ? held.has(path) : isAlive(owner)) {
      throw new CitetrailError('state-in-use', `Process ${owner} is using ${dirname(file)}.`, {
        next: `Let it finish. If that process is not citetrail, delete ${file}.`,
      });
    }
    writeFileSync(path, `${process.pid}`);
  }
  held.add(path);
  return () => {
    if (held.delete(path)) rmSync(path, { force: true });
  };
}

export function isAlive(pid: number): boolean {
  try {
    // Signal 0 only asks whether the process exists.
    return pid > 0 && process.kill(pid, 0);
  } catch (error) {
    return Object(error).code === 'EPERM';
  }
}
