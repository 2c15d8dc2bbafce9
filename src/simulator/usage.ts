import type { ApiRequest, Usage } from '../model/api.ts';
import { blocksOf, type PlacedBlock, sourceOf } from '../request/blocks.ts';
import type { Source } from '../sources/open.ts';
import { sha256 } from '../text/sha256.ts';

const TOKENS_A_PAGE = 1500;
const CACHED_PREFIXES = 1000;

/** A rough count: four Latin characters, or one Chinese character, to a token. */
export function tokensIn(text: string): number {
  const wide = /[^\0-\u2e7f]/.test(text) ? text.replace(/[\0-\u2e7f]+/g, '').length : 0;
  return Math.ceil((text.length - wide) / 4) + wide;
}

export interface Meter {
  count(request: ApiRequest, sources: readonly Source[]): number;
  /** Splits the count by what an earlier request left in the cache. */
  usage(request: ApiRequest, sources: readonly Source[]): Promise<Usage>;
}

export function createMeter(): Meter {
  const cached = new Set<string>();
  return {
    count: (request, sources) => piecesOf(request, sources).reduce((sum, { tokens }) => sum + tokens, 0),
    async usage(request, sources) {
      const pieces = piecesOf(request, sources);
      const lastMark = pieces.findLastIndex(({ marked }) => marked);
      let [total, read, written, prefix] = [0, 0, 0, String(request.model)];
      for (const [index, { tokens, key, marked }] of pieces.entries()) {
        total += tokens;
        if (index > lastMark) continue;
        prefix = await sha256(prefix + key);
        if (cached.has(prefix)) read = total;
        if (!marked) continue;
        written = total;
        if (cached.add(prefix).size > CACHED_PREFIXES) cached.delete(cached.values().next().value as string);
      }
      return {
        input_tokens: total - written,
        cache_creation_input_tokens: written - read,
        cache_read_input_tokens: read,
      };
    },
  };
}

function piecesOf(
  request: ApiRequest,
  sources: readonly Source[],
): { tokens: number; key: string; marked: boolean }[] {
  const byPath = new Map(sources.map((source) => [source.path, source]));
  const outer = ({ parent }: PlacedBlock): boolean => !parent || parent.type === 'tool_result';
  return blocksOf(request)
    .filter(outer)
    .map(({ block, path }) => {
      const source = byPath.get(path);
      const text = source?.pdf ? '' : (source?.body?.text() ?? String(block.text ?? block.type));
      return {
        tokens: tokensIn(text) + (source?.pdf?.pageCount ?? 0) * TOKENS_A_PAGE,
        key: source ? `${source.sha256 ?? sourceOf(block).url}${block.title}${block.context}` : text,
        marked: Boolean(block.cache_control),
      };
    });
}
