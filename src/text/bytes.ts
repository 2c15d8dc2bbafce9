// Bytes to text. Nothing is guessed, and bytes that are not valid are refused.

import { getBOMEncoding, normalizeEncoding, TextDecoder } from '@exodus/bytes/encoding.js';
import { CitetrailError } from '../model/error.ts';
import { phrase } from '../model/messages/phrase.ts';
import { decodeUtf8, wrongEncoding } from './utf8.ts';

const [NUL, ESCAPE] = [0, 0x1b];

export function decodeText(bytes: Uint8Array, encoding = 'utf-8'): string {
  const label = encodingOf(bytes, known(encoding));
  if (label === 'utf-8') return decodeUtf8(bytes);
  return strictly(label, () => new TextDecoder(label, { fatal: true }).decode(bytes));
}

/** `decodeText` for a stream. UTF-8 is passed on unchecked, without its BOM, so that a bad byte can cost just one line. */
export async function* toUtf8(chunks: AsyncIterable<Buffer>, encoding = 'utf-8'): AsyncGenerator<Buffer> {
  const given = known(encoding);
  let label: string | undefined;
  let decode: ((chunk?: Buffer) => string) | undefined;
  for await (const chunk of chunks) {
    // ASCII reads the same either way, so the first chunk that holds something else decides.
    if (label || !chunk.some((byte) => byte > 0x7f || byte === NUL || byte === ESCAPE)) {
      yield decode ? Buffer.from(decode(chunk)) : chunk;
      continue;
    }
    label = encodingOf(chunk, given, true);
    decode = label === 'utf-8' ? undefined : streamDecoder(label);
    yield decode ? Buffer.from(decode(chunk)) : chunk.subarray(getBOMEncoding(chunk) ? 3 : 0);
  }
  if (decode) yield Buffer.from(decode());
}

/** Takes each chunk in turn, and then nothing for the end. The first chunk's BOM overrides `encoding`. */
export function streamDecoder(encoding = 'utf-8'): (chunk?: Uint8Array) => string {
  let decoder: InstanceType<typeof TextDecoder> | undefined;
  return (chunk) =>
    strictly(decoder?.encoding ?? encoding, () => {
      decoder ??= new TextDecoder((chunk && getBOMEncoding(chunk)) ?? encoding, { fatal: true });
      return decoder.decode(chunk, { stream: chunk !== undefined });
    });
}

/**
 * The BOM's encoding, else UTF-8, and the one given only for bytes that are not UTF-8. One `--encoding` serves a whole
 * folder, and would garble the UTF-8 files in it without an error.
 */
function encodingOf(bytes: Uint8Array, given: string, stream = false): string {
  const bom = getBOMEncoding(bytes);
  // UTF-16 and ISO-2022 can be valid UTF-8 too, but only with NUL or escape bytes.
  if (bom || given === 'utf-8' || bytes.includes(NUL) || bytes.includes(ESCAPE)) return bom ?? given;
  try {
    new TextDecoder('utf-8', { fatal: true }).decode(bytes, { stream });
    return 'utf-8';
  } catch {
    return given;
  }
}

/** A misspelt name is refused at once, even if this file has no need of it. */
function known(encoding: string): string {
  const name = normalizeEncoding(encoding);
  if (name) return name;
  throw new CitetrailError('invalid-encoding', phrase('disk.unknown-encoding', { encoding }), {
    next: phrase('sources.wrong-encoding.next'),
  });
}

function strictly(encoding: string, decode: () => string): string {
  try {
    return decode();
  } catch (cause) {
    throw wrongEncoding(encoding, cause);
  }
}
