import { tokenize } from '../language/tokens.ts';
import { CitetrailError } from '../model/error.ts';
import type { Location } from '../sources/body.ts';
import type { Source } from '../sources/open.ts';
import { sentenceSearch } from '../text/sentence-search.ts';

/** A sentence of a source that may be about a claim. */
export interface Candidate {
  source: Source;
  text: string;
  locate(): Location | undefined;
}

export type SourceSearch = (claim: string, skip?: Source) => Candidate[];

interface Stretch {
  source: Source;
  text: string;
  page?: number;
}

/** Finds sentences that share words with a claim, in all of every source. Nothing is read until it is first asked. */
export function sourceSearch(sources: Source[]): SourceSearch {
  let index: { stretches: Stretch[]; find: ReturnType<typeof sentenceSearch> } | undefined;
  return (claim, skip) => {
    if (!index) {
      const stretches = sources.flatMap(stretchesOf);
      index = { stretches, find: sentenceSearch(stretches.map(({ text }) => text)) };
    }
    const { stretches, find } = index;
    const { words } = tokenize(claim);
    // Neighbouring Chinese characters stay together, and anything else stands apart.
    const query = words
      .map(({ start, end }, at) => (words[at - 1]?.end === start ? '' : ' ') + claim.slice(start, end))
      .join('');
    return find(query, (part) => stretches[part]?.source !== skip).map(({ part, start, end }) => {
      const { source, page, text: whole } = stretches[part] as Stretch;
      const text = whole.slice(start, end).trimEnd();
      const locate = (): Location | undefined =>
        page
          ? source.body?.check(text, { start: page, end: page + 1 })?.location
          : source.body?.locate({ start, end: start + text.length });
      return { source, text, locate };
    });
  };
}

function stretchesOf(source: Source): Stretch[] {
  const { body } = source;
  if (body?.unit !== 'page') return body ? [{ source, text: body.text() }] : [];
  return Array.from({ length: body.size }, (_, index) => index + 1).flatMap((page) => {
    try {
      return [{ source, page, text: body.read({ start: page, end: page + 1 }) ?? '' }];
    } catch (error) {
      // A damaged page has nothing to compare.
      if (error instanceof CitetrailError) return [];
      throw error;
    }
  });
}
