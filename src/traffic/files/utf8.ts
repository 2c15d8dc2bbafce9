import { isAscii, isUtf8, transcode } from 'node:buffer';
import { CitetrailError } from '../../model/error.ts';

/**
 * Strict, like `decodeText`, for bytes that `textChunks` has already made UTF-8. Every line of a log comes through
 * here: Node's `transcode` is several times as fast as a TextDecoder on Chinese, and needs no tables at start-up.
 */
export function utf8Text(bytes: Uint8Array): string {
  if (isAscii(bytes)) return Buffer.from(bytes.buffer, bytes.byteOffset, bytes.length).toString('latin1');
  if (!isUtf8(bytes)) {
    throw new CitetrailError('invalid-encoding', 'This is not valid utf-8 text.', {
      next: 'Name its encoding with --encoding, such as gb18030 or windows-1252, or save it as UTF-8.',
    });
  }
  const text = transcode(bytes, 'utf8', 'utf16le').toString('utf16le');
  // Files that were joined keep their BOMs.
  return text.startsWith('\ufeff') ? text.slice(1) : text;
}
