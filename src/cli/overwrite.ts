import { extname } from 'node:path';
import { claimInput, claimOutput } from '../disk/overwrite.ts';
import { CitetrailError } from '../model/error.ts';
import { phrase } from '../model/messages/phrase.ts';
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
    // Text in a file with no extension, such as "out", is unlikely to be anything but earlier output.
    if (content === 'nothing' || content === own || (content === 'other' && !extname(path))) continue;
    throw new CitetrailError('would-overwrite', phrase('cli.would-overwrite', { flag, path }), {
      next: phrase('cli.would-overwrite.next'),
    });
  }
}

export function pathsOf(inputs: readonly Input[]): string[] {
  return inputs.flatMap((input) =>
    'path' in input ? [input.path] : 'request' in input ? [input.request, input.response] : [],
  );
}
