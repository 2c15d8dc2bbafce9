import { hasWord, type Pair, shareIn, weightOf } from '../figures/alignment.ts';
import { isNegated } from '../figures/polarity.ts';
import { type Clause, type Reading, type Token, wordsAt } from '../language/tokens.ts';

/** After these, a party receives rather than acts. */
const RECEIVES = /^(?:to|from|for|of|with|against|on|upon|向|给|对|与|和|经|未经)$/;
const RECEIPT = /^(?:receiv|收到)$/;
const ACTS = /^(?:by|由|被)$/;
const BE = /^(?:is|are|was|were|be|been|being|gets?)$/;

function wordBefore({ tokens }: Reading, token: Token): string {
  const key = tokens[token.index - 1]?.word.key ?? '';
  return /^(?:the|a|an|its|their)$/.test(key) ? (tokens[token.index - 2]?.word.key ?? '') : key;
}

/** The clause that gives another its subject: "the seller ships" in "the seller ships and bears the cost". */
function leaderOf(clause: Clause): Clause {
  const { tokens, sentence } = clause;
  const [joiner, next] = tokens;
  const goesOn =
    /^(?:and|并且?)$/.test(joiner?.word.key ?? '') &&
    next?.word.role !== 'filler' &&
    !tokens.some(({ word }) => word.dealing);
  return (goesOn && sentence[sentence.indexOf(clause) - 1]) || clause;
}

export const partiesOf = (clause: Clause): Token[] =>
  leaderOf(clause).tokens.filter(({ word }) => word.dealing);

/** The party that acts in a clause, if the wording tells. */
function actorOf(reading: Reading, { tokens }: Clause): Token | undefined {
  const parties = tokens.filter(({ word }) => word.dealing);
  const named = parties.find((token) => ACTS.test(wordBefore(reading, token)));
  const first = parties[0];
  if (named || !first) return named;
  if (
    RECEIVES.test(wordBefore(reading, first)) ||
    /^(?:['’]s|s['’]|的)/.test(reading.text.slice(first.end, first.end + 2))
  )
    return undefined;
  const verb = tokens.find((token) => token.index > first.index && token.weight);
  const isPassive =
    verb &&
    BE.test(wordBefore(reading, verb)) &&
    /(?:ed|id|en|nt|ld)$/.test(wordsAt(reading, [verb])) &&
    !/^(?:allow|requir)$/.test(verb.word.key);
  const opens = !tokens.some((token) => token.index < first.index && token.weight === 1);
  return verb && opens && !isPassive ? first : undefined;
}

const modalOf = ({ tokens }: Clause): string | undefined =>
  tokens.find(({ word }) => word.role === 'permission' || word.role === 'obligation')?.word.role;

/** The same act, by the other side. */
export function swappedParties(pair: Pair): string | undefined {
  const { claim, evidence, ours, theirs, words, around } = pair;
  const isKnown = (token: Token): boolean => token.name || token.word.dealing !== undefined;
  if (!(words.some(isKnown) || theirs.tokens.some(isKnown)) || isNegated(ours) !== isNegated(theirs))
    return undefined;
  const [actor, theirActor] = [actorOf(claim, ours), actorOf(evidence, leaderOf(theirs))];
  if (!actor || !theirActor) return swappedNames(pair);
  if (actor.word.id === theirActor.word.id) return undefined;
  // 乙方 may well be the 承租人, unless the passage names both.
  if (actor.word.dealing !== theirActor.word.dealing && !hasWord(theirs.tokens, actor)) return undefined;
  const act = words.filter(({ word }) => !word.dealing);
  // One side receives what the other gives.
  const receipts = ({ tokens }: Clause): number =>
    tokens.filter(
      ({ word }, at) => RECEIPT.test(word.key) || (word.key === 'entitled' && !tokens[at + 2]?.weight),
    ).length;
  if (receipts(ours) !== receipts(theirs)) return undefined;
  const [modal, theirModal] = [modalOf(ours), modalOf(theirs)];
  if (modal && theirModal && modal !== theirModal) return undefined;
  if (
    weightOf(act) < 1 ||
    shareIn(act, around) < (weightOf(act) >= 5 ? 0.8 : 1) ||
    !hasWord(theirs.tokens, act[0] as Token)
  )
    return undefined;
  // "The landlord and the tenant shall..."
  const opening = theirs.sentence[theirs.sentence.indexOf(theirs) - 1]?.tokens.at(-1);
  if (
    opening?.word.id === actor.word.id ||
    /^[和与及或、]/.test(evidence.text.charAt(theirActor.end)) ||
    /^[和与及或、]/.test(claim.text.charAt(actor.end))
  )
    return undefined;
  return `The answer has "${wordsAt(claim, [actor])}" do what the source gives to "${wordsAt(evidence, [theirActor])}".`;
}

/** Between these, order does not matter. */
const MUTUAL =
  /\b(?:with|and|or|married|marry|met|meets?|joined|borders?|equals?|resembles?|played|dated|is|was|are|were|near)\b/;

/** "Acme acquired Beta" for "Beta acquired Acme": two names change places around the same words. */
function swappedNames({ claim, evidence, ours, theirs, words }: Pair): string | undefined {
  // A contract's "Company" is a name too, though an answer may write "company".
  const isName = ({ start, weight, word }: Token): boolean =>
    weight === 1 &&
    (/[A-Z]/.test(claim.text.charAt(start)) ||
      theirs.tokens.some((each) => each.name && each.word.id === word.id));
  const first = words[0];
  const verb = words.findIndex((token) => !isName(token));
  const second = verb < 0 ? undefined : words.slice(verb).find(isName);
  if (!first || !second || !isName(first) || shareIn(words, theirs.tokens) < 1) return undefined;
  const between = ours.tokens.filter(
    (token) => token.index > first.index && token.index < second.index && !isName(token),
  );
  const [from, to] = [second, first].map((name) =>
    theirs.tokens.filter(({ word }) => word.id === name.word.id),
  );
  if (from?.length !== 1 || to?.length !== 1 || (from[0] as Token).index > (to[0] as Token).index)
    return undefined;
  const theirBetween = theirs.tokens.filter(
    (token) => token.index > (from[0] as Token).index && token.index < (to[0] as Token).index && !token.name,
  );
  const keys = (tokens: Token[]): string =>
    tokens
      .map(({ word }) => (word.role === 'obligation' || word.role === 'permission' ? word.role : word.key))
      .join();
  if (
    keys(between) !== keys(theirBetween) ||
    MUTUAL.test(wordsAt(claim, between).replace(/\b(?:is|was|are|were) (?=\w+ by)/, ''))
  )
    return undefined;
  return `"${wordsAt(claim, [first])}" and "${wordsAt(claim, [second])}" have changed places, against "${wordsAt(evidence, theirs.tokens)}".`;
}
