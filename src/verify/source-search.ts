import { likelySentences } from '../claims/search.ts';
import { CitetrailError } from '../model/error.ts';
import type { Location } from '../sources/body.ts';
import type { Source } from '../sources/open.ts';
import type { Verdict } from './verdict.ts';

/** A sentence of a source that may be about a claim. */
export interface Candidate {
  source: Source;
  text: string;
  locate(): Location | undefined;
}

/** Gives undefined once its budget is spent. */
export type SourceSearch = (probes: string[], skip?: Source) => Candidate[] | undefined;

/** A longer PDF is searched only on the pages that the answer cites, which have been read already. */
const SHORT_PDF_PAGES = 20;
/** The characters that one search may scan over all claims, with each piece of text counted as at least 1,000. */
const BUDGET = 200_000_000;

interface Stretch {
  source: Source;
  text: string;
  page?: number;
}

export function sourceSearch(sources: Source[], verdicts: Verdict[]): SourceSearch {
  const stretches = new Map<Source, Stretch[]>();
  let budget = BUDGET;
  return (probes, skip) => {
    if (budget < 0) return undefined;
    const found: Candidate[] = [];
    for (const source of sources) {
      const { body } = source;
      if (!body || source === skip || !probes.length) continue;
      if (!stretches.has(source)) stretches.set(source, stretchesOf(source, verdicts));
      for (const { text, page } of stretches.get(source) ?? []) {
        budget -= Math.max(text.length, 1000);
        for (const span of likelySentences(text, probes)) {
          const sentence = text.slice(span.start, span.end);
          const locate = (): Location | undefined =>
            page
              ? body.check(sentence, { start: page, end: page + 1 })?.location
              : body.locate({ start: span.start, end: span.start + sentence.trimEnd().length });
          found.push({ source, text: sentence, locate });
        }
      }
    }
    return found;
  };
}

function stretchesOf(source: Source, verdicts: Verdict[]): Stretch[] {
  const { body } = source;
  if (body?.unit !== 'page') return [{ source, text: body?.text() ?? '' }];
  const pages =
    body.size <= SHORT_PDF_PAGES
      ? Array.from({ length: body.size }, (_, index) => index + 1)
      : verdicts.flatMap(({ at }) =>
          at?.source === source ? [at.location.range.start, at.location.range.end - 1] : [],
        );
  return [...new Set(pages)].flatMap((page) => {
    try {
      return [{ source, page, text: body.read({ start: page, end: page + 1 }) ?? '' }];
    } catch (error) {
      // A damaged page has nothing to suggest.
      if (error instanceof CitetrailError) return [];
      throw error;
    }
  });
}
