import { type ApiCitation, isRecord, type Message, type StreamEvent } from '../model/api.ts';
import { type Finding, finding } from '../model/finding.ts';
import { type Phrase, phrase } from '../model/messages/phrase.ts';
import { createDraft, type MessageDraft } from './draft.ts';
import { sseReader } from './sse.ts';

export interface Assembled {
  message: Message;
  /** The stream reached `message_stop` with nothing lost. */
  complete: boolean;
  findings: Finding[];
}

export interface TraceEntry {
  event: string;
  /** For an event of a content block: its index, and its text length and citation count so far. */
  block?: number;
  textLength?: number;
  citations?: number;
  /** The event had arrived before, and was skipped. */
  replayed?: boolean;
}

export interface AssembleOptions {
  onText?: (text: string, block: number) => void;
  onCitation?: (citation: ApiCitation, block: number) => void;
  /** A new attempt has begun: discard all the text and citations so far. */
  onRestart?: () => void;
  trace?: (entry: TraceEntry) => void;
}

export interface Assembler {
  /** Takes the stream's bytes or text, cut anywhere, or one parsed event. */
  push(chunk: Uint8Array | string | StreamEvent): void;
  /** The message so far. */
  readonly message: Message;
  end(): Assembled;
}

const MESSAGE_EVENTS = new Set([
  'content_block_start',
  'content_block_delta',
  'content_block_stop',
  'message_delta',
  'message_stop',
]);

const path = 'response';

/** The incremental form of `assemble`. */
export function createAssembler({ onText, onCitation, onRestart, trace }: AssembleOptions = {}): Assembler {
  let draft: MessageDraft | undefined;
  // Events have no ids and may repeat each other, so a replay is recognised by counting.
  let applied = 0;
  let replay: { draft: MessageDraft; applied: number } | undefined;
  // Faults of this attempt. A later attempt clears them; notes stay.
  let damage: Finding | undefined;
  let failure: Finding | undefined;
  const notes: Finding[] = [];

  const damaged = (problem: Phrase): void => {
    damage ??= finding('stream-damaged', { message: phrase('stream.damaged', { problem }), path });
  };

  function start(message: Record<string, unknown>): void {
    const same = draft !== undefined && typeof message.id === 'string' && message.id === draft.id;
    if (same) notes.push(finding('stream-replayed', { message: phrase('stream.replayed'), path }));
    else if (draft) {
      notes.push(finding('stream-restarted', { message: phrase('stream.restarted'), path }));
    }
    // After damage the count is unreliable, so even the same message starts afresh.
    replay = same && !damage && applied ? { draft: createDraft(message), applied: 0 } : undefined;
    if (!replay) {
      if (draft && (applied || !same)) onRestart?.();
      damage = undefined;
      draft = createDraft(message);
      applied = 0;
    }
    failure = undefined;
  }

  function apply(event: Record<string, unknown>): void {
    const problem = draft ? draft.apply(event) : phrase('stream.before-start');
    applied++;
    if (problem) damaged(problem);
    else if (onText || onCitation) announce(event.delta ?? event.content_block, event.index as number);
  }

  function announce(part: unknown, index: number): void {
    const { text, citation, citations } = Object(part);
    if (typeof text === 'string' && text) onText?.(text, index);
    for (const each of Array.isArray(citations) ? citations : [citation]) if (each) onCitation?.(each, index);
  }

  /**
   * A replay is assembled separately: if it is cut differently or is another answer, splicing the two would corrupt
   * it.
   */
  function catchUp(event: Record<string, unknown>, again: NonNullable<typeof replay>): void {
    const problem = again.draft.apply(event);
    if (problem) damaged(problem);
    if (++again.applied < applied && !again.draft.stopped) return;
    const before = JSON.stringify(message().content);
    ({ draft, applied } = again);
    replay = undefined;
    if (JSON.stringify(message().content) === before) return;
    onRestart?.();
    for (let index = 0; draft.block(index); index++) announce(draft.block(index), index);
  }

  function receive(event: unknown): void {
    if (!isRecord(event) || typeof event.type !== 'string') {
      damaged(phrase('stream.unreadable-event'));
      return;
    }
    const replayed = replay !== undefined && MESSAGE_EVENTS.has(event.type);
    if (replay && replayed) catchUp(event, replay);
    else if (MESSAGE_EVENTS.has(event.type)) apply(event);
    else if (event.type === 'message_start') start(Object(event.message));
    else if (event.type === 'error') failure = apiError(event);
    trace?.(traceEntry(event, draft, replayed));
  }

  const decoder = new TextDecoder();
  const reader = sseReader(receive);
  const message = (): Message => draft?.message() ?? { content: [] };

  return {
    push(chunk) {
      if (typeof chunk === 'string') reader.feed(chunk);
      else if (ArrayBuffer.isView(chunk)) reader.feed(decoder.decode(chunk, { stream: true }));
      else receive(chunk);
    },
    get message(): Message {
      return message();
    },
    end() {
      reader.feed(decoder.decode());
      reader.end();
      const faults = [damage, failure].filter((fault) => fault !== undefined);
      if (!failure && !draft?.stopped) {
        const message = draft ? phrase('stream.cut-off') : phrase('stream.empty');
        faults.push(finding('stream-cut-off', { message, path, fix: phrase('stream.cut-off.fix') }));
      }
      const withdrawn = draft?.withdrawn()
        ? [finding('block-withdrawn', { message: phrase('stream.block-withdrawn'), path })]
        : [];
      // Without its stop reason, the message cannot pass for a finished one when it travels alone.
      const whole = faults.length ? { ...message(), stop_reason: null } : message();
      return { message: whole, complete: !faults.length, findings: [...notes, ...withdrawn, ...faults] };
    },
  };
}

export function apiError(body: Record<string, unknown>): Finding {
  const { type, message } = Object(body.error);
  const said = [type, message].filter((part) => typeof part === 'string').join(': ');
  return finding('api-error', {
    message: said ? phrase('stream.api-error', { said }) : phrase('stream.api-error.unnamed'),
    path,
    fix: phrase('stream.api-error.fix'),
  });
}

function traceEntry(
  event: Record<string, unknown>,
  draft: MessageDraft | undefined,
  replayed: boolean,
): TraceEntry {
  const kind = Object(event.delta).type;
  const block = draft?.block(event.index);
  return {
    event: typeof kind === 'string' ? kind : `${event.type}`,
    ...(block && {
      block: event.index as number,
      textLength: typeof block.text === 'string' ? block.text.length : 0,
      citations: Array.isArray(block.citations) ? block.citations.length : 0,
    }),
    ...(replayed && { replayed }),
  };
}
