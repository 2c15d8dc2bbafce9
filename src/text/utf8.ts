// The UTF-8 half of `decodeText`. It stands apart so that reading JSON never loads the tables of other encodings.
import { CitetrailError } from '../model/error.ts';
import { phrase } from '../model/messages/phrase.ts';

const node = globalThis.process?.getBuiltinModule?.('node:buffer');

/** Strict. A BOM is dropped. */
export function decodeUtf8(bytes: Uint8Array): string {
  try {
    if (!node) return new TextDecoder('utf-8', { fatal: true }).decode(bytes);
    // Node's own functions are three times as fast as a TextDecoder on English, and seven times on Chinese.
    if (node.isAscii(bytes))
      return Buffer.from(bytes.buffer, bytes.byteOffset, bytes.length).toString('latin1');
    if (node.isUtf8(bytes)) {
      const text = node.transcode(bytes, 'utf8', 'utf16le').toString('utf16le');
      return text.startsWith('\ufeff') ? text.slice(1) : text;
    }
  } catch (cause) {
    throw wrongEncoding('utf-8', cause);
  }
  throw wrongEncoding('utf-8');
}

export function wrongEncoding(encoding: string, cause?: unknown): CitetrailError {
  return new CitetrailError('invalid-encoding', phrase('sources.wrong-encoding', { encoding }), {
    next: phrase('sources.wrong-encoding.next'),
    cause,
  });
}
