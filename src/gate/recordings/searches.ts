import { type ApiRequest, isTextBlock } from '../../model/api.ts';
import { phrase } from '../../model/messages/phrase.ts';
import { blocksIn } from '../../request/blocks.ts';
import { isSearchTool } from '../../request/search-tool.ts';
import type { IndexSearch } from '../../search/results.ts';
import { excerpt } from '../../text/excerpt.ts';
import type { Staleness } from './changes.ts';

/** Line ends and wrapping differ between checkouts, and the order of results matters little. */
const keyOf = (results: { title: string; text: string }[]): string =>
  JSON.stringify(results.map(({ title, text }) => `${title}\n${text.replace(/\s/g, '')}`).sort());

/** Runs each recorded search again. An edit that none of them finds leaves the recording as it is. */
export function changedSearch({ messages }: ApiRequest, search: IndexSearch): Staleness | undefined {
  const blocks = messages.flatMap(blocksIn).map((block) => Object(block));
  for (const { type, id, name, input } of blocks) {
    if (type !== 'tool_use' || !isSearchTool({ name }) || typeof input?.query !== 'string') continue;
    const { content } = blocks.find((block) => block.tool_use_id === id) ?? {};
    const recorded = (Array.isArray(content) ? content : []).map((result) => ({
      title: result.title,
      text: [result.content]
        .flat()
        .filter(isTextBlock)
        .map(({ text }) => text)
        .join(''),
    }));
    if (keyOf(recorded) !== keyOf(search(input.query)))
      return {
        changes: [phrase('gate.search-changed', { query: excerpt(input.query, 80) })],
      };
  }
  return undefined;
}
