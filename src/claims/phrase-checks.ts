import {
  type Alignment,
  type Conflict,
  hasWord,
  type Indexed,
  neighbour,
  type Pair,
  shareIn,
  weightOf,
  wordsNear,
} from './alignment.ts';
import { swappedParties } from './parties.ts';
import { isNegated, negatedWords } from './polarity.ts';
import { type Clause, type Token, wordsAt } from './reading.ts';

type Check = (pair: Pair) => string | undefined;

const CHECKS: [Conflict['kind'], Check][] = [
  ['negation', flippedNegation],
  ['negation', flippedPermission],
  ['direction', flippedDirection],
  ['party', swappedParties],
];

/** A conflict counts only if every clause that fits as well has it too. */
export function checkPhrases(
  alignments: Alignment[],
  claim: Indexed,
  evidence: Indexed,
): Conflict | undefined {
  for (const { clause: ours, words, best, share } of alignments) {
    if (share < 0.5 || best.length > 6) continue;
    const pairs = best.map((theirs) => {
      const around = wordsNear(evidence, theirs.tokens[theirs.tokens.length >> 1] as Token, 'sentence');
      return { claim, evidence, ours, theirs, words, around };
    });
    for (const [kind, check] of CHECKS) {
      const reason = pairs[0] && check(pairs[0]);
      if (!reason || !pairs.slice(1).every((pair) => CHECKS.some(([, other]) => other(pair)))) continue;
      return {
        kind,
        reason,
        expected: wordsAt(claim, ours.tokens),
        found: wordsAt(evidence, (best[0] as Clause).tokens),
      };
    }
  }
  return undefined;
}

const hasRole = (clauses: Clause[], role: string): boolean =>
  clauses.slice(0, 20).some(({ tokens }) => tokens.slice(0, 200).some(({ word }) => word.role === role));

const CONDITION =
  /\b(?:if|with|when|provided|subject to|after|once|before|prior|more|longer|later)\b|[经后前时若如]/i;

function flippedNegation({ claim, evidence, ours, theirs, words, around }: Pair): string | undefined {
  const [here, there] = [negatedWords(claim, ours), negatedWords(evidence, theirs)];
  if (here.length === there.length || weightOf(words) < 1.5) return undefined;
  const [negative, plain, heads] = here.length > there.length ? [ours, theirs, here] : [theirs, ours, there];
  const plainReading = plain === ours ? claim : evidence;
  // "Allowed" may be said with "may", and "required" with "must".
  const isModal = ({ word }: Token): boolean => /^(?:allow|requir)$/.test(word.key);
  const rest = words.filter((token) => !isModal(token));
  if (shareIn(rest, around) < (weightOf(rest) >= 5 ? 0.8 : 1)) return undefined;
  const others = negative === ours ? there : here;
  const head = heads.find(
    (each) =>
      !hasWord(others, each) &&
      (hasWord(plain.tokens, each) ||
        (isModal(each) && hasRole([plain], each.word.key === 'allow' ? 'permission' : 'obligation'))),
  );
  if (!head || (others.length && !others.every((each) => hasWord(heads, each)))) return undefined;
  // "Not X, Y or Z" negates clauses that have no negation of their own.
  const opening = plain.sentence[0] as Clause;
  if (
    plain !== opening &&
    plain.sentence.slice(0, Math.min(20, plain.sentence.indexOf(plain))).some((each) => isNegated(each)) &&
    !hasRole([plain], 'permission') &&
    !hasRole([plain], 'obligation')
  )
    return undefined;
  // "Not without consent" and "only with consent" are one rule.
  const limits = (clause: Clause): string =>
    clause.sentence
      .slice(0, 20)
      .flatMap(({ tokens }) =>
        tokens
          .slice(0, 200)
          .filter(({ word }) => word.role === 'exception' || word.key === 'without')
          .map(({ word }) => word.key),
      )
      .join();
  const plainText = wordsAt(
    plainReading,
    plain.sentence.slice(0, 20).flatMap((each) => each.tokens),
  );
  const isBareWithout =
    heads.length === 1 &&
    limits(negative) === 'without' &&
    neighbour(negative === ours ? claim : evidence, head, -1) &&
    negative.tokens.some((each) => each.word.key === 'without' && each.index < head.index);
  if (!isBareWithout && limits(negative) !== limits(plain)) return undefined;
  // A negation under a condition that the other side lacks is another case.
  const negativeReading = negative === ours ? claim : evidence;
  const extra = negative.tokens.filter(
    (token) => token.weight && !isModal(token) && !plainReading.places.has(token.word.id),
  );
  if (
    weightOf(extra) >= 1 &&
    CONDITION.test(plainText) &&
    shareIn(plain.tokens, wordsNear(negativeReading, head, 'sentence')) < 1
  )
    return undefined;
  return `The ${negative === ours ? 'answer denies what the source states' : 'answer states what the source denies'}.`;
}

/** An option that the answer turns into a duty. The reverse understates, and is left to the score. */
function flippedPermission({ claim, evidence, ours, theirs, words }: Pair): string | undefined {
  const duty = ours.tokens.find(({ word }) => word.role === 'obligation' && !word.key.startsWith('需'));
  const option = theirs.tokens.find(({ word }) => word.role === 'permission');
  if (!duty || !option || isNegated(ours) || isNegated(theirs) || hasRole([ours], 'permission'))
    return undefined;
  if (
    hasRole([theirs], 'obligation') ||
    hasRole(theirs.sentence, 'exception') ||
    shareIn(words, theirs.tokens) < 1
  )
    return undefined;
  const [verb, theirVerb] = [neighbour(claim, duty, 1), neighbour(evidence, option, 1)];
  // "May cancel within 14 days" does mean "must cancel within 14 days".
  if (
    !verb ||
    verb.word.id !== theirVerb?.word.id ||
    ours.tokens.some(({ quantity }) => quantity?.bound || quantity?.date)
  )
    return undefined;
  return 'The answer makes a duty of what the source only permits.';
}

function flippedDirection({ claim, evidence, ours, theirs, words, around }: Pair): string | undefined {
  if (isNegated(ours) !== isNegated(theirs)) return undefined;
  for (const token of words) {
    const { rivals, id } = token.word;
    if (!rivals || hasWord(around, token)) continue;
    const rival = theirs.tokens.find(
      ({ word }) => word.rivals === rivals && word.id !== id && !claim.places.has(word.id),
    );
    const rest = words.filter((each) => each !== token);
    if (!rival || shareIn(rest, around) < (weightOf(rest) >= 5 ? 0.8 : 1)) continue;
    // "A before B" is "B after A", and "$100 a month" is "$1,200 a year".
    const moved = (side: number): boolean =>
      rest.some(
        (each) =>
          (each.index - token.index) * side > 0 &&
          theirs.tokens.some(
            (other) => other.word.id === each.word.id && (other.index - rival.index) * side < 0,
          ),
      );
    if (moved(1) && moved(-1)) continue;
    const valuesAgree = ours.tokens.every(
      ({ quantity }) =>
        !quantity ||
        evidence.values.slice(0, 200).some((other) => Object.is(other.quantity?.value, quantity.value)),
    );
    if (valuesAgree)
      return `The answer says "${wordsAt(claim, [token])}" where the source says "${wordsAt(evidence, [rival])}".`;
  }
  return undefined;
}
