import { randomUUID } from 'node:crypto';
import { mkdirSync, readdirSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { removeIfEmpty } from '../../claude/batches/state.ts';
import { lock } from '../../disk/lock.ts';
import { createAtomicFile, sweepUnfinished, unwritable } from '../../disk/write.ts';
import { CitetrailError, wordingOf } from '../../model/error.ts';
import type { Row } from '../../model/field.ts';
import { phrase } from '../../model/messages/phrase.ts';
import {
  ANSWERS_FOLDER,
  type Answers,
  answersFile,
  isSavedRun,
  RUN_FILE,
  RUN_VERSION,
  type RunHeader,
  type SavedRow,
} from './format.ts';
import { openRun } from './open.ts';

export interface RunWriter {
  add(row: Row & Answers): void;
  /** Replaces the earlier run, and leaves its decisions. A run that got no answer at all replaces none. */
  commit(): boolean;
  /** Removes what was not committed. */
  close(): void;
}

/** Call it before anything is paid for: it refuses a folder that cannot hold the run. */
export async function createRun(
  folder: string,
  about: Omit<RunHeader, 'formatVersion' | 'kind' | 'answers'>,
): Promise<RunWriter> {
  const hadRun = isSavedRun(folder);
  if (hadRun)
    await openRun(folder).catch((error) => {
      throw new CitetrailError(
        'would-overwrite',
        phrase('extract.cannot-replace', { folder, problem: wordingOf(error) }),
        { next: phrase('extract.cannot-replace.next') },
      );
    });
  const attempt = <T>(action: () => T): T => {
    try {
      return action();
    } catch (error) {
      throw error instanceof CitetrailError ? error : unwritable(folder, error);
    }
  };
  const answers = `answers-${randomUUID().slice(0, 8)}`;
  const header: RunHeader = { formatVersion: RUN_VERSION, kind: 'citetrail-run', answers, ...about };
  attempt(() => mkdirSync(folder, { recursive: true, mode: 0o700 }));
  const unlock = attempt(() => lock(join(folder, 'run.lock')));
  sweepUnfinished(join(folder, RUN_FILE));
  const rows = createAtomicFile(join(folder, RUN_FILE));
  rows.write(`${JSON.stringify(header)}\n`);
  attempt(() => mkdirSync(join(folder, answers)));
  let [count, answered, isSaved] = [0, 0, false];

  return {
    add({ exchanges, reports, ...row }) {
      const kept: Answers = { exchanges, reports: reports.map(({ pageImages: _, ...report }) => report) };
      const file = answersFile(folder, header, count++);
      if (reports.length) attempt(() => writeFileSync(file, `${JSON.stringify(kept)}\n`));
      answered += reports.length;
      const sha256 = reports.length ? (reports[0]?.sources[0]?.sha256 ?? '') : undefined;
      rows.write(`${JSON.stringify({ ...row, sha256 } satisfies SavedRow)}\n`);
    },
    commit() {
      if (hadRun && !answered) return false;
      rows.commit();
      isSaved = true;
      for (const name of readdirSync(folder))
        if (ANSWERS_FOLDER.test(name) && name !== answers) rmSync(join(folder, name), { recursive: true });
      return true;
    },
    close() {
      rows.discard();
      if (!isSaved) rmSync(join(folder, answers), { recursive: true, force: true });
      unlock();
      removeIfEmpty(folder);
    },
  };
}
