import { createParser } from 'eventsource-parser';

export interface SseReader {
  feed(text: string): void;
  end(): void;
}

/** Server-sent events to parsed JSON. `onEvent` gets undefined for an event that cannot be read. */
export function sseReader(onEvent: (event: unknown) => void): SseReader {
  // Some gateways pretty-print the JSON without putting "data:" before each of its lines.
  let strayLines = '';
  // The last event of a cut-off stream is usually partial. That is the cut, not further damage.
  let ending = false;
  const parser = createParser({
    onError({ line = '' }) {
      strayLines += line;
    },
    onEvent({ data }) {
      const event = parse(data + strayLines) ?? parse(data);
      strayLines = '';
      if (event !== undefined) return onEvent(event);
      if (data === '[DONE]' || ending) return;
      onEvent(undefined);
      // When a proxy reconnects in the middle of a line, the new stream's first event follows the unfinished line
      // directly.
      const restart = /(?:^|\n|data: ?)(\{\s*"type":\s*"message_start".*)$/.exec(data)?.[1];
      if (restart) onEvent(parse(restart));
    },
  });
  return {
    feed: (text) => parser.feed(text),
    end() {
      ending = true;
      parser.feed('\n\n');
    },
  };
}

/** Most events are a few characters of text with no escape. Matching one takes far less time than `JSON.parse`. */
const PLAIN_TEXT =
  /^\{"type":"content_block_delta","index":(0|[1-9]\d*),"delta":\{"type":"text_delta","text":"([ !#-[\]-\uffff]*)"\} *\} *$/;

function parse(json: string): unknown {
  const plain = PLAIN_TEXT.exec(json);
  if (plain)
    return {
      type: 'content_block_delta',
      index: Number(plain[1]),
      delta: { type: 'text_delta', text: plain[2] },
    };
  try {
    return JSON.parse(json);
  } catch {
    return undefined;
  }
}
