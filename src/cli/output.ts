import { createAtomicFile, sweepUnfinished } from '../disk/write.ts';
import type { TerminalOptions } from '../render/terminal/layout.ts';

export interface Output {
  terminal: Required<TerminalOptions>;
  /** Resolves when there is room for more, so that a slow pipe does not fill the memory. */
  write(text: string): Promise<void>;
}

function terminalOf(stream: NodeJS.WriteStream): Required<TerminalOptions> {
  const { NO_COLOR, FORCE_COLOR, TERM } = process.env;
  const wanted = FORCE_COLOR ? FORCE_COLOR !== '0' : stream.isTTY === true && TERM !== 'dumb';
  return { color: wanted && !NO_COLOR, columns: Math.min(stream.columns || 100, 120) };
}

/** Runs `use` with stdout, or with a file that appears only if `use` finishes. */
export async function withOutput<T>(
  path: string | undefined,
  use: (output: Output) => Promise<T>,
): Promise<T> {
  if (!path || path === '-') {
    const { stdout } = process;
    return use({
      terminal: terminalOf(stdout),
      async write(text) {
        if (!stdout.write(text)) await new Promise((resume) => stdout.once('drain', resume));
      },
    });
  }
  const file = createAtomicFile(path);
  try {
    sweepUnfinished(path);
    const result = await use({
      terminal: { color: false, columns: 100 },
      write: async (text) => file.write(text),
    });
    file.commit();
    return result;
  } finally {
    file.discard();
  }
}
