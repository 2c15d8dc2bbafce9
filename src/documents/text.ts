import type { Document } from '../model/document.ts';
import { CitetrailError } from '../model/error.ts';
import { phrase } from '../model/messages/phrase.ts';
import { decodeText } from '../text/bytes.ts';
import { textDocument, withInfo } from './builders.ts';
import { emptyDocument } from './conversion/refusals.ts';
import type { ConvertOptions } from './options.ts';

/** Plain text and Markdown are sent as they are, so their places are the file's own lines. */
export function convert(bytes: Uint8Array, options: ConvertOptions): Document {
  return withInfo(textDocument(decodeDocument(bytes, options), options), { lines: true });
}

export function decodeDocument(bytes: Uint8Array, { encoding }: Pick<ConvertOptions, 'encoding'>): string {
  const text = decodeText(bytes, encoding);
  if (text.includes('\0')) {
    throw new CitetrailError('invalid-encoding', phrase('documents.not-text'), {
      next: phrase('documents.not-text.next'),
    });
  }
  if (!text.trim()) throw emptyDocument();
  return text;
}
