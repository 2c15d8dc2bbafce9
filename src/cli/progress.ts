import { type Phrase, phrase, type Wording } from '../model/messages/phrase.ts';
import type { ReaderProgress } from '../model/reader.ts';
import { harmless } from '../render/terminal/layout.ts';
import { say } from './language.ts';

export interface Progress {
  /** Without a total it shows a count. */
  update(done: number, total?: number, detail?: Wording): void;
  /** Takes the bar off the screen, before other output or at the end. */
  clear(): void;
}

const WIDTH = 24;

/** All bars share the one last line of the terminal. */
let showing = false;

export function clearProgress(): void {
  if (showing) process.stderr.write('\r\x1b[K');
  showing = false;
}

/** A line on stderr that stays. It also serves as an `onNote` callback, which gets the English and then its phrase. */
export function printNote(note: Wording, translatable?: Phrase): void {
  clearProgress();
  process.stderr.write(harmless(`${say(translatable ?? note)}\n`));
}

/** A bar on stderr. In a log, where a line cannot be redrawn, it prints a line now and then instead. */
export function progressBar(label: Wording): Progress {
  const { stderr } = process;
  const interval = stderr.isTTY ? 100 : 5000;
  let due = Date.now() + (stderr.isTTY ? 200 : 1000);
  return {
    update(done, total, detail = total ? `${done}/${total}` : `${done}`) {
      if (Date.now() < due) return;
      due = Date.now() + interval;
      const share = total ? Math.min(1, done / total) : 0;
      const bar = total ? `${'█'.repeat(share * WIDTH).padEnd(WIDTH, '░')} ${Math.floor(share * 100)}% ` : '';
      const line = harmless(`${say(label)} ${bar}${say(detail)}`);
      showing = stderr.isTTY;
      stderr.write(showing ? `\r${line.slice(0, (stderr.columns || 80) - 1)}\x1b[K` : `${line}\n`);
    },
    clear: clearProgress,
  };
}

/** In millions of bytes, as the model hub and our docs give a model's size. */
const hubMegabytes = (bytes: number): string => `${Math.ceil(bytes / 1e6)}`;

const STAGES: Record<
  ReaderProgress['stage'],
  [label: Wording, detail: (done: number, total: number) => Wording]
> = {
  downloading: [phrase('cli.fetching'), (done, total) => `${hubMegabytes(done)}/${hubMegabytes(total)} MB`],
  preparing: [phrase('cli.preparing-reader'), (done, total) => phrase('cli.layers-done', { done, total })],
  reading: [phrase('cli.reading'), (done, total) => phrase('cli.sentences-done', { done, total })],
};

/** Draws the reader's progress. A download is announced once, since no one should wonder what a first run fetches. */
export function readerProgress(): (progress: ReaderProgress) => void {
  const bars = new Map<string, Progress>();
  return ({ stage, model, done, total }) => {
    const [label, detail] = STAGES[stage];
    const key = `${stage} ${model}`;
    if (stage === 'downloading' && !bars.has(key))
      printNote(phrase('cli.fetching-reader', { model, megabytes: hubMegabytes(total) }));
    const bar = bars.get(key) ?? progressBar(label);
    bars.set(key, bar);
    if (done < total) bar.update(done, total, detail(done, total));
    else bar.clear();
  };
}
