import { getBOMEncoding, TextDecoder } from '@exodus/bytes/encoding.js';
import { CitetrailError } from '../model/error.ts';

/** Strict: the BOM's encoding, else the one given, else UTF-8. A guess would misread some files silently. */
export function decodeText(bytes: Uint8Array, encoding = 'utf-8'): string {
  const label = getBOMEncoding(bytes) ?? encoding;
  try {
    return new TextDecoder(label, { fatal: true }).decode(bytes);
  } catch (cause) {
    throw new CitetrailError('invalid-encoding', `This is not valid ${label} text.`, {
      next: 'Name its encoding with --encoding, such as gb18030 or windows-1252, or save it as UTF-8.',
      cause,
    });
  }
}
