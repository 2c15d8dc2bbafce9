import { FRAMING_WORDS as ENGLISH } from '../../language/en/search.ts';
import { english } from '../../language/en/words.ts';
import { groupsOf, wordsOf } from '../../language/word-lists.ts';
import { FRAMING_WORDS as CHINESE } from '../../language/zh/search.ts';
import { chinese } from '../../language/zh/words.ts';
import type { FullText } from '../../search/full-text.ts';
import { queryTerms } from '../../search/terms.ts';
import type { QuotableUnit } from './units.ts';

/** A term elsewhere in the unit's paragraph, or in its source's title, counts for less than one in it. */
const NEARBY = 0.6;
const FRAMING = new Set(wordsOf(`${ENGLISH} ${CHINESE}`));
const FRAMING_WEIGHT = 0.1;

/** Synonyms, since Claude would think of these by itself and a word search would not. */
const SYNONYMS = new Map(
  groupsOf(`${english.synonyms}\n${chinese.synonyms}`)
    .map(wordsOf)
    .flatMap((group) => group.map((word) => [word, group])),
);

function withSynonyms(term: string): string[] {
  const forms = [term, term.replace(/[sd]$/, ''), term.replace(/(?:e[sd]|ing)$/, '')];
  return [term, ...(forms.map((form) => SYNONYMS.get(form)).find(Boolean) ?? [])];
}

/** The share of the query in each unit that has any of it. Rare terms weigh more, and one that is in no unit most. */
export function queryShares(
  query: string,
  units: readonly QuotableUnit[],
  index: FullText,
): Map<number, number> {
  const found = queryTerms(query).map((term) => ({
    term,
    ids: new Set(withSynonyms(term).flatMap((word) => index.holders(word, 'text'))),
    titled: index.holders(term, 'context'),
  }));
  const known = found.flatMap(({ term, ids }) => (ids.size || FRAMING.has(term) ? term : [])).join(' ');
  const terms = found.map(({ term, ids, titled }) => {
    // A pair of Chinese characters that straddles two words is in no unit, and means nothing.
    const straddles =
      !ids.size && /^\p{sc=Han}{2}$/u.test(term) && [...term].some((each) => known.includes(each));
    const rarity = Math.log(1 + (units.length + 1) / (ids.size || titled.length || 0.8));
    const paragraphs = new Set([...ids, ...titled].map((id) => units[id]?.paragraph));
    return { ids, paragraphs, weight: rarity * (FRAMING.has(term) || straddles ? FRAMING_WEIGHT : 1) };
  });
  const total = terms.reduce((sum, { weight }) => sum + weight, 0);
  const shareIn = (id: number): number =>
    terms.reduce((sum, { ids, paragraphs, weight }) => {
      if (ids.has(id)) return sum + weight / total;
      return paragraphs.has(units[id]?.paragraph) ? sum + (NEARBY * weight) / total : sum;
    }, 0);
  return new Map([...new Set(terms.flatMap(({ ids }) => [...ids]))].map((id) => [id, shareIn(id)]));
}
