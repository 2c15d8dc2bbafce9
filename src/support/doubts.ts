import { read } from '../figures/read.ts';
import { clauses } from '../language/clauses.ts';
import { has, withGrammar } from '../language/grammar.ts';
import type { Grammar } from '../language/grammar-type.ts';
import type { Token } from '../language/tokens.ts';
import { type Phrase, phrase } from '../model/messages/phrase.ts';
import type { Conflict } from './claim.ts';
import { shareOf, termsOf } from './overlap.ts';

/**
 * A difference in wording that suggests that a claim misstates its passage. Only if the reader agrees is it a
 * conflict.
 */
export interface Doubt {
  reason: Phrase;
  /** Absent for a difference that makes a claim weak, but not false. */
  conflict?: Conflict;
}

/** A clause of the claim, and the clause of the source that it follows closely. */
interface ClausePair {
  ours: string;
  theirs: string;
  /** The whole sentence of `theirs`. */
  sentence: string;
}

/**
 * The share of a claim's words that a source's clause must have to be on the same subject (RELATED), or a near copy
 * (CLOSE).
 */
const RELATED = 0.4;
const CLOSE = 0.66;

const clausesOf = (text: string): string[] =>
  clauses(text).map(({ start, end }) => text.slice(start, end).trim());

/** Compares a claim with the source's sentence that is closest to it. */
export function doubtAbout(claim: string, sentence: string): Doubt | undefined {
  const candidates = clausesOf(sentence).map((text) => ({ text, terms: termsOf(text) }));
  for (const ours of clausesOf(claim)) {
    const terms = termsOf(ours);
    const [best] = candidates
      .map(({ text, terms: theirs }) => ({ text, share: shareOf(terms, theirs) }))
      .sort((a, b) => b.share - a.share);
    if (!best || best.share < RELATED) continue;
    const match = { ours, theirs: best.text, sentence };
    const isClose = best.share >= CLOSE && shareOf(termsOf(best.text), terms) >= RELATED;
    const doubt =
      (isClose && (flippedNegation(match) ?? oppositeWord(match) ?? swappedParties(match))) ||
      changedForce(match);
    if (doubt) return doubt;
  }
  return undefined;
}

const conflictOf = (kind: Conflict['kind'], { ours, theirs }: ClausePair, reason: Phrase): Doubt => ({
  reason,
  conflict: { kind, expected: ours, found: theirs },
});

function isDenial(clause: string): boolean {
  const { text, negation } = withGrammar(clause);
  return (text.match(negation)?.length ?? 0) % 2 === 1;
}

function flippedNegation(match: ClausePair): Doubt | undefined {
  const { ours, theirs, sentence } = match;
  // "Not without consent" and "only with consent" mean the same, so a condition can account for the negation.
  if (
    isDenial(ours) === isDenial(theirs) ||
    (isDenial(ours) ? has('negation', sentence) : has('condition', ours) || has('condition', theirs))
  )
    return undefined;
  return conflictOf('negation', match, phrase(isDenial(ours) ? 'support.denies' : 'support.affirms'));
}

const wordsOf = (text: string): Token[] => read(text).words;
const lacks = (tokens: Token[], { word }: Token): boolean =>
  tokens.every((each) => each.word.key !== word.key);
const otherWordReason = (ours: string, theirs: string): Phrase =>
  phrase('support.other-word', { ours, theirs });

function oppositeWord(match: ClausePair): Doubt | undefined {
  if (isDenial(match.ours) !== isDenial(match.theirs)) return undefined;
  // "One year" and "12 months" are figures, not opposites.
  const [ours, theirs] = [wordsOf(match.ours), wordsOf(match.theirs)];
  for (const token of ours.filter((each) => each.word.rivals && lacks(theirs, each))) {
    const rival = theirs.find((each) => each.word.rivals === token.word.rivals && lacks(ours, each));
    if (rival)
      return conflictOf(
        'direction',
        match,
        otherWordReason(match.ours.slice(token.start, token.end), match.theirs.slice(rival.start, rival.end)),
      );
  }
  return undefined;
}

/** The words that may name a party: a role such as "buyer", or anything with a capital. */
const partiesIn = (text: string): { key: string; dealing: Token['word']['dealing']; written: string }[] =>
  wordsOf(text)
    .filter(({ word, start }) => word.dealing || text.charAt(start) !== text.charAt(start).toLowerCase())
    .map(({ word: { key, dealing }, start, end }) => ({ key, dealing, written: text.slice(start, end) }));

function swappedParties(match: ClausePair): Doubt | undefined {
  const [ours, theirs] = [partiesIn(match.ours), partiesIn(match.theirs)];
  const [actor, theirActor] = [ours[0], theirs[0]];
  if (!actor || !theirActor) return undefined;
  if (actor.key === theirActor.key && ours.length < 2) return undefined;
  const isOpposite = actor.dealing !== undefined && actor.dealing === theirActor.dealing;
  const haveChangedPlaces =
    theirs.some(({ key }) => key === actor.key) && ours.some(({ key }) => key === theirActor.key);
  const isSameActor = actor.key === theirActor.key;
  // "A paid B" means "B was paid by A", so the order of the parties is read together with the passive.
  const isSwapped =
    has('passive', match.ours) === has('passive', match.theirs)
      ? !isSameActor && (isOpposite || haveChangedPlaces)
      : isSameActor &&
        ours.length > 1 &&
        ours.at(-1)?.key === theirs.at(-1)?.key &&
        shareOf(termsOf(match.theirs), termsOf(match.ours)) === 1;
  return isSwapped
    ? conflictOf('party', match, phrase('support.other-party', { party: actor.written }))
    : undefined;
}

type Force = keyof Grammar['force'];

/** For the force of a source's rule, the forces that misstate it. "May" for "must" is logically true, but misleads. */
const MISSTATED: Record<Force, Force[]> = {
  permitted: ['required'],
  advised: ['required', 'forbidden'],
  required: ['permitted'],
  forbidden: ['advised'],
};

const FORCES = Object.keys(MISSTATED) as Force[];

function forceOf(clause: string): { force: Force; word: string } | undefined {
  const grammar = withGrammar(clause);
  const [force, another] = FORCES.filter((each) => grammar.force[each].test(grammar.text));
  const match = force && !another && grammar.force[force].exec(grammar.text);
  return match ? { force, word: clause.slice(match.index, match.index + match[0].length) } : undefined;
}

function changedForce({ ours, theirs }: ClausePair): Doubt | undefined {
  const stated = forceOf(ours);
  const source = stated && forceOf(theirs);
  if (!stated || !source || !MISSTATED[source.force].includes(stated.force)) return undefined;
  // The two must be about the same verb: "you can get a refund" is a fair reading of "the seller shall refund".
  const [act, theirAct] = [
    ours.slice(ours.indexOf(stated.word)),
    theirs.slice(theirs.indexOf(source.word)),
  ].map((text) => wordsOf(text)[0]?.word.key);
  return act === theirAct || stated.force === 'advised' || source.force === 'advised'
    ? { reason: otherWordReason(stated.word, source.word) }
    : undefined;
}
