import type { Command } from 'commander';
import { CitetrailError, wordingOf } from '../model/error.ts';
import type { Phrase } from '../model/messages/phrase.ts';
import { say } from './language.ts';
import { printNote } from './progress.ts';

/** What each file in `commands/` exports. `run` gets the positional arguments and returns the exit code. */
export interface CommandModule {
  define(command: Command): void;
  run(args: string[], flags: never): Promise<number>;
}

export function printError(error: unknown): void {
  const next = error instanceof CitetrailError ? `\n  ${say(error.nextPhrase)}` : '';
  printNote(`citetrail: ${say(wordingOf(error))}${next}`);
}

export function misuse(message: Phrase, next: Phrase): CitetrailError {
  return new CitetrailError('invalid-option', message, { next });
}
