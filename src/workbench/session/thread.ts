import { CitetrailError } from '../../model/error.ts';
import { phrase } from '../../model/messages/phrase.ts';
import type { CheckedAnswer } from '../../review/subject.ts';
import { explainForPage } from '../advice.ts';
import { hasContent, isUnderWay, type ThreadEntry, type WorkEntry } from '../protocol.ts';
import type { Revisions } from './revisions.ts';

/** The answers, grids and dividers on the page, in order. */
export interface Thread {
  entries: ThreadEntry[];
  /** The exchanges behind the answers. They hold whole documents, so they are not sent to the page. */
  readonly answers: WeakMap<ThreadEntry, CheckedAnswer>;
  /** At the end, or in front of another entry. */
  add(entry: ThreadEntry, before?: ThreadEntry): void;
  /** Adds the entry and does its work, which belongs to no tab: it goes on through a reload. One runs at a time. */
  run(entry: WorkEntry, work: (signal: AbortSignal) => Promise<void>): void;
  stop(): void;
  /** Removes an entry that stopped or failed with nothing to show. Any other stays. */
  dismiss(id: string): void;
  clear(): void;
}

export function createThread(revisions: Revisions): Thread {
  let running: AbortController | undefined;

  const end = (ending: Pick<WorkEntry, 'state' | 'failure'>): void => {
    Object.assign(thread.entries.find(isUnderWay) ?? {}, ending);
    running?.abort();
    running = undefined;
    revisions.next();
  };

  const thread: Thread = {
    entries: [],
    answers: new WeakMap(),
    add(entry, before) {
      thread.entries.splice(before ? thread.entries.indexOf(before) : Infinity, 0, entry);
      revisions.next();
    },
    run(entry, work) {
      if (running)
        throw new CitetrailError('state-in-use', phrase('workbench.busy'), {
          next: phrase('workbench.busy.next'),
        });
      running = new AbortController();
      const { signal } = running;
      thread.add(entry);
      // Work that was stopped can take a while to notice, and by then the next may be running.
      work(signal).then(
        () => signal.aborted || end({ state: 'done' }),
        (error) => signal.aborted || end({ state: 'failed', failure: explainForPage(error) }),
      );
    },
    stop: () => end({ state: 'stopped' }),
    dismiss(id) {
      thread.entries = thread.entries.filter(
        (entry) => entry.id !== id || entry.type === 'divider' || isUnderWay(entry) || hasContent(entry),
      );
      revisions.next();
    },
    clear() {
      thread.stop();
      thread.entries = [];
    },
  };
  return thread;
}
