import {
  type Conflict,
  hasWord,
  type Indexed,
  neighbour,
  shareIn,
  substituteFor,
  weightOf,
  wordsNear,
} from './alignment.ts';
import { isDerived } from './derived.ts';
import type { Bound, Quantity } from './quantity.ts';
import { type Reading, type Token, wordsAt } from './reading.ts';
import { compareValues } from './values.ts';

export interface ValueCheck {
  conflict?: Conflict;
  /** The claim's values that the evidence does not show. */
  absent: Token[];
}

/** Past this many values in the evidence, only equal ones and the first ones are compared. */
const COMPARED = 200;

const quantityOf = (token: Token): Quantity => token.quantity as Quantity;
const compare = (stated: Token, source: Token): ReturnType<typeof compareValues> =>
  compareValues(quantityOf(stated), quantityOf(source));

const byValue = new WeakMap<Reading, Map<string, Token[]>>();
const keyOf = ({ value, version, date }: Quantity): string =>
  version ?? (date?.month ? `${date.month}/${date.day}/${date.year}` : `${value}`);

function matchesOf(stated: Token, evidence: Reading): Token[] {
  const { values } = evidence;
  const agrees = (source: Token): boolean => {
    const agreement = compare(stated, source);
    return agreement === 'same' || agreement === 'follows';
  };
  if (values.length <= COMPARED) return values.filter(agrees);
  let table = byValue.get(evidence);
  if (!table) {
    table = new Map();
    for (const token of values) {
      const list = table.get(keyOf(quantityOf(token))) ?? [];
      if (list.length < COMPARED) table.set(keyOf(quantityOf(token)), [...list, token]);
    }
    byValue.set(evidence, table);
  }
  return (table.get(keyOf(quantityOf(stated))) ?? values.slice(0, COMPARED)).filter(agrees);
}

/** Finds each value of a claim in the evidence, or another value in its role. */
export function checkValues(claim: Indexed, evidence: Indexed): ValueCheck {
  const stated = claim.values.filter((token) => !quantityOf(token).loose || quantityOf(token).unit);
  if (!stated.length) return { absent: [] };
  const matches = stated.map((token) => matchesOf(token, evidence));
  const absent = stated.filter((_, index) => !matches[index]?.length);
  const sources = evidence.values.slice(0, COMPARED);
  const used = new Set(matches.flat());
  const free = sources.filter((token) => !used.has(token));
  const sameLanguage = claim.language === evidence.language;

  for (const [index, token] of stated.slice(0, COMPARED).entries()) {
    const same = matches[index] as Token[];
    let rival: Token | undefined;
    if (same.length) {
      rival = sameLanguage
        ? (flippedBound(token, same, claim, evidence) ?? swapped(token, same, sources, claim, evidence))
        : undefined;
    } else if (!isAboutAnother(token, absent, free)) {
      rival = sameLanguage ? inSameRole(token, free, claim, evidence) : onlyOfItsKind(token, free, absent);
      if (
        rival &&
        isDerived(quantityOf(token), [...sources, ...stated.filter((each) => each !== token)].map(quantityOf))
      )
        rival = undefined;
    }
    if (rival) return { conflict: describe(token, rival, claim, evidence), absent };
  }
  return { absent };
}

/** "5 million in 2023" against "6 million in 2024" is another fact, not a conflict. */
function isAboutAnother(token: Token, absent: Token[], free: Token[]): boolean {
  const isWhen = (each: Token): boolean => ['date', 'ordinal', 'version'].includes(quantityOf(each).kind);
  if (absent.length > COMPARED) return false;
  return absent.some(
    (other) =>
      other !== token &&
      (isWhen(token) || isWhen(other)) &&
      free.some((source) => compare(other, source) === 'differs'),
  );
}

/** Across languages there are no words to align, so each side must have just one value of the kind. */
function onlyOfItsKind(token: Token, free: Token[], absent: Token[]): Token | undefined {
  const { kind } = quantityOf(token);
  const [rival, ...more] = free.filter((source) => quantityOf(source).kind === kind);
  const isAlone = absent.every((other) => other === token || quantityOf(other).kind !== kind);
  return kind !== 'number' && rival && !more.length && isAlone && compare(token, rival) === 'differs'
    ? rival
    : undefined;
}

/** The words that say what a value is of. A bare clause, such as "in 2024,", takes those of its sentence. */
function roleOf(reading: Reading, token: Token): Token[] {
  const words = wordsNear(reading, token, 'clause');
  return weightOf(words) >= 1 ? words : wordsNear(reading, token, 'sentence');
}

function inSameRole(token: Token, free: Token[], claim: Indexed, evidence: Indexed): Token | undefined {
  const stated = quantityOf(token);
  const role = roleOf(claim, token);
  const lacking = role.filter((word) => !evidence.places.has(word.word.id));
  const isReworded = lacking.some((word) => substituteFor(word, claim, evidence));
  let best: { source: Token; fit: number; differs: boolean } | undefined;
  for (const source of free) {
    const agreement = compare(token, source);
    const { kind, loose, unit } = quantityOf(source);
    if (agreement === 'unrelated' || (loose && !unit)) continue;
    const [before, after] = ([-1, 1] as const).map((side) => {
      const [ours, theirs] = [neighbour(claim, token, side), neighbour(evidence, source, side)];
      return ours && theirs
        ? ours.word.id === theirs.word.id
          ? 'same'
          : 'other'
        : ours || theirs
          ? 'one'
          : 'none';
    });
    const inSentence = shareIn(role, wordsNear(evidence, source, 'sentence'));
    const inClause = shareIn(role, roleOf(evidence, source));
    const anchors = Number(before === 'same') + Number(after === 'same');
    // A bare number counts whatever follows it, so that must agree.
    const isBare = stated.kind === 'number' || stated.kind === 'ordinal' || kind !== stated.kind;
    if (isBare && after !== 'same' && !(inClause === 1 && after !== 'other')) continue;
    const isOnly = evidence.values.length <= 3 && evidence.words.length <= 30;
    const needed = isReworded || !isOnly ? 0.75 : anchors ? 0.5 : 0.6;
    const fits = inSentence >= needed && (inClause >= 0.5 || (isOnly && inClause > 0) || anchors === 2);
    const fit = inSentence + inClause + anchors / 2;
    if (fits && (!best || fit > best.fit)) best = { source, fit, differs: agreement === 'differs' };
  }
  return best?.differs ? best.source : undefined;
}

const SIDES: Partial<Record<Bound, number>> = { 'at-least': 1, over: 1, 'at-most': -1, under: -1 };

/** "At most 500" for "at least 500", where the words around them agree. */
function flippedBound(token: Token, same: Token[], claim: Indexed, evidence: Indexed): Token | undefined {
  const sideOf = (each: Token): number => SIDES[quantityOf(each).bound ?? 'about'] ?? 0;
  if (!sideOf(token) || !same.every((source) => sideOf(source) === -sideOf(token))) return undefined;
  const isNegated = (reading: Reading, each: Token): boolean =>
    // A negation just before the value is part of its bound: "no more than".
    each.clause.tokens
      .slice(0, 80)
      .some(
        ({ word, index }) =>
          (word.role === 'negation' || word.negative) &&
          !(
            quantityOf(each).bound?.startsWith('at-') &&
            each.index - index <= 4 &&
            each.index > index &&
            reading.tokens[index]
          ),
      );
  const role = roleOf(claim, token).filter(
    (word) =>
      word.index > token.index ||
      word.index < token.index - (word.weight < 1 ? 2 : 1) ||
      evidence.places.has(word.word.id),
  );
  return same.find(
    (source) =>
      isNegated(claim, token) === isNegated(evidence, source) &&
      shareIn(role, wordsNear(evidence, source, 'sentence')) >= 0.8,
  );
}

/** The value is in the evidence, but in another role, and its own role has another value. */
function swapped(
  token: Token,
  same: Token[],
  sources: Token[],
  claim: Indexed,
  evidence: Indexed,
): Token | undefined {
  const rivals = sources.filter(
    (source) =>
      quantityOf(source).kind === quantityOf(token).kind &&
      !same.includes(source) &&
      compare(token, source) === 'differs',
  );
  if (
    !rivals.length ||
    same.length > 8 ||
    /respectively|分别/.test(claim.text + evidence.text.slice(0, 5000))
  )
    return undefined;
  const role = wordsNear(claim, token, 'clause');
  const theirs = same.flatMap((source) => wordsNear(evidence, source, 'clause'));
  return rivals.find((rival) => {
    const words = wordsNear(evidence, rival, 'clause');
    const [ours, its] = [markerOf(claim, token), markerOf(evidence, rival)];
    if (
      ours &&
      ours === its &&
      same.every((source) => source.clause === rival.clause && markerOf(evidence, source) === -ours)
    ) {
      return shareIn(role, words) >= 0.5 && !/between|range/.test(evidence.text);
    }
    const pointsToRival = role.filter((word) => hasWord(words, word) && !hasWord(theirs, word));
    const pointsToSame = role.filter((word) => hasWord(theirs, word) && !hasWord(words, word));
    if (weightOf(pointsToRival) < 1 || pointsToSame.length || shareIn(role, words) < 0.75) return false;
    // Each place of the value must have a subject of its own, in a clause built like the rival's.
    return same.every((source) => {
      const subject = wordsNear(evidence, source, 'clause').filter(
        (word) => word.index < source.index && !hasWord(words, word),
      );
      const isParallel = leadOf(evidence, source) === leadOf(evidence, rival);
      const isTaken = claim.values.some(
        (other) =>
          other !== token &&
          compare(other, rival) === 'same' &&
          shareIn(subject, wordsNear(claim, other, 'clause')) >= 0.5,
      );
      return (
        weightOf(subject) >= 1 &&
        !subject.some((word) => hasWord(role, word)) &&
        (isTaken ||
          (isParallel && !claim.values.some((other) => other !== token && other.clause === token.clause)))
      );
    });
  });
}

/** The word before a value, or the mark that stands there instead. */
function leadOf({ tokens, text }: Reading, token: Token): string {
  const before = tokens[token.index - 1];
  return text.slice(before?.end, token.start).replace(/[\s*]/g, '') || (before?.word.key ?? '');
}

/** -1 after "from", 1 after "to". */
function markerOf({ tokens }: Reading, token: Token): number {
  const key = tokens[token.index - 1]?.word.key ?? '';
  return /^(?:from|从|由)$/.test(key) ? -1 : /^(?:to|至|到)$/.test(key) ? 1 : 0;
}

function describe(token: Token, rival: Token, claim: Reading, evidence: Reading): Conflict {
  const isBound = compare(token, rival) !== 'differs';
  const [expected, found] = (
    [
      [claim, token],
      [evidence, rival],
    ] as const
  ).map(([reading, each]) => wordsAt(reading, isBound ? each.clause.tokens : [each])) as [string, string];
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
  return checkValues(claim, sentence).conflict;
}
