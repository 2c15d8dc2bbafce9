import { isRecord, isTextBlock } from '../model/api.ts';
import { CitetrailError } from '../model/error.ts';
import { phrase } from '../model/messages/phrase.ts';
import { sha256 } from '../text/sha256.ts';
import { blockBody } from './block-body.ts';
import type { Content } from './body.ts';
import { textBody } from './text-body.ts';

export async function textContent(text: string): Promise<Content> {
  return { sha256: await sha256(text), body: textBody(text) };
}

export async function blockContent(blocks: readonly string[]): Promise<Content> {
  return { sha256: await sha256(JSON.stringify(blocks)), body: blockBody(blocks) };
}

/** A PDF or a text file, as bytes or in base64. PDFium and the decoders load only now. */
export async function fileContent(file: Uint8Array | string): Promise<Content> {
  return (await import('./file-content.ts')).openFile(file);
}

/** A loaded Document is frozen all the way down, and a suite sends it in every case. */
const ofFrozen = new WeakMap<object, Promise<Content>>();

/** The content of a document or search result as it was sent. `copy` stands in for a `file` or `url` source. */
export function sentContent(block: Record<string, unknown>, copy?: string): Promise<Content> {
  const source = isRecord(block.source) ? block.source : block;
  // Files have a cache of their own, with a limit.
  if (source.type === 'base64' || copy !== undefined || !Object.isFrozen(source)) return read(source, copy);
  const known = ofFrozen.get(source);
  if (known) return known;
  const content = read(source);
  const parts = Array.isArray(source.content) ? [source.content, ...source.content] : [];
  if (parts.every(Object.isFrozen)) ofFrozen.set(source, content);
  return content;
}

async function read(source: Record<string, unknown>, copy?: string): Promise<Content> {
  const { type, data, content } = source;
  if (type === 'text' && typeof data === 'string') return textContent(data);
  if (type === 'base64' && typeof data === 'string') return fileContent(data);
  if (typeof content === 'string') return blockContent([content]);
  if (Array.isArray(content))
    return blockContent(content.map((each) => (isTextBlock(each) ? each.text : '')));
  if (typeof copy === 'string') return fileContent(copy);
  const remote = type === 'file' || type === 'url';
  const problem = new CitetrailError(
    'no-content',
    remote ? phrase('sources.no-copy', { type }) : phrase('sources.no-content'),
    { next: phrase('sources.give-copy', { index: 'N' }) },
  );
  return { sha256: null, problem };
}
