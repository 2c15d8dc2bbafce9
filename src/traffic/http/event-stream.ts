import { tryJson } from '../../text/json.ts';
import { dig, textOf } from '../loose.ts';

// AWS's binary framing: total length, header length and a checksum, then headers, payload and another checksum.
const PRELUDE = 12;
const CHECKSUM = 4;

export function isEventStream(bytes: Buffer): boolean {
  return bytes[0] === 0 && /:(?:event|message|exception)-type/.test(bytes.toString('latin1', PRELUDE, 256));
}

/** Bedrock's events. One that cannot be read is null, and a cut-off last frame is left out. */
export function decodeEventStream(bytes: Buffer): unknown[] {
  const events: unknown[] = [];
  for (let at = 0; at + PRELUDE <= bytes.length; ) {
    const end = at + bytes.readUInt32BE(at);
    const payloadAt = at + PRELUDE + bytes.readUInt32BE(at + 4);
    if (end > bytes.length) break;
    if (payloadAt > end - CHECKSUM) return [...events, null];
    const headers = bytes.toString('latin1', at + PRELUDE, payloadAt);
    const header = /:(?:event|exception)-type\x07\0(.)(.*)/s.exec(headers);
    const kind = header?.[2]?.slice(0, header[1]?.charCodeAt(0));
    const payload = tryJson(bytes.toString('utf8', payloadAt, end - CHECKSUM));
    // InvokeModel wraps Claude's own events.
    if (kind === 'chunk')
      events.push(tryJson(Buffer.from(textOf(dig(payload, 'bytes')), 'base64').toString()) ?? null);
    else events.push(kind && payload ? { [kind]: payload } : null);
    at = end;
  }
  return events;
}
