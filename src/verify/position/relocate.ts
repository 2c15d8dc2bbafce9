import type { Cause } from '../../model/report.ts';
import type { Location } from '../../sources/body.ts';
import type { Source } from '../../sources/open.ts';
import type { CitationTarget } from '../../sources/target.ts';
import { quoteSearch } from '../../text/quote-search.ts';
import { headingsOf, shortlist } from '../sources/shortlist.ts';
import { causeOfMove } from './causes.ts';

/** Sources with the cited title are searched first, unless the title is so common that it tells nothing. */
const NAMESAKES = 12;

export type Relocation =
  | { position: 'moved' | 'altered'; source: Source; location: Location; cause: Cause }
  | { position: 'missing'; cause?: Cause };

/** Searches for a quote that is not in its place: word for word in every source, and only then approximately. */
export function relocate(quote: string, target: CitationTarget, sources: readonly Source[]): Relocation {
  const cited = sources.filter((source) => source.index === target.index && source.kind === target.kind);
  const near = (source: Source): number =>
    source.body?.unit === target.unit && Number.isFinite(target.range.start)
      ? Math.trunc(target.range.start)
      : 0;

  const movedTo = (candidates: readonly Source[]): Relocation | undefined => {
    for (const source of candidates) {
      const location = source.body?.find(quote, near(source));
      if (location)
        return { position: 'moved', source, location, cause: causeOfMove(target, source, location) };
    }
    return undefined;
  };
  const inCited = movedTo(cited);
  if (inCited) return inCited;
  const namesakes = sources
    .filter((source) => target.title && source.title === target.title)
    .slice(0, NAMESAKES);
  const ordered = [...new Set([...cited, ...namesakes, ...shortlist(quote, sources)])];
  const inOther = movedTo(ordered.slice(cited.length));
  if (inOther) return inOther;

  for (const source of target.unit === 'char' ? ordered : []) {
    // The API can cut a quote inside a word. But in a new version of a source, "paid" inside "unpaid" is an edit.
    const location = source.replaced ? undefined : source.body?.findSlice?.(quote, near(source));
    if (!location) continue;
    const cause = causeOfMove(target, source, location);
    // If the cited range has another length, the quote has lost a part, such as the sign of "-5". It is then altered,
    // not moved.
    if (cause !== 'wrong-range') return { position: 'moved', source, location, cause };
  }

  const inHeading = (source: Source): boolean =>
    headingsOf(source).some((text) => quoteSearch(text).find(quote));
  if (ordered.some(inHeading)) return { position: 'missing', cause: 'title-quoted' };

  let best: { source: Source; location: Location; errors: number } | undefined;
  for (const source of ordered) {
    const match = source.body?.findClose(quote, near(source));
    if (match && match.errors < (best?.errors ?? Number.POSITIVE_INFINITY)) best = { source, ...match };
  }
  return best ? { position: 'altered', ...best, cause: 'source-edited' } : { position: 'missing' };
}
