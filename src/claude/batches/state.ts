import { randomUUID } from 'node:crypto';
import { mkdirSync, rmdirSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { type Journal, type JournalPlace, openJournal } from '../../disk/journal.ts';
import { lock } from '../../disk/lock.ts';
import { fileError } from '../../disk/read.ts';
import type { ApiRequest, Message } from '../../model/api.ts';
import { CitetrailError, wordingOf } from '../../model/error.ts';
import type { StoredRuling } from '../../model/judge.ts';
import { phrase } from '../../model/messages/phrase.ts';
import { sha256 } from '../../text/sha256.ts';
import type { Client } from '../client.ts';

/** One attempt to create a batch. It is saved before it is made, so without `batch` its outcome is unknown. */
export interface Submission {
  number: number;
  time: number;
  ids: string[];
  batch?: string;
  /** Its results are saved, or it never became a batch. */
  closed?: boolean;
}

/** What a run has paid for so far, in a folder. Direct and batched calls share it. */
export interface RunState {
  folder: string;
  /** Changes with the endpoint, the key and every byte of the request, so nothing stale is ever found. */
  idOf(client: Client, key: string, request: ApiRequest): Promise<string>;
  has(id: string): boolean;
  answer(id: string): Message | undefined;
  saveAnswer(id: string, message: Message): void;
  ruling(key: string): StoredRuling | undefined;
  saveRuling(ruling: StoredRuling): void;
  /** How many answers an earlier run left. */
  inherited: number;
  submissions: readonly Submission[];
  saveSubmission(submission: Submission): void;
  /** An empty file for what is too large to hold in memory. It lasts until the state is closed. */
  scratch<T>(): Promise<Journal<T>>;
  /** Keeps the state for the next run, if it holds anything. */
  close(): void;
  /** For a run whose results are delivered: the next one starts afresh. */
  remove(): void;
}

type StateEntry =
  { formatVersion: number; run: string } | { id: string; message: Message } | StoredRuling | Submission;

/** Holds the state folders that the user did not name. */
export const STATE_ROOT = '.citetrail';

const VERSION = 1;
const [JOURNAL, LOCK] = ['citetrail-state.jsonl', 'citetrail-state.lock'];

/** With `refresh`, the answers of earlier runs are passed over, and each is replaced when it is asked for again. */
export async function openRunState(folder: string, { refresh = false } = {}): Promise<RunState> {
  let unlock: () => void;
  try {
    mkdirSync(folder, { recursive: true, mode: 0o700 });
    unlock = lock(join(folder, LOCK));
  } catch (error) {
    if (error instanceof CitetrailError) throw error;
    throw new CitetrailError(
      'unwritable-output',
      phrase('claude.state-unwritable', { problem: wordingOf(fileError(folder, error)) }),
      {
        next: phrase('claude.state-unwritable.next'),
        cause: error,
      },
    );
  }
  const answers = new Map<string, JournalPlace>();
  const rulings = new Map<string, StoredRuling>();
  const submissions: Submission[] = [];
  let run: string | undefined;
  const journal = await openJournal<StateEntry>(join(folder, JOURNAL), (entry, place) => {
    if ('formatVersion' in entry) run = runOf(entry, folder);
    else if ('message' in entry) answers.set(entry.id, place);
    else if ('verdict' in entry) rulings.set(entry.key, entry);
    else submissions[entry.number] = entry;
  }).catch((error) => {
    unlock();
    throw error;
  });
  const hadAnswers = answers.size > 0;
  if (refresh) for (const kept of [answers, rulings]) kept.clear();
  if (!run) {
    run = randomUUID();
    journal.append({ formatVersion: VERSION, run });
  }

  const scratches: Journal<unknown>[] = [];
  const scratchPath = (index: number): string => join(folder, `citetrail-scratch-${index}.jsonl`);
  let open = true;
  function end(keep: boolean): void {
    if (!open) return;
    open = false;
    process.off('exit', close);
    for (const file of [journal, ...scratches]) file.close();
    for (const index of scratches.keys()) rmSync(scratchPath(index), { force: true });
    if (!keep) rmSync(join(folder, JOURNAL), { force: true });
    unlock();
    removeIfEmpty(folder);
  }
  const close = (): void => end(hadAnswers || answers.size > 0 || submissions.some(({ closed }) => !closed));
  process.on('exit', close);

  return {
    folder,
    inherited: answers.size,
    submissions,
    // With the run in it, an id also tells this run's batches from those of an earlier, finished one.
    idOf: (client, key, request) => sha256(JSON.stringify([run, Object(client).baseURL, key, request])),
    has: (id) => answers.has(id),
    answer(id) {
      const place = answers.get(id);
      return place && (journal.read(place) as { message: Message }).message;
    },
    saveAnswer: (id, message) => void answers.set(id, journal.append({ id, message })),
    ruling: (key) => rulings.get(key),
    saveRuling(ruling) {
      journal.append(ruling);
      rulings.set(ruling.key, ruling);
    },
    saveSubmission(submission) {
      journal.append(submission);
      journal.flush();
      submissions[submission.number] = submission;
    },
    async scratch<T>() {
      const path = scratchPath(scratches.length);
      rmSync(path, { force: true });
      const file = await openJournal<T>(path);
      scratches.push(file);
      return file;
    },
    close,
    remove: () => end(false),
  };
}

function runOf({ formatVersion, run }: { formatVersion: number; run: string }, folder: string): string {
  if (formatVersion === VERSION) return run;
  throw new CitetrailError(
    'invalid-state',
    phrase('claude.state-newer', { folder, version: String(formatVersion) }),
    {
      next: phrase('claude.state-newer.next'),
    },
  );
}

export function removeIfEmpty(folder: string): void {
  try {
    rmdirSync(folder);
  } catch {
    // The folder is not empty: it holds state, or files that are not ours.
  }
}
