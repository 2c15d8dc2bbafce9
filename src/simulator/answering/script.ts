import type { ApiCitation, ApiRequest, Block } from '../../model/api.ts';
import { citationsEnabled } from '../../sources/numbering.ts';
import { Refusal } from '../api/refusal.ts';
import { citationOf, type Readable } from './cite.ts';

/** Uncited text; text with quotes, which become true citations; or any block, sent as it is. */
export type Part = string | { text: string; quote: string | readonly string[]; source?: number } | Block;

export type Reply = Part | readonly Part[] | { content: readonly Part[]; stop_reason?: string };

export type Script =
  readonly Reply[] | ((request: ApiRequest, call: number) => Reply | undefined | Promise<Reply | undefined>);

export interface DraftMessage {
  content: readonly Block[];
  stop_reason: string;
}

export function draftOf(reply: Reply, sources: readonly Readable[]): DraftMessage {
  const { type = 'message', content, stop_reason } = Object(reply);
  const parts: Part[] = type === 'message' && Array.isArray(content) ? content : [reply].flat();
  const blocks = parts.map((part) => blockOf(part, sources));
  const callsTool = blocks.some((block) => block.type === 'tool_use');
  return { content: blocks, stop_reason: stop_reason ?? (callsTool ? 'tool_use' : 'end_turn') };
}

function blockOf(part: Part, sources: readonly Readable[]): Block {
  if (typeof part === 'string') return { type: 'text', text: part };
  if ('type' in part) return part;
  const candidates = sources.filter(({ ordinal }) => ordinal === (part.source ?? ordinal));
  const citations = [part.quote ?? []].flat().flatMap((quote) => cite(quote, candidates));
  return { type: 'text', text: part.text, ...(citations.length && { citations }) };
}

function cite(quote: string, sources: readonly Readable[]): ApiCitation[] {
  for (const source of sources) {
    const { body } = source;
    const start = body.unit === 'page' ? -1 : body.text().indexOf(quote);
    const location = start < 0 ? body.find(quote, 0) : body.locate({ start, end: start + quote.length });
    if (location) return citationsEnabled(source) ? [citationOf(source, location)] : [];
  }
  throw new Refusal(400, `The simulator’s script quotes ${JSON.stringify(quote)}, which is in no source.`);
}
