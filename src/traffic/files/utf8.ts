import { isAscii, isUtf8, transcode } from 'node:buffer';
import { CitetrailError } from '../../model/error.ts';
import { phrase } from '../../model/messages/phrase.ts';

/**
 * Strict, like `decodeText`, for bytes that `textChunks` has already made UTF-8. Every line of a log comes through
 * here: Node's `transcode` is several times as fast as a TextDecoder on Chinese, and needs no tables at start-up.
 */
export function utf8Text(bytes: Uint8Array): string {
  if (isAscii(bytes)) return Buffer.from(bytes.buffer, bytes.byteOffset, bytes.length).toString('latin1');
  if (!isUtf8(bytes)) {
    throw new CitetrailError('invalid-encoding', phrase('sources.wrong-encoding', { encoding: 'utf-8' }), {
      next: phrase('sources.wrong-encoding.next'),
    });
  }
  const text = transcode(bytes, 'utf8', 'utf16le').toString('utf16le');
  // Files that were joined keep their BOMs.
  return text.startsWith('\ufeff') ? text.slice(1) : text;
}
