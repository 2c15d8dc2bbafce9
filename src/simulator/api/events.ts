import { type Block, isTextBlock, type Message, type StreamEvent } from '../../model/api.ts';
import { sleep } from '../../model/backoff.ts';
import type { FaultType } from '../answering/faults.ts';
import { Refusal } from './refusal.ts';

const PIECES = /.{1,12}/gsu;

/** In the order that recordings show: a ping after the first block opens, and citations before their text. */
export function eventsOf(message: Message): StreamEvent[] {
  const { content, stop_reason, usage } = message;
  const opening = { ...message, content: [], stop_reason: null, usage: { ...usage, output_tokens: 1 } };
  const blocks = content.flatMap((block, index): StreamEvent[] => {
    const [content_block, deltas] = split(block);
    return [
      { type: 'content_block_start', index, content_block },
      ...(index ? [] : [{ type: 'ping' }]),
      ...deltas.map((delta) => ({ type: 'content_block_delta', index, delta })),
      { type: 'content_block_stop', index },
    ];
  });
  return [
    { type: 'message_start', message: opening },
    ...blocks,
    { type: 'message_delta', delta: { stop_reason, stop_sequence: null }, usage },
    { type: 'message_stop' },
  ];
}

function split(block: Block): [start: Block, deltas: object[]] {
  const pieces = (type: string, member: string, text: string): object[] =>
    (text.match(PIECES) ?? []).map((piece) => ({ type, [member]: piece }));
  if (isTextBlock(block)) {
    const citations = (block.citations ?? []).map((citation) => ({ type: 'citations_delta', citation }));
    const start = { ...(citations.length && { citations: [] }), type: 'text', text: '' };
    return [start, [...citations, ...pieces('text_delta', 'text', block.text)]];
  }
  const { thinking, signature = '', input } = Object(block);
  if (block.type === 'thinking') {
    const deltas = [
      ...pieces('thinking_delta', 'thinking', thinking ?? ''),
      { type: 'signature_delta', signature },
    ];
    return [{ ...block, thinking: '', signature: '' }, deltas];
  }
  if (!input) return [block, []];
  return [{ ...block, input: {} }, pieces('input_json_delta', 'partial_json', JSON.stringify(input))];
}

interface StreamOptions {
  faults: readonly FaultType[];
  delay?: number;
  signal: AbortSignal;
  /** Breaks the connection, when there is one. */
  disconnect?: () => void;
}

export function streamResponse(
  message: Message,
  { faults, delay, signal, disconnect }: StreamOptions,
): Response {
  let events = eventsOf(message);
  const broken = faults.find((fault) => ['cut-off', 'disconnect', 'stream-error'].includes(String(fault)));
  if (broken) {
    const texts = events.flatMap((event, index) =>
      Object(event).delta?.type === 'text_delta' ? [index] : [],
    );
    events = events.slice(0, (texts[(texts.length - 1) >> 1] ?? 0) + 1);
    if (broken === 'stream-error') events.push(new Refusal(529, 'Overloaded').body());
  }
  const frames = events.map((event) => `event: ${event.type}\ndata: ${JSON.stringify(event)}\n\n`);
  const chunks = (delay ? frames : [frames.join('')]).values();
  const body = new ReadableStream<Uint8Array>({
    async pull(controller) {
      const { done, value } = chunks.next();
      // What was written gets a moment to leave before the connection breaks.
      if (delay || (done && broken === 'disconnect')) await sleep(delay || 20);
      if (signal.aborted && !disconnect) controller.error(signal.reason);
      else if (!done) controller.enqueue(new TextEncoder().encode(value));
      else if (broken !== 'disconnect') controller.close();
      else if (disconnect) disconnect();
      else controller.error(new TypeError('terminated'));
    },
  });
  return new Response(body, { headers: { 'content-type': 'text/event-stream; charset=utf-8' } });
}
