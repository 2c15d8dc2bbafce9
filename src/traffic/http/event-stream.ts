import { EventStreamCodec, getChunkedStream } from '@smithy/core/event-streams';
import { fromBase64 } from '../../text/base64.ts';
import { decodeText } from '../../text/bytes.ts';
import { parseJson } from '../../text/json.ts';
import { dig, textOf } from '../calls/loose.ts';

const codec = new EventStreamCodec(decodeText, (text) => new TextEncoder().encode(text));

/** Bedrock's events. A damaged frame becomes null, which the assembler reports, and ends the list. */
export async function decodeEventStream(bytes: Uint8Array): Promise<unknown[]> {
  async function* whole(): AsyncGenerator<Uint8Array> {
    yield bytes;
  }
  const events: unknown[] = [];
  try {
    for await (const frame of getChunkedStream(whole())) {
      events.push(eventOf(frame));
      if (events.at(-1) === null) break;
    }
  } catch {
    // The last frame is cut off. The assembler sees that the stream has no end.
  }
  return events;
}

function eventOf(frame: Uint8Array): unknown {
  try {
    const { headers, body } = codec.decode(frame);
    const kind = textOf((headers[':event-type'] ?? headers[':exception-type'])?.value);
    const payload = parseJson(decodeText(body));
    // InvokeModel wraps Claude's own events.
    if (kind === 'chunk') return parseJson(decodeText(fromBase64(textOf(dig(payload, 'bytes')))));
    return kind ? { [kind]: payload } : null;
  } catch {
    return null;
  }
}
