import { type Reading, type Token, wordsAt } from '../language/tokens.ts';
import { type Conflict, type Indexed, shareIn, substituteFor } from './alignment.ts';
import { compare, inSameRole, onlyOfItsKind, quantityOf, roleOf } from './value-roles.ts';
import { flippedBound, swapped } from './value-swaps.ts';

export interface ValueCheck {
  conflict?: Conflict;
  /** The evidence's side of the conflict. */
  rival?: Token;
  /** The claim's values that the evidence does not show. */
  absent: Token[];
}

/** Past this many values on a side, only equal ones and the first ones are compared. */
const COMPARED = 100;

function matchesOf(stated: Token, evidence: Indexed): Token[] {
  const { values, places } = evidence;
  const agrees = (source: Token): boolean => {
    const agreement = source.quantity && compare(stated, source);
    return agreement === 'same' || agreement === 'follows';
  };
  if (values.length <= COMPARED) return values.filter(agrees);
  return (places.get(stated.word.id) ?? values.slice(0, COMPARED)).filter(agrees);
}

/** A date may be given in pieces: the year in one place, and the day in another. */
function isInPieces(stated: Token, sources: Token[]): boolean {
  const { year, month, day } = quantityOf(stated).date ?? {};
  const dates = year && month ? sources.flatMap((source) => quantityOf(source).date ?? []) : [];
  return (
    dates.some((each) => each.year === year) &&
    dates.some((each) => !each.year && each.month === month && (!day || each.day === day))
  );
}

/** Finds each value of a claim in the evidence, or another value in its role. */
export function checkValues(claim: Indexed, evidence: Indexed): ValueCheck {
  const stated = claim.values.filter(
    ({ quantity }) => !quantity?.loose || quantity.unit || quantity.kind === 'ordinal',
  );
  if (!stated.length) return { absent: [] };
  const sources = evidence.values.slice(0, COMPARED);
  const matches = stated.map((token) => matchesOf(token, evidence));
  const unmatched = stated.filter((token, index) => !matches[index]?.length && !isInPieces(token, sources));
  // "First" may conflict with "second", but is too often a figure of speech to be missed.
  const absent = unmatched.filter(({ quantity }) => !quantity?.loose || quantity.unit);
  const free = sources.filter((source) => !matches.slice(0, COMPARED).some((same) => same.includes(source)));
  const sameLanguage = claim.language === evidence.language;

  for (const [index, token] of stated.slice(0, COMPARED).entries()) {
    const same = matches[index] as Token[];
    let rival: Token | undefined;
    if (same.length) {
      if (sameLanguage)
        rival = flippedBound(token, same, claim, evidence) ?? swapped(token, same, sources, claim, evidence);
    } else if (unmatched.includes(token) && !isAboutAnother(token, unmatched, free)) {
      rival =
        sameLanguage && claim.words.length
          ? inSameRole(token, free, claim, evidence)
          : onlyOfItsKind(token, free, absent);
    }
    if (rival) return { conflict: describe(token, rival, claim, evidence), rival, absent };
  }
  return { absent };
}

/** "5 million in 2023" against "6 million in 2024" is another fact, not a conflict. */
function isAboutAnother(token: Token, unmatched: Token[], free: Token[]): boolean {
  const isWhen = (each: Token): boolean => ['date', 'ordinal', 'version'].includes(quantityOf(each).kind);
  return unmatched
    .slice(0, 10)
    .some(
      (other) =>
        other !== token &&
        (isWhen(token) || isWhen(other)) &&
        free.some((source) => compare(other, source) === 'differs'),
    );
}

function describe(token: Token, rival: Token, claim: Reading, evidence: Reading): Conflict {
  const wordsOf = ({ text }: Reading, each: Token): string => {
    const { start, end } = quantityOf(each);
    return text.slice(start, end);
  };
  const [expected, found] =
    compare(token, rival) === 'differs'
      ? [wordsOf(claim, token), wordsOf(evidence, rival)]
      : [wordsAt(claim, token.clause.tokens), wordsAt(evidence, rival.clause.tokens)];
  return {
    kind: 'quantity',
    expected,
    found,
    reason: `The answer says "${expected}" where the source says "${found}".`,
  };
}

/** The conflict, when a sentence that nobody cited states the same fact as a claim with another value. */
export function otherValue(claim: Indexed, sentence: Indexed): Conflict | undefined {
  if (claim.language !== sentence.language) return undefined;
  const { conflict, rival } = checkValues(claim, sentence);
  if (!rival) return undefined;
  // No citation ties the two together, so the words must do it alone.
  const lacking = claim.words.filter(({ word }) => !sentence.places.has(word.id));
  if (lacking.some((token) => !token.word.light && substituteFor(token, claim, sentence))) return undefined;
  const role = roleOf(sentence, rival);
  const closest = [
    ...role.filter(({ index }) => index < rival.index).slice(-2),
    ...role.filter(({ index }) => index > rival.index).slice(0, 2),
  ];
  return shareIn(role, claim.words) >= 0.4 || shareIn(closest, claim.words) >= 0.25 ? conflict : undefined;
}
