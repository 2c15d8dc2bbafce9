import { type Alignment, hasWord, type Indexed, substituteFor, weightOf } from './alignment.ts';
import { deniedPart, hasRole, isNegated } from './polarity.ts';
import { type Token, wordsAt } from './reading.ts';

/**
 * Signs of a conflict that fall short of proof. Any of them keeps a claim from being consistent, however many of
 * its words the evidence has.
 */
export function doubtAbout(
  claim: Indexed,
  evidence: Indexed,
  alignments: Alignment[],
  lacking: Token[],
): string | undefined {
  const instead = (ours: Token, theirs: Token): string =>
    `The answer has "${wordsAt(claim, [ours])}" where the cited text has "${wordsAt(evidence, [theirs])}".`;
  for (const alignment of alignments) {
    const { clause, best, share } = alignment;
    const theirs = best[0];
    if (!theirs || share < 0.5) continue;
    if (differsInDenial(alignment, claim, evidence))
      return 'The answer and the cited text differ in what they deny.';
    for (const token of clause.tokens) {
      if (evidence.places.has(token.word.id)) continue;
      const { word, quantity } = token;
      const isOrdinal = quantity?.kind === 'ordinal';
      if (!word.rivals && !isOrdinal) continue;
      const rival = theirs.tokens.find(
        (other) =>
          !claim.places.has(other.word.id) &&
          (isOrdinal ? other.quantity?.kind === 'ordinal' : other.word.rivals === word.rivals),
      );
      if (rival && isNegated(clause) === isNegated(theirs)) return instead(token, rival);
    }
  }
  // In a sentence that is otherwise copied, another name is no paraphrase.
  for (const token of lacking.length <= 3 ? lacking : []) {
    const other =
      token.name && !/^[A-Z]+$/.test(wordsAt(claim, [token]))
        ? substituteFor(token, claim, evidence)
        : undefined;
    if (other?.name && !other.word.key.startsWith(token.word.key.slice(0, 4))) return instead(token, other);
  }
  return undefined;
}

function differsInDenial({ clause, words, best }: Alignment, claim: Indexed, evidence: Indexed): boolean {
  // The longer the claim, the more words meet a denial by chance.
  const enough = Math.min(3, weightOf(claim.words.slice(0, 30)) / 4);
  const denied = deniedPart(claim, clause);
  if (denied.length) {
    // The evidence states what the claim denies, and has no denial of its own.
    const stated = denied.filter((token) => best.some((other) => hasWord(other.tokens, token)));
    const isPlain = best.every(
      ({ sentence }) => !sentence.slice(0, 20).some(isNegated) && !hasRole(sentence, 'exception'),
    );
    return isPlain && weightOf(stated) >= Math.max(enough, weightOf(denied) / 2);
  }
  if (clause.sentence.slice(0, 20).some(isNegated)) return false;
  return best.every((other) => {
    if (hasRole(other.sentence, 'exception')) return false;
    const theirs = deniedPart(evidence, other);
    if (other.tokens.filter(({ word }) => word.role === 'negation').length > 1) return false;
    const shared = words.filter(
      (token) =>
        hasWord(theirs, token) &&
        !hasWord(
          other.tokens.filter((each) => !theirs.includes(each)),
          token,
        ),
    );
    return weightOf(shared) >= enough && weightOf(shared) > 0;
  });
}
