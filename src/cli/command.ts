import type { Command } from 'commander';
import { CitetrailError, messageOf } from '../model/error.ts';
import { printNote } from './progress.ts';

/** What each file in `commands/` exports. `run` gets the positional arguments and returns the exit code. */
export interface CommandModule {
  define(command: Command): void;
  run(args: string[], flags: never): Promise<number>;
}

export function printError(error: unknown): void {
  const next = error instanceof CitetrailError ? `\n  ${error.next}` : '';
  printNote(`citetrail: ${messageOf(error)}${next}`);
}

export function misuse(message: string, next: string): CitetrailError {
  return new CitetrailError('invalid-option', message, { next });
}
