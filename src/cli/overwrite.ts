import { extname } from 'node:path';
import { claimInput, claimOutput, overwriteRefusal } from '../disk/overwrite.ts';
import type { Input } from '../traffic/files/folder.ts';
import { contentOf } from './own-output.ts';

type Path = string | undefined;

/** These write exchanges. Every other flag writes a result. */
const EXCHANGE_FLAGS = ['--save', '--exchanges'];

/**
 * The one guard of every command. A flag may replace only an earlier output of its own kind, and never another
 * flag's file or an input: one of `inputs`, or any file that the command goes on to read, as a suite's document.
 */
export function refuseOverwrite(outputs: Record<`--${string}`, Path>, inputs: readonly Path[] = []): void {
  const named = Object.entries(outputs).flatMap(([flag, path]) =>
    path && path !== '-' ? { flag, path } : [],
  );
  for (const { flag, path } of named) claimOutput(path, flag);
  for (const path of inputs) if (path) claimInput(path);
  for (const { flag, path } of named) {
    const content = contentOf(path);
    const own = EXCHANGE_FLAGS.includes(flag) ? 'exchange' : 'result';
    // Text under a name such as "out" is not plainly anything else.
    if (content === 'nothing' || content === own || (content === 'other' && !extname(path))) continue;
    throw overwriteRefusal(
      `${flag} would replace ${path}, which is not an earlier output of ${flag}.`,
      'Name another file, or delete that one first.',
    );
  }
}

export function pathsOf(inputs: readonly Input[]): string[] {
  return inputs.flatMap((input) =>
    'path' in input ? [input.path] : 'request' in input ? [input.request, input.response] : [],
  );
}
