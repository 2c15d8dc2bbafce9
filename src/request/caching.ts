import type { Block, Turn } from '../model/api.ts';
import { blocksIn, type JsonMembers } from './blocks.ts';

/** `true` is five minutes. */
export type Cache = boolean | '5m' | '1h';

function holdsSource(block: Block): boolean {
  const { type, content } = block as JsonMembers;
  if (type === 'tool_result') return Array.isArray(content) && content.some(holdsSource);
  return type === 'document' || type === 'search_result';
}

/** A follow-up is cached by default: for an hour if an earlier turn was, and else for five minutes. */
export function inheritedCache(earlier: readonly Turn[]): Cache {
  const sources = earlier.flatMap(blocksIn).filter(holdsSource);
  return sources.some((block) => Object(block).cache_control?.ttl === '1h') ? '1h' : earlier.length > 0;
}

/**
 * Puts a cache mark on the last source in each of the last two turns that have sources. The first mark reads the cache
 * of the earlier call, and the second extends it.
 */
export function withCaching(messages: readonly Turn[], cache: Cache): Turn[] {
  const mark = { type: 'ephemeral', ...(cache === '1h' && { ttl: cache }) };
  const withSources = messages.filter((turn) => blocksIn(turn).some(holdsSource));
  const marked = new Set(cache ? withSources.slice(-2) : []);
  return messages.map((turn) => {
    const blocks = blocksIn(turn);
    const last = blocks.findLastIndex(holdsSource);
    if (last < 0) return turn;
    const content = blocks.map((block, index) => {
      if (!holdsSource(block)) return block;
      const { cache_control: _, ...rest } = block as Block & JsonMembers;
      return index === last && marked.has(turn) ? { ...rest, cache_control: mark } : rest;
    });
    return { ...turn, content };
  });
}
