import { type Block, isRecord, type Message } from '../model/api.ts';
import { type Phrase, phrase } from '../model/messages/phrase.ts';

type EventObject = Record<string, unknown>;

interface DraftBlock {
  fields: EventObject;
  open: boolean;
  withdrawn: boolean;
  /** A tool's input arrives as pieces of JSON, which can only be parsed once the block stops. */
  json: string;
}

/** One message under construction. */
export interface MessageDraft {
  id: unknown;
  stopped: boolean;
  /** Applies an event, or says what is wrong with it. */
  apply(event: EventObject): Phrase | undefined;
  block(index: unknown): EventObject | undefined;
  withdrawn(): number;
  message(): Message;
}

/** Stop reasons that can cut the model off in the middle of a tool's input. */
const CUTS: unknown[] = ['max_tokens', 'model_context_window_exceeded', 'refusal'];

export function createDraft(start: EventObject): MessageDraft {
  const head = { ...start };
  const adopt = (block: EventObject, open: boolean): DraftBlock => ({
    // Copied, so that the caller's events are never changed.
    fields: { ...block, ...(Array.isArray(block.citations) && { citations: [...block.citations] }) },
    open,
    withdrawn: false,
    json: '',
  });
  const blocks = (Array.isArray(start.content) ? start.content : []).map((block) =>
    adopt(Object(block), false),
  );
  let begun = false;
  // Only the stop reason, which comes later, tells whether the stream or the model cut the input.
  let unparsed: DraftBlock | undefined;

  function applyDelta(block: DraftBlock, delta: EventObject): Phrase | undefined {
    const { fields } = block;
    if (delta.type === 'text_delta') {
      if (typeof delta.text !== 'string' || fields.type !== 'text') return phrase('stream.misplaced-text');
      fields.text = textOf(fields.text) + delta.text;
    } else if (delta.type === 'citations_delta') {
      if (!isRecord(delta.citation) || fields.type !== 'text') return phrase('stream.misplaced-citation');
      if (!Array.isArray(fields.citations)) fields.citations = [];
      (fields.citations as unknown[]).push(delta.citation);
    } else if (delta.type === 'input_json_delta') {
      block.json += textOf(delta.partial_json);
    } else if (delta.type === 'signature_delta') {
      fields.signature = delta.signature;
    } else if (delta.type === 'thinking_delta') {
      fields.thinking = textOf(fields.thinking) + textOf(delta.thinking);
    } else if (delta.type === 'compaction_delta') {
      // It carries the block's final values. A null content is a compaction that failed.
      const { type: _, ...values } = delta;
      Object.assign(fields, values);
    }
    return undefined;
  }

  function stopBlock(block: DraftBlock, event: EventObject): undefined {
    block.open = false;
    block.withdrawn = event.incomplete === true;
    if (!block.json || block.withdrawn) return;
    try {
      block.fields.input = JSON.parse(block.json);
    } catch {
      unparsed ??= block;
    }
  }

  const draft: MessageDraft = {
    id: start.id,
    stopped: false,
    block: (index) => (typeof index === 'number' ? blocks[index]?.fields : undefined),
    withdrawn: () => blocks.filter((block) => block.withdrawn).length,
    message: () => ({
      ...head,
      content: blocks.filter((block) => !block.withdrawn).map((block) => block.fields as Block),
    }),
    apply(event) {
      if (draft.stopped) return phrase('stream.after-stop');
      const { type, index } = event;
      if (type === 'content_block_delta' || type === 'content_block_stop') {
        const block = typeof index === 'number' ? blocks[index] : undefined;
        if (!block?.open) return phrase('stream.block-not-open', { index: `${JSON.stringify(index)}` });
        if (type === 'content_block_stop') return stopBlock(block, event);
        return isRecord(event.delta) ? applyDelta(block, event.delta) : phrase('stream.empty-delta');
      }
      if (type === 'content_block_start') {
        if (!isRecord(event.content_block)) return phrase('stream.empty-block');
        // The SDK's `messages.stream()` goes on filling the message of a message_start that it has handed out.
        if (index === 0 && !begun) blocks.length = 0;
        begun = true;
        if (index !== blocks.length)
          return phrase('stream.block-out-of-turn', {
            index: `${JSON.stringify(index)}`,
            due: blocks.length,
          });
        blocks.push(adopt(event.content_block, true));
      } else if (type === 'message_delta') {
        const { content: _content, ...delta } = Object(event.delta);
        Object.assign(head, delta);
        const counts = Object.entries(Object(event.usage)).filter(([, value]) => value !== null);
        if (counts.length) head.usage = { ...Object(head.usage), ...Object.fromEntries(counts) };
      } else {
        draft.stopped = true;
        const open = blocks.findIndex((block) => block.open);
        if (open >= 0) return phrase('stream.block-never-stopped', { index: open });
        if (head.stop_reason === null) return phrase('stream.no-stop-reason');
        if (unparsed && (unparsed !== blocks.at(-1) || !CUTS.includes(head.stop_reason)))
          return phrase('stream.partial-tool-input');
      }
      return undefined;
    },
  };
  return draft;
}

const textOf = (value: unknown): string => (typeof value === 'string' ? value : '');
