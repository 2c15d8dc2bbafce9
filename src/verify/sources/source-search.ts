import { tokenize } from '../../language/tokens.ts';
import { once } from '../../language/word-lists.ts';
import { CitetrailError } from '../../model/error.ts';
import type { Location } from '../../sources/body.ts';
import type { Source } from '../../sources/open.ts';
import { sentenceSearch } from '../../text/sentence-search.ts';

/** A sentence of a source that may be about a claim. */
interface SourceSentence {
  source: Source;
  text: string;
  locate(): Location | undefined;
}

/** `inLongPdfs` has every page of every PDF read, which takes seconds. */
export type SourceSearch = (
  claim: string,
  options?: { skip?: Source; inLongPdfs?: boolean },
) => SourceSentence[];

const SHORT_PDF_PAGES = 20;

interface SourceText {
  source: Source;
  text: string;
  page?: number;
}

/** Finds sentences that share words with a claim. A source is indexed when it is first searched. */
export function sourceSearch(sources: Source[]): SourceSearch {
  const isLong = ({ body }: Source): boolean => body?.unit === 'page' && body.size > SHORT_PDF_PAGES;
  const inShort = searchIn(sources.filter((source) => !isLong(source)));
  const inLong = sources.filter(isLong).map((source) => ({ source, search: searchIn([source]) }));
  return (claim, { skip, inLongPdfs } = {}) => {
    const { words } = tokenize(claim);
    // Neighbouring Chinese characters stay together, and anything else stands apart.
    const query = words
      .map(({ start, end }, at) => (words[at - 1]?.end === start ? '' : ' ') + claim.slice(start, end))
      .join('');
    const long = inLong.filter(({ source }) => inLongPdfs && source !== skip);
    return [...inShort(query, skip), ...long.flatMap(({ search }) => search(query))];
  };
}

function searchIn(sources: Source[]): (query: string, skip?: Source) => SourceSentence[] {
  const index = once(() => {
    const texts = sources.flatMap(textsOf);
    return { texts, find: sentenceSearch(texts.map(({ text }) => text)) };
  });
  return (query, skip) => {
    const { texts, find } = index();
    return find(query, (part) => texts[part]?.source !== skip).map(({ part, start, end }) => {
      const { source, page, text: whole } = texts[part] as SourceText;
      const text = whole.slice(start, end).trimEnd();
      const locate = (): Location | undefined =>
        page
          ? source.body?.check(text, { start: page, end: page + 1 })?.location
          : source.body?.locate({ start, end: start + text.length });
      return { source, text, locate };
    });
  };
}

function textsOf(source: Source): SourceText[] {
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
