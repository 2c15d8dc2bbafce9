import { type ApiRequest, type Block, isRecord, shown } from '../model/api.ts';
import type { SourceRef } from '../model/exchange.ts';
import { type Phrase, phrase } from '../model/messages/phrase.ts';

/** A document or search result, with the index that the API gives it. */
export interface NumberedSource extends SourceRef {
  block: Record<string, unknown>;
  path: string;
  /** The index of its turn in `messages`. The response counts as one more turn. */
  turn: number;
  /** Set when the web-fetch tool brought it in. */
  fetchedFrom?: string;
}

export interface WebResult {
  url: string;
  title: string | null;
  turn: number;
}

export interface Numbering {
  sources: NumberedSource[];
  webResults: WebResult[];
}

/** Counts sources as the API does: in reading order, over every turn, inside tool results, then the response. */
export function numberSources(
  request: Pick<ApiRequest, 'messages'>,
  response: readonly Block[] = [],
): Numbering {
  const sources: NumberedSource[] = [];
  const webResults: WebResult[] = [];
  const next = { document: 0, search_result: 0 };

  const visit = (block: unknown, path: string, turn: number, fetchedFrom?: string): void => {
    if (!isRecord(block)) return;
    const { type, content } = block;
    if (type === 'document' || type === 'search_result') {
      sources.push({ kind: type, index: next[type]++, block, path, turn, fetchedFrom });
    } else if (type === 'web_search_result' && typeof block.url === 'string') {
      webResults.push({ url: block.url, title: typeof block.title === 'string' ? block.title : null, turn });
    } else if (type === 'web_fetch_tool_result' && isRecord(content) && content.type === 'web_fetch_result') {
      // A failed fetch holds no document, so it takes no index.
      visit(content.content, `${path}.content.content`, turn, shown(content.url));
    }
  };

  const visitTurn = (content: unknown, path: string, turn: number): void => {
    if (!Array.isArray(content)) return;
    content.forEach((block: unknown, index) => {
      visit(block, `${path}[${index}]`, turn);
      const holdsResults =
        isRecord(block) && (block.type === 'tool_result' || block.type === 'web_search_tool_result');
      if (!holdsResults || !Array.isArray(block.content)) return;
      block.content.forEach((inner: unknown, at) => {
        visit(inner, `${path}[${index}].content[${at}]`, turn);
      });
    });
  };

  request.messages.forEach((message, turn) => {
    visitTurn(message?.content, `request.messages[${turn}].content`, turn);
  });
  visitTurn(response, 'response.content', request.messages.length);
  return { sources, webResults };
}

export function citationsEnabled({ block }: Pick<NumberedSource, 'block'>): boolean {
  return isRecord(block.citations) && block.citations.enabled === true;
}

/** "document 2", "search result 0". */
export function sourceName({ kind, index }: SourceRef): Phrase {
  return phrase(kind === 'document' ? 'sources.document' : 'sources.search-result', { index });
}

/** The same in English. It also serves as the key of a map. */
export function englishNameOf({ kind, index }: SourceRef): string {
  return `${kind.replace('_', ' ')} ${index}`;
}
