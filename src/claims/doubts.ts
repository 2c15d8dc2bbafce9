import {
  type Alignment,
  hasWord,
  type Indexed,
  isDirection,
  substituteFor,
  weightOf,
} from '../figures/alignment.ts';
import { deniedPart, hasRole, isNegated, negatedWords } from '../figures/polarity.ts';
import { type Token, wordsAt } from '../language/tokens.ts';
import { modalFor, TAKES_AWAY } from './negation.ts';

const DENIAL = 'The answer and the cited text differ in what they deny.';
/** In content words. */
const SHORT_PASSAGE = 60;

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
  const instead = (ours: Token[], theirs: Token[]): string =>
    `The answer has "${wordsAt(claim, ours)}" where the cited text has "${wordsAt(evidence, theirs)}".`;
  if (deniesAlone(claim, evidence)) return DENIAL;
  // In a long English passage, half of a clause's words meet by chance.
  const isLong = claim.language === 'en' && evidence.words.length > SHORT_PASSAGE;
  for (const alignment of alignments) {
    const { clause, best, share } = alignment;
    const theirs = best[0];
    if (!theirs || share < (isLong ? 0.7 : 0.5)) continue;
    if (differsInDenial(alignment, claim, evidence)) return DENIAL;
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
      if (rival && isNegated(clause) === isNegated(theirs)) return instead([token], [rival]);
    }
  }
  // In a sentence that is otherwise copied, another name is no paraphrase.
  for (const token of lacking.length <= 3 ? lacking : []) {
    const other =
      isName(claim, token) && !token.word.light && !/^[A-Z]+$/.test(wordsAt(claim, [token]))
        ? substituteFor(token, claim, evidence)
        : undefined;
    if (
      other &&
      isName(evidence, other) &&
      !other.word.dealing &&
      !other.word.key.startsWith(token.word.key.slice(0, Math.max(3, Math.min(4, other.word.key.length))))
    )
      return instead([token], [other]);
  }
  // A direction in a word that the lists do not know may be either one.
  const direction = isLong ? undefined : lacking.find(isDirection);
  const unknown = direction && substituteFor(direction, claim, evidence);
  if (direction && unknown && !unknown.word.light) return instead([direction], [unknown]);
  const theirs = replacedCharacters(lacking, claim, evidence);
  return theirs && instead(lacking, theirs);
}

const isName = ({ text }: Indexed, { name, index, start }: Token): boolean =>
  name || (index === 0 && /[A-Z]/.test(text.charAt(start)));

/** A claim with one of these may state the exception to a rule, or the rule for an exception. */
const QUALIFIES =
  /\b(?:if|with|without|when|only|unless|except|until|provided|subject|needs?|requires?|required|must|after|before|within)\b|[经须若如才除]|只有|需要/i;

/** In a short passage, one side denies a word of the other, which denies nothing in any way. */
function deniesAlone(claim: Indexed, evidence: Indexed): boolean {
  if (evidence.words.length > SHORT_PASSAGE || claim.language !== 'en') return false;
  const headsOf = (reading: Indexed): Token[] =>
    reading.clauses.flatMap((each) => negatedWords(reading, each));
  const [ours, theirs] = [claim.clauses.some(isNegated), evidence.clauses.some(isNegated)];
  if (ours === theirs) return false;
  const [negative, plain] = ours ? [claim, evidence] : [evidence, claim];
  if (TAKES_AWAY.test(plain.text) || QUALIFIES.test(plain.text)) return false;
  return headsOf(negative).some(
    (head) =>
      !modalFor(head) && plain.places.has(head.word.id) && negative.places.get(head.word.id)?.length === 1,
  );
}

function differsInDenial({ clause, words, best }: Alignment, claim: Indexed, evidence: Indexed): boolean {
  // The longer the claim, the more words meet a denial by chance.
  const enough = Math.min(3, weightOf(claim.words.slice(0, 30)) / 4);
  const denied = deniedPart(claim, clause);
  if (!denied.length && clause.sentence.slice(0, 20).some(isNegated)) return false;
  return best.slice(0, 6).every((other) => {
    const sentence = other.sentence.length > 20 ? [other] : other.sentence;
    const isLimited =
      hasRole(sentence, 'exception') ||
      other.tokens.filter(({ word }) => word.role === 'negation').length > 1;
    if (isLimited && QUALIFIES.test(claim.text)) return false;
    if (denied.length) {
      // The evidence states what the claim denies, and has no denial of its own.
      const stated = weightOf(denied.filter((token) => hasWord(other.tokens, token)));
      return !sentence.some(isNegated) && stated >= Math.max(enough, weightOf(denied) / 2);
    }
    const theirs = sentence.flatMap((each) => deniedPart(evidence, each));
    if (!theirs.length) return false;
    const isOnlyDenied = ({ word }: Token): boolean => {
      const places =
        evidence.places.get(word.id)?.filter((place) => place.clause.sentence === other.sentence) ?? [];
      return places.length > 0 && places.every((place) => theirs.includes(place));
    };
    return weightOf(words.filter(isOnlyDenied)) >= enough;
  });
}

/** In Chinese, the few characters that a copied sentence has in place of the lacking ones: 上海 for 北京. */
function replacedCharacters(lacking: Token[], claim: Indexed, evidence: Indexed): Token[] | undefined {
  const [first, last] = [lacking[0], lacking.at(-1)];
  if (!first || !last || lacking.length > 4 || last.index - first.index >= lacking.length) return undefined;
  if (lacking.length < 2 || lacking.some((token) => token.weight === 1)) return undefined;
  const [before, after] = [
    claim.tokens.slice(Math.max(0, first.index - 2), first.index),
    claim.tokens.slice(last.index + 1, last.index + 3),
  ];
  if (before.length < 2 || weightOf([...before, ...after]) < 1) return undefined;
  const text = evidence.text.slice(0, 5000);
  const [left, right] = [
    claim.text.slice(before[0]?.start, first.start),
    claim.text.slice(last.end, after.at(-1)?.end ?? last.end + 1),
  ];
  const start = text.indexOf(left) + left.length;
  const end = right ? text.indexOf(right, start) : -1;
  if (start < left.length || end - start < 2 || end - start > 5) return undefined;
  const theirs = evidence.tokens.filter((token) => token.start >= start && token.end <= end);
  return theirs.length && theirs.every((token) => token.weight === 0.5) ? theirs : undefined;
}
