import { fileURLToPath } from 'node:url';
import { displayName, readBytes } from '../disk/read.ts';
import type { Document } from '../model/document.ts';
import { convertDocument } from './convert.ts';
import type { LoadOptions } from './options.ts';

/** Reads a text, Markdown, CSV, HTML, Word, Excel, PowerPoint, mail or PDF file, and keeps a map back to its places. */
export async function loadDocument(file: string | URL, options: LoadOptions = {}): Promise<Document> {
  const path = file instanceof URL ? fileURLToPath(file) : file;
  return convertDocument(displayName(path), await readBytes(path, options.limits?.fileBytes), options);
}
