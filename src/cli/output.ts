import { fstatSync, writeFileSync } from 'node:fs';
import { createAtomicFile, sweepUnfinished, unwritable } from '../disk/write.ts';
import type { TerminalOptions } from '../render/terminal/layout.ts';
import { chosenLanguage } from './language.ts';
import { clearProgress } from './progress.ts';

export interface Output {
  terminal: TerminalOptions & { color: boolean; columns: number };
  /** Resolves once all of the text has left, so that a slow pipe does not fill the memory. */
  write(text: string): Promise<void>;
}

function terminalOf(stream: NodeJS.WriteStream): Output['terminal'] {
  const { NO_COLOR, FORCE_COLOR, TERM } = process.env;
  const wanted = FORCE_COLOR ? FORCE_COLOR !== '0' : stream.isTTY === true && TERM !== 'dumb';
  return {
    color: wanted && !NO_COLOR,
    columns: Math.min(stream.columns || 100, 120),
    language: chosenLanguage(),
  };
}

export const isStdout = (path: string | undefined): path is undefined | '' | '-' => !path || path === '-';

function stdoutWriter(): Output['write'] {
  const { stdout } = process;
  // For a file, Node's stream makes one call and ignores how much of it fitted. `writeFileSync` goes on, or throws.
  const isFile = fstatSync(1).isFile();
  return async (text) => {
    clearProgress();
    if (!isFile) return new Promise((resume) => stdout.write(text, (error) => error || resume()));
    try {
      writeFileSync(1, text);
    } catch (cause) {
      throw unwritable('the output', cause);
    }
  };
}

/** Runs `use` with stdout, or with a file that appears only if `use` finishes. */
export async function withOutput<T>(
  path: string | undefined,
  use: (output: Output) => Promise<T>,
): Promise<T> {
  if (isStdout(path)) return use({ terminal: terminalOf(process.stdout), write: stdoutWriter() });
  const file = createAtomicFile(path);
  try {
    sweepUnfinished(path);
    const result = await use({
      terminal: { color: false, columns: 100, language: chosenLanguage() },
      write: async (text) => file.write(text),
    });
    file.commit();
    return result;
  } finally {
    file.discard();
  }
}
