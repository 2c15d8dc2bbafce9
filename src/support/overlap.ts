import { terms } from '../figures/read.ts';
import { clauses } from '../language/clauses.ts';
import { isChinese } from '../language/grammar.ts';
import { recent } from '../language/recent.ts';
import { HAN } from '../text/han.ts';
import { singleSpaced } from '../text/sentences.ts';

export type Terms = ReadonlySet<string>;

export const termsOf = recent((text): Terms => new Set(terms(text)));

/** The share of `wanted` that is among `had`. */
export function shareOf(wanted: Iterable<string>, had: Terms): number {
  let [found, total] = [0, 0];
  for (const term of wanted) {
    total++;
    if (had.has(term)) found++;
  }
  return total ? found / total : 0;
}

/** How many of a claim's words its evidence has. */
export interface Overlap {
  /** The share of them in the premise: the part of the evidence that the reader is given. */
  share: number;
  /** The lowest share, among the claim's clauses, of words that are anywhere in the evidence. */
  leastShare: number;
  /** How many are nowhere in the evidence. */
  missing: number;
}

/** A clause with fewer terms than this only introduces another, and is not counted. */
const CLAUSE_TERMS = 3;

/** The clauses of a sentence that say something by themselves. */
export const fullClauses = (text: string): string[] =>
  clauses(text)
    .map(({ start, end }) => text.slice(start, end))
    .filter((clause) => termsOf(clause).size >= CLAUSE_TERMS);

export function overlapOf(claim: string, inPremise: Terms, inEvidence: Terms): Overlap {
  const terms = [...termsOf(claim)];
  const had = new Set(terms.filter((term) => inPremise.has(term) || inEvidence.has(term)));
  const shares = fullClauses(claim).map((clause) => shareOf(termsOf(clause), had));
  return {
    share: shareOf(terms, inPremise),
    leastShare: Math.min(shareOf(terms, had), ...shares),
    missing: terms.length - had.size,
  };
}

/** About how many tokens the reader makes of a text. */
export const tokenCount = (text: string): number => Math.ceil(text.length * (isChinese(text) ? 0.7 : 0.24));

/** A long Chinese line was wrapped, and goes on with no space. A short one is a line of its own. */
const WRAP = new RegExp(`(?<=[^\\n|]{28}[${HAN}，、]) ?\\r?\\n(?=[${HAN}])`, 'g');

export const oneLine = (text: string): string =>
  singleSpaced(text.includes('\n') ? text.replace(WRAP, '') : text).trim();
