import { statSync } from 'node:fs';
import { resolve } from 'node:path';
import { CitetrailError } from '../model/error.ts';
import { type Phrase, phrase } from '../model/messages/phrase.ts';

/** The files that this process will replace, each with the flag that names it. */
const claimed = new Map<string, string>();

/** An id that is the same for every path to one file. A device or a pipe has none, since it holds nothing to lose. */
function identityOf(path: string): string | undefined {
  if (path === '-') return undefined;
  try {
    const info = statSync(path, { bigint: true });
    if (!info.isFile()) return undefined;
    return info.ino ? `${info.dev}:${info.ino}` : resolve(path);
  } catch {
    return resolve(path);
  }
}

function overwriteRefusal(message: Phrase, next = phrase('disk.name-another')): CitetrailError {
  return new CitetrailError('would-overwrite', message, { next });
}

/** Marks a file as the place of a result. From now on, reading it as an input is refused. */
export function claimOutput(path: string, flag: string): void {
  const identity = identityOf(path);
  if (!identity) return;
  const other = claimed.get(identity) ?? flag;
  if (other !== flag)
    throw overwriteRefusal(phrase('disk.same-file', { other, flag }), phrase('disk.same-file.next'));
  claimed.set(identity, flag);
}

/** Called before an input is read, so that a clash is found before anything is paid for or replaced. */
export function claimInput(path: string): void {
  const flag = claimed.size ? claimed.get(identityOf(path) ?? '') : undefined;
  if (flag) throw overwriteRefusal(phrase('disk.replaces-input', { flag, path }));
}
