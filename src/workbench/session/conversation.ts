import { type AskOptions, askStream } from '../../claude/ask.ts';
import type { AnswerEvent } from '../../claude/live.ts';
import type { Document } from '../../model/document.ts';
import type { Exchange } from '../../model/exchange.ts';
import { toHistory } from '../../request/history.ts';
import type { Shelf } from './shelf.ts';

/** Which model answers, and how its answers are checked. */
export type Asking = Omit<AskOptions, 'question' | 'documents'>;

/** Questions, each sent with the earlier turns. */
export interface Conversation {
  /** `onRestart` is called if the earlier turns are dropped because their documents are now searched. */
  ask(question: string, signal: AbortSignal, onRestart: () => void): AsyncGenerator<AnswerEvent>;
  hasTurns(): boolean;
  /** Whether the turns so far may hold this document, or search results from it. */
  holds(documentId: string): boolean;
  forget(): void;
}

interface Past {
  /** The ids of all that was on the shelf for any question so far. */
  listed: Set<string>;
  /** The latest whole answer, and the documents that are in its request. */
  latest?: { exchange: Exchange; sent: Document[] };
}

export function createConversation(shelf: Shelf, asking: Asking): Conversation {
  let past: Past = { listed: new Set() };
  return {
    hasTurns: () => past.latest !== undefined,
    holds: (id) => past.listed.has(id),
    forget() {
      past = { listed: new Set() };
    },
    async *ask(question, signal, onRestart) {
      // If the conversation ends while this answer is being written, the answer must not join the next one.
      const own = past;
      for (const { id } of shelf.list()) own.listed.add(id);
      const { documents: all, search } = await shelf.material(asking);
      signal.throwIfAborted();
      if (own.latest?.sent.some((each) => !all.includes(each))) {
        own.latest = undefined;
        onRestart();
      }
      const { latest } = own;
      const history = latest && (await toHistory(latest.exchange));
      const documents = all.filter((each) => !latest?.sent.includes(each));
      for await (const event of askStream({ ...asking, question, documents, search, history, signal })) {
        signal.throwIfAborted();
        if (event.type === 'done' && event.report.complete)
          own.latest = { exchange: event.exchange, sent: all };
        yield event;
      }
    },
  };
}
