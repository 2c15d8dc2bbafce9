import { EventStreamCodec } from '@smithy/eventstream-codec';
import { fromBase64 } from '../../text/base64.ts';
import { decodeText } from '../../text/bytes.ts';
import { parseJson } from '../../text/json.ts';
import { dig, textOf } from '../calls/loose.ts';

const codec = new EventStreamCodec(decodeText, (text) => new TextEncoder().encode(text));

/** Bedrock's events. A damaged frame is null and ends the list, and a cut-off last frame is left out. */
export function decodeEventStream(bytes: Uint8Array): unknown[] {
  const view = new DataView(bytes.buffer, bytes.byteOffset, bytes.length);
  const events: unknown[] = [];
  // Each frame starts with its length.
  for (let at = 0; at + 4 <= bytes.length; ) {
    const end = at + view.getUint32(at);
    if (end > bytes.length) break;
    try {
      events.push(eventOf(bytes.subarray(at, end)));
    } catch {
      return [...events, null];
    }
    at = end;
  }
  return events;
}

function eventOf(frame: Uint8Array): unknown {
  const { headers, body } = codec.decode(frame);
  const kind = textOf((headers[':event-type'] ?? headers[':exception-type'])?.value);
  const payload = parseJson(decodeText(body));
  // InvokeModel wraps Claude's own events.
  if (kind === 'chunk') return parseJson(decodeText(fromBase64(textOf(dig(payload, 'bytes')))));
  return kind ? { [kind]: payload } : null;
}
