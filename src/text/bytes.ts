import { getBOMEncoding, TextDecoder } from '@exodus/bytes/encoding.js';
import { CitetrailError } from '../model/error.ts';
import { phrase } from '../model/messages/phrase.ts';

/**
 * Strict: the BOM's encoding, else UTF-8, and the one given only for bytes that are not UTF-8. One `--encoding` serves
 * a whole folder, and would garble the UTF-8 files in it without an error.
 */
export function decodeText(bytes: Uint8Array, encoding = 'utf-8'): string {
  const label = getBOMEncoding(bytes) ?? (encoding === 'utf-8' || isUtf8Text(bytes) ? 'utf-8' : encoding);
  try {
    return new TextDecoder(label, { fatal: true }).decode(bytes);
  } catch (cause) {
    throw new CitetrailError('invalid-encoding', phrase('sources.wrong-encoding', { encoding: label }), {
      next: phrase('sources.wrong-encoding.next'),
      cause,
    });
  }
}

/** UTF-16 and ISO-2022 can be valid UTF-8 too, but only with zero or escape bytes. */
function isUtf8Text(bytes: Uint8Array): boolean {
  return process.getBuiltinModule('node:buffer').isUtf8(bytes) && !bytes.includes(0) && !bytes.includes(0x1b);
}
