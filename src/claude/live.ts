import { type ApiCitation, type Block, isTextBlock } from '../model/api.ts';
import type { Exchange } from '../model/exchange.ts';
import type { Span } from '../model/geometry.ts';
import type { CheckedCitation, Report } from '../model/report.ts';
import type { Prepared } from '../request/build.ts';
import { openSources, type Sources } from '../sources/open.ts';
import type { AssembleOptions } from '../stream/assembler.ts';
import { checkPosition } from '../verify/position/position.ts';
import { CONTEXT_LENGTH, type VerifyOptions } from '../verify/verify.ts';
import type { Client } from './client.ts';
import { type SendOptions, send, sendStream } from './send.ts';
import type { ToolEvent } from './tools.ts';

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
  /** Discard all the text and citations so far: the stream broke, they only led up to a tool call, or they failed. */
  | { type: 'restart'; reason: 'stream' | 'tool' | 'repair' }
  | ToolEvent
  /** `exchange` holds every document and the prompt, so it is not enumerable: JSON leaves it out. */
  | ({ type: 'done' } & Answered);

type QueuedEvent =
  | Extract<AnswerEvent, { type: 'text' | 'restart' }>
  | { type: 'block'; index: number; span: Span; citations: ApiCitation[] };

type Reason = Extract<AnswerEvent, { type: 'restart' }>['reason'];
type CallerOptions = SendOptions & VerifyOptions & { client: Client };

/** Makes the API calls for one answer, and yields events as they go. */
export interface Caller {
  /** `paused` is the part of the answer that came before a pause. */
  call(prepared: Prepared, paused: readonly Block[]): AsyncGenerator<AnswerEvent, Exchange>;
  /** Withdraws what has been shown. */
  restart(reason: Reason): Iterable<AnswerEvent>;
}

export function quietCaller(options: CallerOptions): Caller {
  return {
    // biome-ignore lint/correctness/useYield: a quiet caller yields no events.
    async *call(prepared) {
      return send(options.client, prepared, options);
    },
    restart: () => [],
  };
}

/** Streams each call, and checks each citation on the way. */
export function liveCaller(
  options: CallerOptions,
): Caller & { finish(answered: Answered): Iterable<AnswerEvent> } {
  const shown = { text: '', citations: 0 };
  function* restart(reason: Reason): Iterable<AnswerEvent> {
    if (shown.text || shown.citations || reason === 'repair') yield { type: 'restart', reason };
    [shown.text, shown.citations] = ['', 0];
  }

  async function* call(prepared: Prepared, paused: readonly Block[]): AsyncGenerator<AnswerEvent, Exchange> {
    const before = paused.filter(isTextBlock).reduce((length, { text }) => length + text.length, 0);
    const { listeners, queue } = collector(before);
    const steps = sendStream(options.client, prepared, options, listeners);
    const context = options.context ? CONTEXT_LENGTH : 0;
    let sources: Sources | undefined;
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
            const path = `response.content[${paused.length + index}].citations[${at}]`;
            const { position, passage, cause } = await checkPosition(raw, path, sources, context);
            shown.citations++;
            yield {
              type: 'citation',
              citation: { type: raw.type, position, path, span, raw, passage, cause },
            };
          }
        }
      }
      return step.value;
    } finally {
      await steps.return(undefined as never);
    }
  }

  function* finish({ report, exchange }: Answered): Iterable<AnswerEvent> {
    // The events must add up to the Report, also after a withdrawn block or an answer that came whole.
    if (shown.text !== report.answer) {
      yield* restart('stream');
      if (report.answer) yield { type: 'text', text: report.answer };
    }
    for (const citation of report.citations.slice(shown.citations)) yield { type: 'citation', citation };
    yield Object.defineProperty({ type: 'done' as const, report, exchange }, 'exchange', {
      enumerable: false,
    });
  }

  return { call, restart, finish };
}

/** Holds each citation until its block stops: real streams send it before the text that it belongs to. */
function collector(start: number): { listeners: AssembleOptions; queue: QueuedEvent[] } {
  const queue: QueuedEvent[] = [];
  let span = { start, end: start };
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
      [span, citations] = [{ start, end: start }, []];
      queue.splice(0, queue.length, { type: 'restart', reason: 'stream' });
    },
    trace({ event, block, replayed }) {
      if (event !== 'content_block_stop' || block === undefined || replayed) return;
      queue.push({ type: 'block', index: block, span, citations });
      [span, citations] = [{ start: span.end, end: span.end }, []];
    },
  };
  return { listeners, queue };
}
