import { displayName, readBytes } from '../disk/read.ts';
import type { Document } from '../model/document.ts';
import { convertDocument } from './convert.ts';
import type { LoadOptions } from './options.ts';

/** Reads a text, Markdown, CSV, HTML, Word, Excel or PDF file, and keeps a map back to its places. */
export async function loadDocument(path: string, options: LoadOptions = {}): Promise<Document> {
  return convertDocument(displayName(path), await readBytes(path, options.limits?.fileBytes), options);
}
