import {
  type Alignment,
  hasWord,
  type Indexed,
  pairOf,
  shareIn,
  substituteFor,
  weightOf,
} from '../figures/alignment.ts';
import { isNegated, negatedWords } from '../figures/polarity.ts';
import type { Token } from '../language/tokens.ts';

/** What the score is made of. `eval/fit.ts` fits one weight for each, in each language. Counts are logarithms. */
export interface Signals {
  /** The share of the claim's words that the evidence has: anywhere, in the aligned clause, and in its sentence. */
  words: number;
  inClause: number;
  inSentence: number;
  /** The last of those again, for long claims, whose words may be scattered over a page by chance. */
  inSentenceLong: number;
  /** The share of the aligned clauses' words that the claim has. */
  returned: number;
  /** The longest run of words in the same order on both sides, and the longest run that is lacking. */
  sharedRun: number;
  lackingRun: number;
  /** Lacking words, other than general ones, and those with another word in their place. Short claims count more. */
  lackingKey: number;
  replaced: number;
  /** 1 when the last word is lacking, which is where a sentence tends to make its point. The same for short claims. */
  lackingEnd: number;
  lackingShortEnd: number;
  /** 1 when a name other than the subject is lacking. */
  lackingName: number;
  /** The share of the claim that only it denies, and the share with a word that only the evidence denies. */
  denied: number;
  deniedThere: number;
  /** The claim has values, which say more of a short claim. With one absent, it is weak whatever its score. */
  values: number;
  claimLength: number;
  /** How far the evidence is longer than a sentence or two. */
  evidenceLength: number;
}

/** A claim of this many words, or fewer, has none to spare. */
const SHORT = 4;

export function signalsOf(
  claim: Indexed,
  evidence: Indexed,
  alignments: Alignment[],
  lacking: Token[],
): Signals {
  const total = weightOf(claim.words) || 1;
  const shortness = Math.min(1, SHORT / total);
  let [inClause, inSentence, returned, denied, deniedThere] = [0, 0, 0, 0, 0];
  for (const { clause, words, best, share } of alignments) {
    const theirs = best[0];
    if (!theirs) continue;
    const part = weightOf(words) / total;
    const sentence = theirs.sentence.length > 30 ? [theirs] : theirs.sentence;
    const isNear = (token: Token): boolean =>
      sentence.some(({ tokens }) => tokens.length < 200 && hasWord(tokens, token));
    inClause += share * part;
    inSentence += share === 1 ? part : weightOf(words.filter(isNear)) / total;
    returned += shareIn(theirs.tokens, claim.words.length > 100 ? words : claim.words) * part;
    if (negatedWords(claim, clause).length) denied += sentence.some(isNegated) ? 0 : part;
    else if (
      sentence.some((each) => negatedWords(evidence, each).some(({ word }) => claim.places.has(word.id)))
    )
      deniedThere += part;
  }
  const key = lacking.filter(({ word }) => !word.light);
  const lackingEnd = Number(lacking.length > 0 && lacking.at(-1) === claim.words.at(-1));
  const [sharedRun, lackingRun] = longestRuns(claim, evidence, lacking);
  return {
    words: 1 - weightOf(lacking) / total,
    inClause,
    inSentence,
    inSentenceLong: (inSentence - 0.5) * (1 - shortness),
    returned,
    sharedRun: Math.log1p(sharedRun),
    lackingRun: Math.log1p(lackingRun),
    lackingKey: Math.min(2, weightOf(key)) * shortness,
    replaced: key.some((token) => substituteFor(token, claim, evidence)) ? shortness : 0,
    lackingEnd,
    lackingShortEnd: lackingEnd * shortness,
    lackingName: Number(lacking.some((token) => token.name && token.index > 3)),
    denied,
    deniedThere,
    values: Number(claim.values.some(({ quantity }) => !quantity?.loose)) * shortness,
    claimLength: Math.log(Math.min(total, 40)),
    evidenceLength: Math.max(0, Math.log(Math.min(evidence.words.length, 300) / 40)),
  };
}

function longestRuns({ words }: Indexed, evidence: Indexed, lacking: Token[]): [number, number] {
  let [shared, mostShared, lacked, mostLacked, next] = [0, 0, 0, 0, 0];
  let last: Token | undefined;
  for (const token of words) {
    shared = last && evidence.pairs.has(pairOf(last, token)) ? shared + 1 : 0;
    lacked = token === lacking[next] ? lacked + token.weight : 0;
    if (lacked) next++;
    mostShared = Math.max(mostShared, shared);
    mostLacked = Math.max(mostLacked, lacked);
    last = token;
  }
  return [mostShared, mostLacked];
}
