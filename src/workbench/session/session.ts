import { splitNames } from '../../extract/schema/names.ts';
import { planOf } from '../../extract/schema/schema.ts';
import { CitetrailError } from '../../model/error.ts';
import type { Exchange } from '../../model/exchange.ts';
import { phrase, type Wording } from '../../model/messages/phrase.ts';
import { verify } from '../../verify/verify.ts';
import {
  type AnswerEntry,
  type GridEntry,
  isUnderWay,
  type Snapshot,
  type ThreadEntry,
  type WorkEntry,
} from '../protocol.ts';
import { type Asking, createConversation } from './conversation.ts';
import { extractRows } from './fields.ts';
import { createFileIntake, type FileIntake } from './intake.ts';
import { createRevisions } from './revisions.ts';
import type { Shelf } from './shelf.ts';
import { createThread, type Thread } from './thread.ts';

/** All that the workbench holds. Each action returns at once, and its results come through `snapshot`. */
export interface Session {
  thread: Thread;
  intake: FileIntake;
  ask(question: string): void;
  extract(fieldNames: string): void;
  remove(documentId: string): void;
  startOver(): void;
  /** The state, with only the parts that came after revision `seen`. It waits a little for something new. */
  snapshot(seen: number): Promise<Snapshot>;
}

/** How long a page's request is held when nothing changes. During work, each reply moves its count of seconds on. */
const HOLD_MS = { working: 1000, idle: 5000 };

export function createSession(shelf: Shelf, asking: Asking): Session {
  const revisions = createRevisions();
  const thread = createThread(revisions);
  const intake = createFileIntake(shelf, revisions, open);
  const conversation = createConversation(shelf, asking);
  const divide = (reason: Wording, before?: ThreadEntry): void =>
    thread.add({ type: 'divider', id: crypto.randomUUID(), reason }, before);
  const begun = (title: string) => ({ id: crypto.randomUUID(), title, state: 'waiting' as const, parts: [] });

  async function open(exchange: Exchange): Promise<void> {
    const report = await verify(exchange, asking);
    const title = report.question ?? report.origin?.name ?? '';
    const parts = [{ type: 'done' as const, report, revision: revisions.next() }];
    const entry: AnswerEntry = { ...begun(title), type: 'answer', state: 'done', parts };
    thread.answers.set(entry, { exchange, report });
    thread.add(entry);
  }

  /** Work waits for the files that were given before it. */
  function run(entry: WorkEntry, work: (signal: AbortSignal) => Promise<void>): void {
    if (!intake.reading().length) assertDocuments(shelf, entry);
    thread.run(entry, async (signal) => {
      await intake.settled();
      signal.throwIfAborted();
      assertDocuments(shelf, entry);
      entry.state = 'running';
      entry.without = intake.refused();
      revisions.next();
      await work(signal);
    });
  }

  return {
    thread,
    intake,
    ask(question) {
      const entry: AnswerEntry = { ...begun(question), type: 'answer' };
      run(entry, async (signal) => {
        const onRestart = (): void => divide(phrase('workbench.divider.searched'), entry);
        for await (const event of conversation.ask(question, signal, onRestart)) {
          if (event.type === 'done') {
            thread.answers.set(entry, event);
            entry.parts = [{ type: 'done', report: event.report, revision: revisions.next() }];
          } else entry.parts.push({ ...event, revision: revisions.next() });
        }
      });
    },
    extract(fieldNames) {
      const fields = splitNames(fieldNames);
      // Bad names are refused now, while they are still in the box to be corrected.
      planOf(fields);
      const entry: GridEntry = { ...begun(fieldNames), type: 'grid', total: 0 };
      run(entry, (signal) => {
        const documents = shelf.documents();
        entry.total = documents.length;
        return extractRows(fields, documents, { ...asking, signal }, (place, row) =>
          entry.parts.push({ place, row, revision: revisions.next() }),
        );
      });
    },
    remove(id) {
      const removed = shelf.remove(id);
      revisions.next();
      // Earlier turns would go on carrying the document to the API.
      if (!removed || !conversation.holds(id)) return;
      conversation.forget();
      const unsent = thread.entries.find((entry) => isUnderWay(entry) && entry.state === 'waiting');
      divide(phrase('workbench.divider.removed', { name: removed.name }), unsent);
    },
    startOver() {
      conversation.forget();
      thread.clear();
    },
    async snapshot(seen) {
      await revisions.wait(seen, thread.entries.some(isUnderWay) ? HOLD_MS.working : HOLD_MS.idle);
      const unseen = <Entry extends WorkEntry>(entry: Entry): Entry => ({
        ...entry,
        parts: entry.parts.filter(({ revision }) => revision > seen),
      });
      return {
        revision: revisions.latest,
        changedAt: revisions.changedAt,
        documents: shelf.list(),
        reading: intake.reading(),
        notices: intake.notices(),
        followsUp: conversation.hasTurns(),
        entries: thread.entries.map((entry) => (entry.type === 'divider' ? entry : unseen(entry))),
      };
    },
  };
}

function assertDocuments(shelf: Shelf, { type }: WorkEntry): void {
  if (!shelf.list().length)
    throw new CitetrailError('no-documents', phrase('workbench.no-documents'), {
      next: phrase('workbench.no-documents.next'),
    });
  if (type === 'grid' && !shelf.documents().length)
    throw new CitetrailError('no-documents', phrase('workbench.only-searched'), {
      next: phrase('workbench.only-searched.next'),
    });
}
