import { type Reading, type Token, wordsAt } from '../language/tokens.ts';
import type { Quantity } from '../model/quantity.ts';
import {
  hasWord,
  type Indexed,
  isDirection,
  neighbour,
  shareIn,
  substituteFor,
  weightOf,
  wordsNear,
} from './alignment.ts';
import { isDerived } from './derived.ts';
import { isNegated } from './polarity.ts';
import { type Agreement, compareValues } from './values.ts';

export const quantityOf = (token: Token): Quantity => token.quantity as Quantity;
export const compare = (stated: Token, source: Token): Agreement =>
  compareValues(quantityOf(stated), quantityOf(source));

/** Across languages, or for a bare value, there are no words to align, so each side must have just one value of the kind. */
export function onlyOfItsKind(token: Token, free: Token[], absent: Token[]): Token | undefined {
  const { kind, loose } = quantityOf(token);
  const [rival, ...more] = free.filter((source) => quantityOf(source).kind === kind);
  if (!rival || loose || kind === 'number' || more.some(({ word }) => word.id !== rival.word.id))
    return undefined;
  const isAlone = absent.every((other) => other === token || quantityOf(other).kind !== kind);
  return isAlone && compare(token, rival) === 'differs' && !isDerived(quantityOf(token), free.map(quantityOf))
    ? rival
    : undefined;
}

/** The words that say what a value is of. A bare clause, such as "in 2024,", takes those of its sentence. */
export function roleOf(reading: Reading, token: Token): Token[] {
  const words = wordsNear(reading, token, 'clause');
  return weightOf(words) >= 1 && !token.clause.header ? words : wordsNear(reading, token, 'sentence');
}

/** The word before a value, or the mark that stands there instead. */
export function leadOf({ tokens, text }: Reading, token: Token): string {
  const before = tokens[token.index - 1];
  if (before && isDirection(before)) return 'change';
  return text.slice(before?.end, token.start).replace(/[\s*]/g, '') || (before?.word.key ?? '');
}

const PERIOD = /^(?:second|minut|hour|day|week|month|quart|year|每.+|[年月日])$/;
const periodOf = (words: Token[]): string | undefined =>
  words.find(({ word }) => PERIOD.test(word.key))?.word.key.replace('每', '');

/** The source's date belongs to an amount other than the claim's. */
function datesAnotherValue(token: Token, source: Token): boolean {
  const [ours, theirs] = [token, source].map(({ clause }) =>
    clause.tokens.slice(0, 40).filter(({ quantity }) => quantity?.unit),
  ) as [Token[], Token[]];
  return ours.some(
    (each) => theirs.length > 0 && theirs.every((other) => compare(each, other) === 'differs'),
  );
}

/** What a bare number counts: "shares" in "5,000 shares". */
function countedBy({ tokens }: Reading, token: Token): Token | undefined {
  const next = tokens[token.index + 1];
  const counts = quantityOf(token).kind === 'number' && next?.weight === 1 && next.start === token.end + 1;
  return counts ? next : undefined;
}

/** "10 days more than" and 多10天 state a difference. */
const isDifference = ({ text }: Reading, { start, end }: Token): boolean =>
  /^ (?:more|less|fewer|\w+er) than/.test(text.slice(end, end + 16)) ||
  /[多少高低]/.test(text.charAt(start - 1));

const DEMANDS = /requir|must|shall|need|minimum|least|\b(?:ha(?:ve|s)|is|are|was|were) \d|[须需应最要]/i;

/** An example does not restate a minimum, and "by July" does not name the day. */
function isNoLimit(token: Token, source: Token, claim: Reading): boolean {
  const [stated, theirs] = [quantityOf(token), quantityOf(source)];
  if (stated.date)
    return !stated.date.day && !!theirs.date?.day && /^(?:by|before|after)$/.test(leadOf(claim, token));
  if (theirs.bound && !stated.bound && token.index === 1 && /^an?$/.test(leadOf(claim, token))) return true;
  if (theirs.bound !== 'at-least' || stated.bound || stated.unit) return false;
  return !DEMANDS.test(wordsAt(claim, token.clause.tokens));
}

/** The value that the evidence has where the claim has one that it lacks. */
export function inSameRole(
  token: Token,
  free: Token[],
  claim: Indexed,
  evidence: Indexed,
): Token | undefined {
  const stated = quantityOf(token);
  const isFound = ({ word }: Token): boolean => evidence.places.has(word.id);
  // "The deadline is" and "it costs" only say what kind of value follows.
  const role = roleOf(claim, token).filter((each) => !each.word.light || each.word.rivals || isFound(each));
  // "The pet deposit" is not "the deposit".
  const narrows = (each: Token): boolean => {
    const next = claim.tokens[each.index + 1];
    return each.weight === 1 && next?.weight === 1 && each.index < token.index && isFound(next);
  };
  const isReworded = role.some(
    (each) => !isFound(each) && (narrows(each) || substituteFor(each, claim, evidence)),
  );
  // In one short passage there is little else that the claim could be about.
  const isShort = evidence.values.length <= 4 && evidence.words.length <= 40;
  const counts = countedBy(claim, token);
  const spanned = token.clause.tokens
    .slice(0, 40)
    .find((each) => each !== token && each.quantity?.kind === 'duration' && !isFound(each));
  let best: { source: Token; fit: number; isTwin: boolean } | undefined;
  for (const source of free) {
    const { kind, loose, unit } = quantityOf(source);
    if (compare(token, source) === 'unrelated' || (loose && !unit && kind !== stated.kind)) continue;
    // The number of a clause or a list item is no rival.
    if (loose && kind !== 'ordinal' && /\d/.test(evidence.text.charAt(source.start))) continue;
    const [before, after] = ([-1, 1] as const).map((side) => {
      const [ours, theirs] = [neighbour(claim, token, side), neighbour(evidence, source, side)];
      if (!ours || !theirs) return undefined;
      // "20 equal monthly instalments" counts instalments.
      const phrase = side === 1 && counts ? evidence.tokens.slice(source.index + 1, source.index + 4) : [];
      const end = phrase.findIndex((each) => !each.weight || each.clause !== source.clause);
      return hasWord([theirs, ...phrase.slice(0, end < 0 ? 3 : end)], ours) ? 'same' : 'other';
    });
    // "5,000 shares" is no price.
    if (counts && unit && evidence.tokens[source.index + 1]?.word.id !== counts.word.id) continue;
    if (stated.unit && after !== 'same' && countedBy(evidence, source)) continue;
    if (stated.date && datesAnotherValue(token, source)) continue;
    if (isNoLimit(token, source, claim)) continue;
    const theirRole = roleOf(evidence, source);
    const inSentence = shareIn(role, wordsNear(evidence, source, 'sentence'));
    const inClause = shareIn(role, theirRole);
    const anchors = Number(before === 'same') + Number(after === 'same');
    // A bare number counts whatever follows it, so that must agree.
    const isBare = stated.kind === 'number' || stated.kind === 'ordinal' || kind !== stated.kind;
    if (isBare && after !== 'same' && (inClause < 1 || after === 'other' || stated.loose || counts)) continue;
    const needed = isReworded || !isShort || stated.loose ? 0.75 : anchors ? 0.5 : 0.6;
    if (inSentence < needed || !(inClause >= 0.5 || (isShort && inClause > 0) || anchors === 2)) continue;
    // "$100 a month" is "$1,200 a year", and "not 60 days" agrees with "30 days".
    const [period, theirPeriod] = [periodOf(role) ?? spanned?.quantity?.unit, periodOf(theirRole)];
    if (
      (period && theirPeriod && period !== theirPeriod) ||
      (isNegated(token.clause) && !isNegated(source.clause))
    )
      continue;
    const isLedAlike = leadOf(claim, token) === leadOf(evidence, source);
    const fit =
      inSentence +
      inClause +
      anchors / 2 +
      Number(isLedAlike) / 8 +
      Number(hasWord(wordsNear(evidence, source, 'clause'), role[0] ?? token)) / 4;
    const isTwin = inClause === 1 && (after === 'same' || isLedAlike) && !isDifference(claim, token);
    if (!best || fit > best.fit) best = { source, fit, isTwin };
  }
  if (!best || compare(token, best.source) !== 'differs') return undefined;
  // In the source's very words, a value was copied. In other words, it may have been worked out.
  const others = [
    ...evidence.values.slice(0, 8),
    ...claim.values.slice(0, 8).filter((each) => each !== token && !evidence.places.has(each.word.id)),
  ];
  // A rate times a period needs a word of its own, such as "total".
  const usesPeriods =
    stated.kind !== 'money' || !claim.words.slice(0, 40).every(isFound) || periodOf(role) !== undefined;
  const terms = others.map(quantityOf).filter(({ kind }) => usesPeriods || kind !== 'duration');
  return best.isTwin || !isDerived(stated, terms) ? best.source : undefined;
}
