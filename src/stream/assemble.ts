import type { Message, StreamEvent } from '../model/api.ts';
import { CitetrailError, wordingOf } from '../model/error.ts';
import type { Exchange } from '../model/exchange.ts';
import { finding } from '../model/finding.ts';
import { phrase } from '../model/messages/phrase.ts';
import { type Assembled, type AssembleOptions, apiError, createAssembler } from './assembler.ts';

export type StreamChunk = Uint8Array | string | StreamEvent;

export type StreamSource =
  Response | ReadableStream<StreamChunk> | AsyncIterable<StreamChunk> | Iterable<StreamChunk> | Uint8Array;

/** Builds the message that a stream carries. A stream that fails or ends early is reported, not thrown. */
export async function assemble(source: StreamSource, options: AssembleOptions = {}): Promise<Assembled> {
  const assembler = createAssembler(options);
  if (typeof source === 'string' || ArrayBuffer.isView(source)) assembler.push(source as StreamChunk);
  else if (Array.isArray(source)) for (const chunk of source) assembler.push(chunk);
  else if (isResponse(source) && !source.ok) {
    const error = { type: `HTTP ${source.status}`, message: (await source.text()).slice(0, 500) };
    return { message: { content: [] }, complete: false, findings: [apiError({ error })] };
  } else {
    const chunks = iterate(isResponse(source) ? (source.body ?? new Blob().stream()) : source);
    for (;;) {
      let next: IteratorResult<StreamChunk>;
      try {
        next = await chunks.next();
      } catch (error) {
        return failed(assembler.end(), error);
      }
      if (next.done) break;
      assembler.push(next.value);
    }
  }
  return assembler.end();
}

/** The message of a stored response, whichever form it was kept in. */
export function readResponse(response: Exchange['response'], options: AssembleOptions = {}): Assembled {
  if (typeof response === 'string' || Array.isArray(response)) {
    const assembler = createAssembler(options);
    for (const chunk of typeof response === 'string' ? [response.replace(/^\ufeff/, '')] : response)
      assembler.push(chunk);
    return assembler.end();
  }
  const message = response as Message & Record<string, unknown>;
  if (message.type === 'error')
    return { message: { content: [] }, complete: false, findings: [apiError(message)] };
  // An envelope may lack a stop reason. A null one is what an unfinished stream leaves behind.
  if (message.stop_reason !== null) return { message, complete: true, findings: [] };
  const cut = {
    message: phrase('stream.null-stop-reason'),
    path: 'response',
  };
  return { message, complete: false, findings: [finding('stream-cut-off', cut)] };
}

function isResponse(source: unknown): source is Response {
  return typeof Object(source).arrayBuffer === 'function' && 'body' in Object(source);
}

function iterate(source: unknown): AsyncIterator<StreamChunk> {
  const stream = Object(source);
  // Not every browser can iterate a ReadableStream, and its reader is faster anyway.
  if (typeof stream.getReader === 'function') {
    const reader = stream.getReader();
    return { next: () => reader.read() };
  }
  if (Symbol.asyncIterator in stream) return stream[Symbol.asyncIterator]();
  if (Symbol.iterator in stream) return stream[Symbol.iterator]();
  throw new CitetrailError('invalid-option', phrase('stream.not-a-stream'), {
    next: phrase('stream.not-a-stream.next'),
  });
}

/** The connection broke, or the SDK threw an `error` event at us. */
function failed(result: Assembled, error: unknown): Assembled {
  if (result.complete) return result;
  const body = Object(Object(error).error);
  const cause =
    body.type === 'error'
      ? apiError(body)
      : finding('stream-cut-off', {
          message: phrase('stream.broke', { reason: wordingOf(error) }),
          path: 'response',
        });
  return {
    ...result,
    findings: [...result.findings.filter((each) => each.rule !== 'stream-cut-off'), cause],
  };
}
