import { brotliDecompressSync, unzipSync } from 'node:zlib';
import { tooLarge } from '../../disk/read.ts';
import { isRecord } from '../../model/api.ts';
import { defaultLimits } from '../../model/limits.ts';
import { refusal } from '../item.ts';
import { dig, type Fields, fieldsOf, textOf } from '../loose.ts';
import { isEventStream } from './event-stream.ts';

/** The body of a recorded request or response, wherever its recorder keeps it: text, bytes or parsed JSON. */
export function payloadOf(side: Fields): unknown {
  const har = fieldsOf(side.postData ?? side.content);
  const base64 =
    side.body_base64 ?? dig(side.body, 'base64_string') ?? (har.encoding === 'base64' && har.text);
  const body = base64
    ? Buffer.from(textOf(base64), 'base64')
    : (side.parsed_body ??
      side.json_body ??
      har.text ??
      dig(side.body, 'string') ??
      side.body ??
      side.content);
  if (body instanceof Uint8Array) return decompress(Buffer.from(body), contentEncoding(side));
  // A HAR entry keeps its `content` record although the text was left out.
  return isRecord(body) && body === side.content ? undefined : body;
}

/** The values of the headers with such a name, however the recorder lists them. */
export function headerValues({ headers, header }: Fields, pattern: RegExp): string[] {
  const all = headers ?? header;
  const entries = Array.isArray(all)
    ? all.map((each) => [dig(each, 'name'), dig(each, 'value')])
    : Object.entries(fieldsOf(all));
  return entries.flatMap(([name, value]) => (pattern.test(textOf(name)) ? [value].flat().map(textOf) : []));
}

const contentEncoding = (side: Fields): string =>
  headerValues(side, /^content-encoding$/i)[0]?.toLowerCase() ?? '';

/** The bytes decide where they can: some recorders unpack the body and keep the header, and some drop headers. */
function decompress(bytes: Buffer, encoding: string): Buffer {
  const isPlain = /^\s*(?:\{\s*"|event:|data:)/.test(bytes.toString('latin1', 0, 64)) || isEventStream(bytes);
  if (isPlain) return bytes;
  if (bytes.toString('hex', 0, 4) === '28b52ffd')
    throw refusal('The body is compressed with zstd.', 'Have the recorder decode compressed responses.');
  const isZipped = (bytes[0] === 0x1f && bytes[1] === 0x8b) || encoding === 'deflate';
  if (!isZipped && encoding !== 'br') return bytes;
  const limit = defaultLimits.unpackedBytes;
  try {
    return (isZipped ? unzipSync : brotliDecompressSync)(bytes, { maxOutputLength: limit });
  } catch (error) {
    if (error instanceof RangeError) throw tooLarge(limit);
    throw refusal('The compressed body is damaged.', 'Record it again.');
  }
}
