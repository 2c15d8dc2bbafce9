import type { Cause } from '../model/report.ts';
import type { Location } from '../sources/body.ts';
import type { Source } from '../sources/open.ts';
import type { Target } from '../sources/target.ts';
import { quoteSearch } from '../text/quote-search.ts';
import { causeOfMove } from './causes.ts';

export type Relocation =
  | { position: 'moved' | 'altered'; source: Source; location: Location; cause: Cause }
  | { position: 'missing'; cause?: Cause };

/** Searches for a quote that is not in its place: word for word in every source, and only then approximately. */
export function relocate(quote: string, target: Target, sources: readonly Source[]): Relocation {
  const isCited = (source: Source): boolean => source.kind === target.kind && source.index === target.index;
  const rank = (source: Source): number =>
    isCited(source) ? 0 : target.title && source.title === target.title ? 1 : 2;
  const ordered = sources.toSorted((a, b) => rank(a) - rank(b));
  const near = (source: Source): number =>
    source.body?.unit === target.unit && Number.isFinite(target.range.start)
      ? Math.trunc(target.range.start)
      : 0;

  for (const source of ordered) {
    const location = source.body?.find(quote, near(source));
    if (location)
      return { position: 'moved', source, location, cause: causeOfMove(target, source, location) };
  }

  const inHeading = ({ title, block }: Source): boolean =>
    [title, block.context].some((text) => typeof text === 'string' && quoteSearch(text).find(quote));
  if (ordered.some(inHeading)) return { position: 'missing', cause: 'title-quoted' };

  let best: { source: Source; location: Location; errors: number } | undefined;
  for (const source of ordered) {
    const match = source.body?.findClose(quote, near(source));
    if (match && match.errors < (best?.errors ?? Number.POSITIVE_INFINITY)) best = { source, ...match };
  }
  return best ? { position: 'altered', ...best, cause: 'source-edited' } : { position: 'missing' };
}
