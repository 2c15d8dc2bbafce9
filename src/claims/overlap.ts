import { type Alignment, type Indexed, pairOf, substituteFor, weightOf } from './alignment.ts';
import { negatedWords } from './polarity.ts';
import type { Token } from './reading.ts';

/** What the score is made of. `eval/fit.ts` fits one weight for each, in each language. */
export interface Signals {
  /** The share of the claim's words that the evidence has. */
  words: number;
  /** The share of its neighbouring words that are neighbours there too. */
  pairs: number;
  /** The share of each clause that lies in one clause of the evidence, on average. */
  together: number;
  /** The share found of its worst clause. */
  worstClause: number;
  /** How many words are lacking, and how many names, on a log scale. */
  lacking: number;
  lackingNames: number;
  /** Lacking words for which the evidence has another, as a share of the claim. */
  replaced: number;
  /** Clauses that are negated on one side only, by how well they align. */
  negation: number;
  /** 1 when the claim says "only" and the evidence does not. */
  exclusive: number;
  /** 1 when the claim has values, all of them found. */
  values: number;
  /** The lengths of the two, on a log scale. */
  claimLength: number;
  evidenceLength: number;
}

const EXCLUSIVE = /\b(?:only|solely|exclusively|always|entirely)\b/i;

/** The claim's words that the evidence lacks. A Chinese character counts as found only beside its neighbour. */
export function lackingWords(claim: Indexed, evidence: Indexed): Token[] {
  return claim.words.filter((token, index) => {
    if (!evidence.places.has(token.word.id)) return true;
    if (token.weight === 1) return false;
    const [before, after] = [claim.words[index - 1], claim.words[index + 1]];
    if (before?.end !== token.start && after?.start !== token.end) return false;
    return (
      !(before && evidence.pairs.has(pairOf(before, token))) &&
      !(after && evidence.pairs.has(pairOf(token, after)))
    );
  });
}

export function signalsOf(
  claim: Indexed,
  evidence: Indexed,
  alignments: Alignment[],
  lacking: Token[],
): Signals {
  const total = weightOf(claim.words) || 1;
  const lacks = new Set(lacking);
  let [pairs, together, worstClause, negation] = [0, 0, 1, 0];
  for (const [index, token] of claim.words.entries()) {
    const next = claim.words[index + 1];
    if (next && evidence.pairs.has(pairOf(token, next))) pairs++;
  }
  for (const { clause, words, best, share } of alignments) {
    const weight = weightOf(words);
    together += (share * weight) / total;
    if (weight >= 2)
      worstClause = Math.min(worstClause, 1 - weightOf(words.filter((token) => lacks.has(token))) / weight);
    const isDenied = negatedWords(claim, clause).length > 0;
    if (best.every((other) => negatedWords(evidence, other).length > 0 !== isDenied))
      negation += (share * weight) / total;
  }
  return {
    words: 1 - weightOf(lacking) / total,
    pairs: claim.words.length > 1 ? pairs / (claim.words.length - 1) : 1 - lacking.length,
    together,
    worstClause,
    lacking: Math.log1p(weightOf(lacking)),
    lackingNames: Math.log1p(lacking.filter((token) => token.name).length),
    replaced: weightOf(lacking.filter((token) => substituteFor(token, claim, evidence))) / total,
    negation,
    exclusive: Number(EXCLUSIVE.test(claim.text) && !EXCLUSIVE.test(evidence.text.slice(0, 20_000))),
    values: Number(claim.values.some(({ quantity }) => !quantity?.loose)),
    claimLength: Math.log(Math.min(total, 40)),
    evidenceLength: Math.log1p(Math.min(evidence.words.length, 300)),
  };
}
