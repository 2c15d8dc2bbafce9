import { harmless } from '../render/terminal/layout.ts';

export interface Progress {
  /** Without a total it shows a count. */
  update(done: number, total?: number, detail?: string): void;
  /** Takes the bar off the screen, before other output or at the end. */
  clear(): void;
}

const WIDTH = 24;

/** A bar on stderr. In a log, where a line cannot be redrawn, it prints a line now and then instead. */
export function progressBar(label: string): Progress {
  const { stderr } = process;
  const interval = stderr.isTTY ? 100 : 5000;
  let due = performance.now() + (stderr.isTTY ? 200 : 1000);
  let showing = false;
  return {
    update(done, total, detail = total ? `${done}/${total}` : `${done}`) {
      if (performance.now() < due) return;
      due = performance.now() + interval;
      const share = total ? Math.min(1, done / total) : 0;
      const bar = total ? `${'█'.repeat(share * WIDTH).padEnd(WIDTH, '░')} ${Math.floor(share * 100)}% ` : '';
      const line = harmless(`${label} ${bar}${detail}`);
      showing = stderr.isTTY;
      stderr.write(showing ? `\r${line.slice(0, (stderr.columns || 80) - 1)}\x1b[K` : `${line}\n`);
    },
    clear() {
      if (showing) stderr.write('\r\x1b[K');
      showing = false;
    },
  };
}
