import type { Block, DocumentSource } from '../model/api.ts';
import type { Document, SourceInfo } from '../model/document.ts';
import { CitetrailError } from '../model/error.ts';
import { phrase } from '../model/messages/phrase.ts';
import { toBase64 } from '../text/base64.ts';

export interface DocumentOptions {
  /** Your own id. It comes back on each citation, as `passage.ids`. */
  id?: string;
  title?: string;
  /** Read by the model, but never cited. An object is sent as JSON. */
  context?: string | object;
}

/** A piece of retrieved text, with or without your own id. */
export type Chunk = string | { text: string; id?: string };

/** Plain text. Claude cites it by sentence. */
export function textDocument(text: string, options: DocumentOptions = {}): Document {
  return documentOf({ type: 'text', media_type: 'text/plain', data: text }, options);
}

/** A PDF, cited by page. A URL or an uploaded file needs `copy`, its bytes, for its citations to be checked. */
export function pdfDocument(
  pdf: Uint8Array | { url: string; copy?: Uint8Array } | { fileId: string; copy?: Uint8Array },
  options: DocumentOptions = {},
): Document {
  if (ArrayBuffer.isView(pdf)) {
    return documentOf({ type: 'base64', media_type: 'application/pdf', data: toBase64(pdf) }, options);
  }
  if (typeof pdf !== 'object' || !('url' in pdf || 'fileId' in pdf)) {
    throw new CitetrailError('invalid-option', phrase('documents.not-pdf-input'), {
      next: phrase('documents.not-pdf-input.next'),
    });
  }
  const source: DocumentSource =
    'url' in pdf ? { type: 'url', url: pdf.url } : { type: 'file', file_id: pdf.fileId };
  return documentOf(source, options, pdf.copy && { copy: toBase64(pdf.copy) });
}

/** One document whose blocks are each cited whole. */
export function blocksDocument(chunks: readonly Chunk[], options: DocumentOptions = {}): Document {
  return documentOf({ type: 'content', content: blocksOf(chunks) as Block[] }, options, idsOf(chunks));
}

/** One text document for each chunk, so that Claude can cite sentences inside them. */
export function chunkDocuments(
  chunks: readonly (string | ({ text: string } & DocumentOptions))[],
): Document[] {
  return chunks.map((chunk) =>
    typeof chunk === 'string' ? textDocument(chunk) : textDocument(chunk.text, chunk),
  );
}

/** A search result. Its `source`, a URL or any other address, comes back on each citation. */
export function searchResult(
  chunks: string | readonly Chunk[],
  { source, title, id }: { source: string; title: string; id?: string },
): Document {
  const list = typeof chunks === 'string' ? [chunks] : chunks;
  return frozen({
    block: { type: 'search_result', source, title, content: blocksOf(list), citations: { enabled: true } },
    info: { ...(id !== undefined && { id }), ...idsOf(list) },
  });
}

/** The same document, with more known about it. */
export function withInfo({ block, info }: Document, more: SourceInfo): Document {
  // A sheet's map has an entry for every row, so freezing all of it would be slow. No index depends on it.
  return Object.freeze({ block: frozen(block), info: Object.freeze({ ...info, ...more }) });
}

function documentOf(
  source: DocumentSource,
  { id, title, context }: DocumentOptions,
  info?: SourceInfo,
): Document {
  return frozen({
    block: {
      type: 'document',
      source,
      ...(title && { title }),
      ...(context && { context: typeof context === 'string' ? context : JSON.stringify(context) }),
      citations: { enabled: true },
    },
    info: { ...(id !== undefined && { id }), ...info },
  });
}

function blocksOf(chunks: readonly Chunk[]): { type: 'text'; text: string }[] {
  return chunks.map((chunk) => ({ type: 'text', text: typeof chunk === 'string' ? chunk : chunk.text }));
}

function idsOf(chunks: readonly Chunk[]): SourceInfo {
  const blockIds = chunks.map((chunk) => (typeof chunk === 'string' ? null : (chunk.id ?? null)));
  return blockIds.some((id) => id !== null) ? { blockIds } : {};
}

/** Citations are indexes into what was sent, so nothing in it may change afterwards. */
function frozen<T>(value: T): T {
  if (typeof value === 'object' && value !== null && !Object.isFrozen(value)) {
    if (Array.isArray(value)) value.forEach(frozen);
    else for (const key in value) frozen(value[key]);
    Object.freeze(value);
  }
  return value;
}
