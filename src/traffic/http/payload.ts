import { isRecord } from '../../model/api.ts';
import { CitetrailError } from '../../model/error.ts';
import { defaultLimits } from '../../model/limits.ts';
import { phrase } from '../../model/messages/phrase.ts';
import { fromBase64 } from '../../text/base64.ts';
import { megabytes } from '../../text/sizes.ts';
import { refusal } from '../calls/item.ts';
import { dig, fieldsOf, type LooseObject, textOf } from '../calls/loose.ts';

/** The body of a recorded request or response, wherever its recorder keeps it: text, bytes or parsed JSON. */
export function payloadOf(side: LooseObject): unknown {
  const har = fieldsOf(side.postData ?? side.content);
  const base64 =
    side.body_base64 ?? dig(side.body, 'base64_string') ?? (har.encoding === 'base64' && har.text);
  const body = base64
    ? fromBase64(textOf(base64).replace(/\s/g, ''))
    : (side.parsed_body ??
      side.json_body ??
      har.text ??
      dig(side.body, 'string') ??
      side.body ??
      side.content);
  if (body instanceof Uint8Array) return decompress(body, contentEncoding(side));
  // A HAR entry keeps its `content` record although the text was left out.
  return isRecord(body) && body === side.content ? undefined : body;
}

/** The values of the headers with such a name, however the recorder lists them. */
export function headerValues({ headers, header }: LooseObject, pattern: RegExp): string[] {
  const all = headers ?? header;
  const entries = Array.isArray(all)
    ? all.map((each) => [dig(each, 'name'), dig(each, 'value')])
    : Object.entries(fieldsOf(all));
  return entries.flatMap(([name, value]) => (pattern.test(textOf(name)) ? [value].flat().map(textOf) : []));
}

const contentEncoding = (side: LooseObject): string =>
  headerValues(side, /^content-encoding$/i)[0]?.toLowerCase() ?? '';

const startOf = (bytes: Uint8Array): string => String.fromCharCode(...bytes.subarray(0, 256));

/** AWS's binary framing. */
export const isEventStream = (bytes: Uint8Array): boolean =>
  bytes[0] === 0 && /:(?:event|message|exception)-type/.test(startOf(bytes));

/** The bytes decide where they can: some recorders unpack the body and keep the header, and some drop headers. */
function decompress(bytes: Uint8Array, encoding: string): Uint8Array {
  const start = startOf(bytes);
  if (/^\s*(?:\{\s*"|event:|data:)/.test(start) || isEventStream(bytes)) return bytes;
  const isZipped = start.startsWith('\x1f\x8b') || encoding === 'deflate';
  const isZstd = start.startsWith('\x28\xb5\x2f\xfd');
  if (!isZipped && !isZstd && encoding !== 'br') return bytes;
  // zlib is looked up at run time and not imported, so that the main entry still bundles for browsers.
  const zlib = globalThis.process?.getBuiltinModule?.('node:zlib');
  if (isZstd || !zlib) {
    throw refusal(phrase(isZstd ? 'traffic.zstd' : 'traffic.compressed'), phrase('traffic.compressed.next'));
  }
  const limit = defaultLimits.unpackedBytes;
  try {
    return (isZipped ? zlib.unzipSync : zlib.brotliDecompressSync)(bytes, { maxOutputLength: limit });
  } catch (error) {
    if (!(error instanceof RangeError))
      throw refusal(phrase('traffic.damaged-body'), phrase('traffic.record-again'));
    throw new CitetrailError('too-large', phrase('traffic.unpacks-too-large', { limit: megabytes(limit) }), {
      next: phrase('traffic.unpacks-too-large.next'),
    });
  }
}
