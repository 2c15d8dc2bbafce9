import { type Joined, joined } from '../../sources/joined.ts';
import type { Source } from '../../sources/open.ts';

/** Up to this many sources are searched one by one. */
const FEW = 12;
/** At most this many of the sources that share a quote's words are searched for it. */
const REPEATS = 4;

const indexes = new WeakMap<readonly Source[], { texts: Joined; headings: Joined }>();

/** The sources that may hold a quote or something like it. Many sources are searched through one shared index. */
export function shortlist(quote: string, sources: readonly Source[]): readonly Source[] {
  if (sources.length <= FEW) return sources;
  const index = indexes.get(sources) ?? {
    texts: joined(
      sources.map(({ body }) => body?.text() ?? ''),
      '\n',
    ),
    headings: joined(
      sources.map((source) => headingsOf(source).join('\n')),
      '\n',
    ),
  };
  indexes.set(sources, index);
  const { texts, headings } = index;
  const found: number[] = [];
  for (const { search, partsOf } of [texts, headings])
    search.find(quote, 0, { accept: (match) => found.push(partsOf(match).start) >= REPEATS });
  // A quote that joins blocks from apart, or skips a footer, matches nowhere whole. So its two ends are sought too.
  const third = Math.ceil(quote.length / 3);
  for (const part of [quote, quote.slice(0, third), quote.slice(-third)]) {
    const match = texts.search.findClose(part);
    if (match) found.push(texts.partsOf(match).start, texts.partsOf(match).end - 1);
  }
  return [...new Set(found)].sort((a, b) => a - b).flatMap((at) => sources[at] ?? []);
}

export function headingsOf({ title, block }: Source): string[] {
  return [title, block.context].filter((text) => typeof text === 'string');
}
