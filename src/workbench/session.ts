import { askStream } from '../claude/ask.ts';
import type { Client } from '../claude/client.ts';
import type { Document } from '../model/document.ts';
import type { Exchange } from '../model/exchange.ts';
import type { LiveEvent } from '../render/live.ts';
import { toHistory } from '../request/history.ts';
import type { CheckedAnswer } from '../review/subject.ts';
import { type VerifyOptions, verify } from '../verify/verify.ts';
import { extractGrid } from './fields.ts';
import type { Entry } from './protocol.ts';
import { savedExchanges } from './saved.ts';
import type { Shelf } from './shelf.ts';

/** What has been asked since the workbench started, or was last cleared. */
export interface Session {
  readonly entries: Entry[];
  /** By the entry's id. Exchanges hold whole documents, so they are not sent to the page. */
  readonly answers: Map<string, CheckedAnswer>;
  ask(id: string, question: string, signal: AbortSignal): AsyncGenerator<LiveEvent>;
  extract(fields: string, signal: AbortSignal): Promise<Entry>;
  open(name: string, bytes: Uint8Array): Promise<Entry[]>;
}

export function createSession(
  shelf: Shelf,
  api: VerifyOptions & { client: Client; model?: string },
): Session {
  const entries: Entry[] = [];
  const answers: Session['answers'] = new Map();
  let thread: { exchange: Exchange; sent: Document[]; listed: string[] } | undefined;
  return {
    entries,
    answers,
    async *ask(id, question, signal) {
      const listed = shelf.list().map((each) => each.id);
      const { documents: all, search } = await shelf.material(api);
      // Earlier turns hold their documents and search results, so what was removed would still be sent with them.
      const isKept =
        thread?.listed.every((each) => listed.includes(each)) &&
        thread.sent.every((each) => all.includes(each));
      const earlier = isKept ? thread : undefined;
      const history = earlier && (await toHistory(earlier.exchange));
      const documents = all.filter((each) => !earlier?.sent.includes(each));
      for await (const event of askStream({
        ...api,
        question,
        documents,
        search,
        history,
        signal,
        context: true,
      })) {
        if (event.type === 'done') {
          entries.push({ id, reports: [event.report] });
          answers.set(id, event);
          if (event.report.complete) thread = { exchange: event.exchange, sent: all, listed };
        }
        yield event;
      }
    },
    async extract(fields, signal) {
      const entry = {
        id: crypto.randomUUID(),
        ...(await extractGrid(fields, shelf.documents(), { ...api, signal })),
      };
      entries.push(entry);
      return entry;
    },
    async open(name, bytes) {
      const opened: Entry[] = [];
      for (const exchange of await savedExchanges(name, bytes)) {
        const [id, report] = [crypto.randomUUID(), await verify(exchange, { ...api, context: true })];
        opened.push({ id, reports: [report] });
        answers.set(id, { exchange, report });
      }
      entries.push(...opened);
      return opened;
    },
  };
}
