import { statSync } from 'node:fs';
import { resolve } from 'node:path';
import { misuse } from './command.ts';

type Path = string | undefined;

/** The same for every way to name a file. A device or a pipe has none, since it holds nothing to lose. */
function identityOf(path: Path): string | undefined {
  if (!path || path === '-') return undefined;
  try {
    const info = statSync(path, { bigint: true });
    if (!info.isFile()) return undefined;
    return info.ino ? `${info.dev}:${info.ino}` : resolve(path);
  } catch {
    return resolve(path);
  }
}

/** Refuses to write a result over a file that the command reads, or over another result. */
export function refuseOverwrite(outputs: Record<`--${string}`, Path>, inputs: readonly Path[]): void {
  const written = new Map<string | undefined, string>();
  for (const [flag, path] of Object.entries(outputs)) {
    const identity = identityOf(path);
    if (!identity) continue;
    if (written.has(identity))
      throw misuse(`${written.get(identity)} and ${flag} name the same file.`, 'Give each its own.');
    written.set(identity, flag);
  }
  for (const path of written.size ? inputs : []) {
    const flag = written.get(identityOf(path));
    if (flag) throw misuse(`${flag} would replace ${path}, which is an input.`, 'Name another file.');
  }
}
