import type { ApiRequest, Usage } from '../../model/api.ts';
import { blocksOf, type JsonMembers, type PlacedBlock, sourceOf } from '../../request/blocks.ts';
import { TOKENS_A_PAGE, tokensIn } from '../../request/size.ts';
import type { Source } from '../../sources/open.ts';
import { sha256 } from '../../text/sha256.ts';

const CACHED_PREFIXES = 1000;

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
  const lastIn = (parent?: JsonMembers): unknown => Object(parent?.content).at?.(-1);
  const outer = ({ parent }: PlacedBlock): boolean => !parent || parent.type === 'tool_result';
  return blocksOf(request)
    .filter(outer)
    .map(({ block, path, parent }) => {
      const source = byPath.get(path);
      const text = source?.pdf ? '' : (source?.body?.text() ?? String(block.text ?? block.type));
      return {
        tokens: tokensIn(text) + (source?.pdf?.pageCount ?? 0) * TOKENS_A_PAGE,
        key: source ? `${source.sha256 ?? sourceOf(block).url}${block.title}${block.context}` : text,
        // A mark on a tool result caches all that it holds.
        marked: Boolean(block.cache_control ?? (block === lastIn(parent) && parent?.cache_control)),
      };
    });
}
