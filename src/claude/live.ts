import type { ApiCitation } from '../model/api.ts';
import type { Exchange } from '../model/exchange.ts';
import type { Span } from '../model/geometry.ts';
import type { CheckedCitation, Report } from '../model/report.ts';
import type { Prepared } from '../request/build.ts';
import { openSources, type Sources } from '../sources/open.ts';
import type { AssembleOptions } from '../stream/assembler.ts';
import { checkPosition } from '../verify/position.ts';
import { CONTEXT_LENGTH, type VerifyOptions, verify } from '../verify/verify.ts';
import type { Client } from './client.ts';
import { type SendOptions, sendStream } from './send.ts';

export interface Answered {
  report: Report;
  /** What was sent and what came back: save it, or follow it up with `toHistory`. */
  exchange: Exchange;
}

/** Plain JSON, ready to forward to a browser. */
export type AnswerEvent =
  | { type: 'text'; text: string }
  /** Comes when its text block ends, so that its `span` is final. */
  | { type: 'citation'; citation: CheckedCitation }
  /** Discard all the text and citations so far. */
  | { type: 'restart' }
  /** `exchange` holds every document and the prompt, so it is not enumerable: JSON leaves it out. */
  | ({ type: 'done' } & Answered);

type Pending =
  | Extract<AnswerEvent, { type: 'text' | 'restart' }>
  | { type: 'block'; index: number; span: Span; citations: ApiCitation[] };

/** Streams one prepared request, checking each citation on the way and the whole answer at the end. */
export async function* streamAnswer(
  client: Client,
  prepared: Prepared,
  options: SendOptions & VerifyOptions = {},
): AsyncGenerator<AnswerEvent, void> {
  const { listeners, queue } = collector();
  const steps = sendStream(client, prepared, options, listeners);
  const shown = { text: '', citations: 0 };
  let sources: Sources | undefined;
  let exchange: Exchange;
  try {
    let step = await steps.next();
    for (; !step.done; step = await steps.next()) {
      for (const pending of queue.splice(0)) {
        options.signal?.throwIfAborted();
        if (pending.type !== 'block') {
          if (pending.type === 'text') shown.text += pending.text;
          else [shown.text, shown.citations, sources] = ['', 0, undefined];
          yield pending;
          continue;
        }
        const { index, span, citations } = pending;
        // A block with no text may be a tool's result, which can bring in more sources.
        if (span.start === span.end) sources = undefined;
        for (const [at, raw] of citations.entries()) {
          sources ??= await openSources(prepared, step.value.message.content, options.sources);
          const path = `response.content[${index}].citations[${at}]`;
          const context = options.context ? CONTEXT_LENGTH : 0;
          const { position, passage, cause } = await checkPosition(raw, path, sources, context);
          shown.citations++;
          yield { type: 'citation', citation: { type: raw.type, position, path, span, raw, passage, cause } };
        }
      }
    }
    exchange = step.value;
  } finally {
    await steps.return(undefined as never);
  }

  const report = await verify(exchange, options);
  options.signal?.throwIfAborted();
  // The events must add up to the Report, also after a withdrawn block or an answer that came whole.
  if (shown.text !== report.answer) {
    if (shown.text || shown.citations) yield { type: 'restart' };
    if (report.answer) yield { type: 'text', text: report.answer };
    shown.citations = 0;
  }
  for (const citation of report.citations.slice(shown.citations)) yield { type: 'citation', citation };
  yield Object.defineProperty({ type: 'done' as const, report, exchange }, 'exchange', { enumerable: false });
}

/** Holds each citation until its block stops: real streams send it before the text that it belongs to. */
function collector(): { listeners: AssembleOptions; queue: Pending[] } {
  const queue: Pending[] = [];
  let span = { start: 0, end: 0 };
  let citations: ApiCitation[] = [];
  const listeners: AssembleOptions = {
    onText(text) {
      span.end += text.length;
      const last = queue.at(-1);
      if (last?.type === 'text') last.text += text;
      else queue.push({ type: 'text', text });
    },
    onCitation(citation) {
      if (typeof citation.type === 'string') citations.push(citation);
    },
    onRestart() {
      [span, citations] = [{ start: 0, end: 0 }, []];
      queue.splice(0, queue.length, { type: 'restart' });
    },
    trace({ event, block, replayed }) {
      if (event !== 'content_block_stop' || block === undefined || replayed) return;
      queue.push({ type: 'block', index: block, span, citations });
      [span, citations] = [{ start: span.end, end: span.end }, []];
    },
  };
  return { listeners, queue };
}
