import { hasWord, type Indexed, type Pair, pairOf, shareIn, weightOf } from '../figures/alignment.ts';
import { hasRole, isNegated, negatedWords } from '../figures/polarity.ts';
import { type Clause, type Token, wordsAt } from '../language/tokens.ts';
import { partiesOf } from './parties.ts';

/** One side of a pair, with the words that it denies. */
interface Side {
  reading: Indexed;
  clause: Clause;
  denied: Token[];
}

const SUPPOSES = /^(?:if|when|whenever|whether|where|如果?|若|万一|即使)$/;
const SOME = /^(?:most|some|many|several|few)$/;
const CONDITION =
  /\b(?:if|with|when|provided|subject to|after|once|before|prior|more|longer|later)\b|[经后前时若如]/i;

/** Words that can deny with no negation. */
export const TAKES_AWAY =
  /\b(?:drop|remov|restrict|prevent|preclud|bars?\b|block|rather|instead|discontinu|deprecat|disabl|eliminat|forfeit|lose|reject|declin|free\b|off\b|outside|breach|violat|against)|[免防停禁]|取消|移除|限制|丧失|放弃|违[反约]/;

/** "Allowed" may be said with "may", and "required" with "must". */
export const modalFor = ({ word: { key } }: Token): 'permission' | 'obligation' | undefined =>
  key === 'allow' ? 'permission' : key === 'requir' ? 'obligation' : undefined;

/** One side denies the very word that the other states, and the rest of the two clauses agrees. */
export function flippedNegation({ claim, evidence, ours, theirs, words, around }: Pair): string | undefined {
  if (!isNegated(ours) && !isNegated(theirs)) return undefined;
  const here: Side = { reading: claim, clause: ours, denied: negatedWords(claim, ours) };
  const there: Side = { reading: evidence, clause: theirs, denied: negatedWords(evidence, theirs) };
  if (here.denied.length === there.denied.length) return undefined;
  const [negative, plain] = here.denied.length > there.denied.length ? [here, there] : [there, here];
  const rest = words.filter((token) => !modalFor(token) && !/^(?:之后|after)$/.test(token.word.key));
  if (weightOf(words) < 1.5 || shareIn(rest, around) < (weightOf(rest) >= 4 ? 0.75 : 1)) return undefined;
  if (claim.language === 'zh' && !isAlikeInChinese(claim, rest, theirs, evidence)) return undefined;
  const head = negative.denied.find(
    (each) => !hasWord(plain.denied, each) && isStated(each, negative, plain),
  );
  const isShared = (each: Token): boolean =>
    hasWord(negative.denied, each) ||
    (afterWithout(plain, each) && negative.denied.some((other) => afterWithout(negative, other)));
  if (!head || !plain.denied.every(isShared)) return undefined;
  if (
    isOtherCase(here, there) ||
    hasOtherSubject(here, there) ||
    inheritsNegation(plain.clause) ||
    impliesDenial(plain, negative) ||
    isOneRule(negative, plain, head)
  )
    return undefined;
  return `The ${negative === here ? 'answer denies what the source states' : 'answer states what the source denies'}.`;
}

/** Single characters meet by chance, so Chinese clauses must be alike in both directions, the more so in long texts. */
function isAlikeInChinese(claim: Indexed, words: Token[], theirs: Clause, evidence: Indexed): boolean {
  if (shareIn(theirs.tokens, claim.words.slice(0, 200)) < 0.6) return false;
  return evidence.words.length <= 60 || (shareIn(words, theirs.tokens) >= 0.6 && weightOf(words) >= 3.5);
}

const afterWithout = ({ clause }: Side, head: Token): boolean =>
  clause.tokens.some(({ word, index }) => word.key === 'without' && index < head.index);

function isStated(head: Token, negative: Side, { clause, reading }: Side): boolean {
  const modal = modalFor(head);
  if (modal && hasRole([clause], modal)) return true;
  const next = negative.reading.tokens[head.index + 1];
  const isHalfWord = head.weight < 1 && next?.weight === 0.5 && next.start === head.end;
  return hasWord(clause.tokens, head) && (!isHalfWord || reading.pairs.has(pairOf(head, next)));
}

/** With a second difference, such as another party, bound or value, both clauses can be true. */
function isOtherCase({ clause: ours }: Side, { clause: theirs }: Side): boolean {
  const supposes = ({ tokens }: Clause): boolean => tokens.some(({ word }) => SUPPOSES.test(word.key));
  if (supposes(ours) !== supposes(theirs)) return true;
  // "Most did not" agrees with "a quarter did".
  const isOfSome = ({ tokens }: Clause): boolean => tokens.some(({ word }) => SOME.test(word.key));
  if (isOfSome(ours) !== isOfSome(theirs)) return true;
  // "The gym, but not the pool": what the claim adds is denied in a clause of its own.
  const from = ours.tokens.findIndex(({ word }) => word.role === 'negation');
  const added = ours.tokens
    .slice(Math.max(0, from))
    .filter((token) => token.weight && !hasWord(theirs.tokens, token));
  const isDeniedApart = (other: Clause): boolean =>
    other !== theirs && isNegated(other) && added.some((token) => hasWord(other.tokens, token));
  if (isNegated(ours) && theirs.sentence.slice(0, 20).some(isDeniedApart)) return true;
  // "Under 15 years, none is paid" is the other side of "from 15 years, it is paid".
  const valuesOf = ({ sentence }: Clause): Token[] =>
    sentence.slice(0, 20).flatMap(({ tokens }) => tokens.slice(0, 200).filter(({ quantity }) => quantity));
  const theirValues = valuesOf(theirs);
  const isOtherRange = ({ word, quantity }: Token): boolean =>
    quantity?.bound !== undefined &&
    !theirValues.some((other) => other.word.id === word.id && other.quantity?.bound === quantity.bound);
  if (valuesOf(ours).some(isOtherRange)) return true;
  return ours.tokens.some((token) => {
    const { word, quantity } = token;
    if (quantity) {
      const places = theirs.sentence
        .slice(0, 20)
        .flatMap(({ tokens }) => tokens.filter((other) => other.word.id === word.id));
      const hasOther = theirs.tokens.some((other) => other.quantity?.kind === quantity.kind);
      return (
        (!quantity.loose || hasOther) && !places.some((other) => other.quantity?.bound === quantity.bound)
      );
    }
    if (hasWord(theirs.tokens, token)) return false;
    if (word.dealing) return partiesOf(theirs).some((other) => other.word.id !== word.id);
    return theirs.tokens.some((other) => word.rivals && other.word.rivals === word.rivals);
  });
}

/** "Profit did not rise", against "profit fell, although sales rose". */
function hasOtherSubject({ clause: ours }: Side, { clause: theirs, reading }: Side): boolean {
  const [subject, theirSubject] = [ours, theirs].map(({ tokens }) => tokens.find((token) => token.weight));
  if (subject?.weight !== 1 || !theirSubject || reading.language === 'zh' || hasWord(theirs.tokens, subject))
    return false;
  return (
    !hasWord(ours.tokens, theirSubject) &&
    !theirs.tokens.some(({ word, index }) => word.role === 'negation' && index < theirSubject.index)
  );
}

/** "Drops support" says "does not support" with no word of negation. */
function impliesDenial(plain: Side, negative: Side): boolean {
  const wordIn = ({ reading, clause }: Side): string | undefined =>
    TAKES_AWAY.exec(wordsAt(reading, clause.tokens).toLowerCase())?.[0];
  const word = wordIn(plain);
  return word !== undefined && word !== wordIn(negative);
}

/** "Not X, Y or Z" negates clauses that have no negation of their own. */
function inheritsNegation(clause: Clause): boolean {
  if (hasRole([clause], 'permission') || hasRole([clause], 'obligation')) return false;
  if (/^(?:but|whereas|但是?)$/.test(clause.tokens[0]?.word.key ?? '')) return false;
  return clause.sentence.slice(0, Math.min(20, clause.sentence.indexOf(clause))).some(isNegated);
}

/** "Not without consent" and "only with consent" are one rule. */
function isOneRule(negative: Side, plain: Side, head: Token): boolean {
  const sentenceOf = ({ clause }: Side): Token[] =>
    clause.sentence.slice(0, 20).flatMap(({ tokens }) => tokens.slice(0, 200));
  const limitsOf = (side: Side): Token[] =>
    sentenceOf(side).filter(({ word }) => word.role === 'exception' || word.key === 'without');
  const [limits, plainLimits] = [limitsOf(negative), limitsOf(plain)];
  // "May sublet without consent": here "without" is the denial itself.
  if (negative.denied.length === 1 && afterWithout(negative, head))
    return plainLimits.some(({ word }) => word.key !== 'only');
  if (limits.length !== plainLimits.length || !limits.every((each) => hasWord(plainLimits, each)))
    return true;
  // Each side has words that the other lacks, and the plain side's are a condition.
  const extra = negative.clause.tokens.filter(
    (token) => !modalFor(token) && !plain.reading.places.has(token.word.id),
  );
  return (
    weightOf(extra) >= 1 &&
    CONDITION.test(wordsAt(plain.reading, sentenceOf(plain))) &&
    shareIn(sentenceOf(plain), sentenceOf(negative)) < 1
  );
}
