import {
  type Alignment,
  type Conflict,
  hasWord,
  type Indexed,
  isDirection,
  neighbour,
  type Pair,
  shareIn,
  weightOf,
  wordsNear,
} from '../figures/alignment.ts';
import { hasRole, isNegated } from '../figures/polarity.ts';
import { type Clause, type Token, wordsAt } from '../language/tokens.ts';
import { flippedNegation } from './negation.ts';
import { swappedParties } from './parties.ts';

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
    if (best.length > 6) continue;
    const pairWith = (theirs: Clause): Pair => {
      const around = wordsNear(evidence, theirs.tokens[theirs.tokens.length >> 1] as Token, 'sentence');
      return { claim, evidence, ours, theirs, words, around };
    };
    // The subject may be in one clause and the change in the next: "sales were 500, up 6%".
    const measured = clauseWithValue(ours, evidence);
    const turned = measured && conflictIn(pairWith(measured), [['direction', flippedDirection]]);
    if (turned) return turned;
    if (share < 0.3) continue;
    const conflicts = best.map((theirs) => conflictIn(pairWith(theirs), CHECKS));
    if (conflicts.length && conflicts.every(Boolean)) return conflicts[0];
    // One clause of the claim may join two of the evidence, and drop the denial of the second.
    const [only, ...more] = best;
    const next =
      only && !more.length && !isNegated(only) ? only.sentence[only.sentence.indexOf(only) + 1] : undefined;
    if (
      !only ||
      !next ||
      !isNegated(next) ||
      isNegated(ours) ||
      shareIn(next.tokens, words) < 1 ||
      shareIn(next.tokens, only.tokens) > 0.5
    )
      continue;
    const conflict = conflictIn(pairWith(next), CHECKS.slice(0, 1));
    if (conflict) return conflict;
  }
  return undefined;
}

/** The one clause of the evidence that has the percentage by which a clause says that something changed. */
function clauseWithValue({ tokens }: Clause, evidence: Indexed): Clause | undefined {
  const value = tokens.find(({ quantity }) => quantity?.kind === 'percent');
  const places = value && tokens.some(isDirection) ? evidence.places.get(value.word.id) : undefined;
  return places?.length === 1 ? places[0]?.clause : undefined;
}

function conflictIn(pair: Pair, checks: typeof CHECKS): Conflict | undefined {
  const { claim, evidence, ours, theirs } = pair;
  for (const [kind, check] of checks) {
    const reason = check(pair);
    if (reason)
      return { kind, reason, expected: wordsAt(claim, ours.tokens), found: wordsAt(evidence, theirs.tokens) };
  }
  return undefined;
}

/** An option that the answer turns into a duty, or a duty into an option. */
function flippedPermission({ claim, evidence, ours, theirs, words, around }: Pair): string | undefined {
  const [modal, theirModal] = [onlyModal(ours), onlyModal(theirs)];
  if (
    !modal ||
    !theirModal ||
    modal.word.role === theirModal.word.role ||
    isNegated(ours) ||
    isNegated(theirs)
  )
    return undefined;
  if (hasRole(theirs.sentence, 'exception') || shareIn(words, theirs.tokens) < 1 || ours.sentence.length > 3)
    return undefined;
  const verb = neighbour(claim, modal, 1);
  if (!verb || verb.word.id !== neighbour(evidence, theirModal, 1)?.word.id) return undefined;
  if (modal.word.role === 'permission') {
    // "Fees may apply" is fair for "fees shall apply if you are late", so nothing may be left out.
    const isWhole = /^(?:may|可以?|有权)$/.test(modal.word.key) && shareIn(around, words) === 1;
    return isWhole ? 'The answer makes an option of what the source requires.' : undefined;
  }
  if (modal.word.key.startsWith('需') || (claim.language === 'zh' && shareIn(theirs.tokens, words) < 0.75))
    return undefined;
  // "May cancel within 14 days" does mean "must cancel within 14 days".
  if (ours.tokens.some(({ quantity }) => quantity?.bound || quantity?.date)) return undefined;
  return 'The answer makes a duty of what the source only permits.';
}

/** A clause's word for "may" or "must", unless it has both. */
function onlyModal({ tokens }: Clause): Token | undefined {
  const modals = tokens.filter(({ word }) => word.role === 'permission' || word.role === 'obligation');
  return modals.every(({ word }) => word.role === modals[0]?.word.role) ? modals[0] : undefined;
}

function flippedDirection({ claim, evidence, ours, theirs, words, around }: Pair): string | undefined {
  for (const token of words) {
    const { rivals } = token.word;
    if (!rivals || hasWord(theirs.tokens, token) || isNegated(ours) !== isNegated(theirs)) continue;
    const rival = theirs.tokens.find((other) => other.word.rivals === rivals && !hasWord(words, other));
    const rest = words.filter((each) => each !== token);
    if (!rival || shareIn(rest, around) < (weightOf(rest) >= 5 ? 0.8 : 1)) continue;
    const values = ours.tokens.filter(({ quantity }) => quantity && !quantity.loose);
    // "$100 a month" is "$1,200 a year".
    const isThere = (value: Token): boolean =>
      theirs.sentence.slice(0, 20).some(({ tokens }) => hasWord(tokens, value));
    if (
      !values.every(isThere) ||
      (values.length &&
        theirs.tokens.some((other) => other.quantity && !other.quantity.loose) &&
        !values.some((value) => hasWord(theirs.tokens, value)))
    )
      continue;
    if (
      !values.some((value) => hasWord(theirs.tokens, value)) &&
      (shareIn(rest, theirs.tokens) < 0.6 || shareIn(theirs.tokens, words) < 0.4 || weightOf(rest) < 1)
    )
      continue;
    // "A before B" is "B after A".
    const moved = (side: number): boolean =>
      rest.some((each) => {
        const places = theirs.tokens.filter((other) => other.word.id === each.word.id);
        return (
          (each.index - token.index) * side > 0 &&
          places.length > 0 &&
          places.every((other) => (other.index - rival.index) * side < 0)
        );
      });
    if (moved(1) && moved(-1)) continue;
    return `The answer says "${wordsAt(claim, [token])}" where the source says "${wordsAt(evidence, [rival])}".`;
  }
  return undefined;
}
