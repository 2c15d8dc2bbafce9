import { hasWord, type Indexed, isDirection, shareIn, weightOf, wordsNear } from './alignment.ts';
import { isNegated } from './polarity.ts';
import type { Bound } from './quantity.ts';
import type { Reading, Token } from './reading.ts';
import { compare, leadOf, quantityOf, roleOf } from './value-roles.ts';

const SIDES: Record<Bound, number> = { 'at-least': 1, over: 1, 'at-most': -1, under: -1, about: 0 };
const sideOf = (token: Token): number => SIDES[quantityOf(token).bound ?? 'about'];

/** "At most 500" for "at least 500", where the words around them agree. */
export function flippedBound(
  token: Token,
  same: Token[],
  claim: Indexed,
  evidence: Indexed,
): Token | undefined {
  if (!sideOf(token) || !same.every((source) => sideOf(source) === -sideOf(token))) return undefined;
  const role = roleOf(claim, token);
  return same.find(
    (source) =>
      compare(token, source) === 'same' &&
      isNegated(token.clause) === isNegated(source.clause) &&
      shareIn(role, wordsNear(evidence, source, 'sentence')) >= 0.8,
  );
}

/** The value is in the evidence, but in another role, and its own role has another value. */
export function swapped(
  token: Token,
  same: Token[],
  sources: Token[],
  claim: Indexed,
  evidence: Indexed,
): Token | undefined {
  const { kind, loose } = quantityOf(token);
  if (loose || same.length > 4) return undefined;
  const rivals = sources.filter(
    (source) => quantityOf(source).kind === kind && compare(token, source) === 'differs',
  );
  if (
    !rivals.length ||
    isNegated(token.clause) ||
    /respectively|分别/.test(claim.text.slice(0, 2000) + evidence.text.slice(0, 5000))
  )
    return undefined;
  return rivals
    .slice(0, 20)
    .find(
      (rival) =>
        isReversed(token, same, rival, claim, evidence) || fitsBetter(token, same, rival, claim, evidence),
    );
}

/** "From 61 to 48" for "from 48 to 61". */
function isReversed(token: Token, same: Token[], rival: Token, claim: Indexed, evidence: Indexed): boolean {
  const end = endOfChange(claim, token);
  if (!end || endOfChange(evidence, rival) !== end) return false;
  if (!same.every((source) => source.clause === rival.clause && endOfChange(evidence, source) === -end))
    return false;
  const role = wordsNear(claim, token, 'clause').filter(({ word }) => !word.rivals);
  return (
    shareIn(role, wordsNear(evidence, rival, 'clause')) >= 0.75 &&
    !/rang|var[yi]/.test(evidence.text.slice(Math.max(0, rival.start - 60), rival.start))
  );
}

/** -1 after "from", 1 after "to". In Chinese a few words may come between: 由上年的28%. */
function endOfChange({ tokens, language }: Reading, token: Token): number {
  for (let back = 1; back <= (language === 'zh' ? 4 : 1); back++) {
    const before = tokens[token.index - back];
    if (before?.clause !== token.clause || before.quantity) break;
    if (/^(?:from|从|由)$/.test(before.word.key)) return -1;
    if (/^(?:to|至|到)$/.test(before.word.key)) return 1;
  }
  return 0;
}

/** What tells a value from others of its kind: the words and dates of its clause. */
function marksOf(reading: Reading, token: Token): Token[] {
  const near = reading.tokens.slice(Math.max(0, token.index - 12), token.index + 12);
  const isMark = (each: Token): boolean =>
    each.weight > 0 || (each.quantity?.date !== undefined && !token.quantity?.date);
  return near.filter((each) => each.clause === token.clause && isMark(each));
}

function fitsBetter(token: Token, same: Token[], rival: Token, claim: Indexed, evidence: Indexed): boolean {
  if (same.some((source) => source.clause === rival.clause)) return false;
  const role = marksOf(claim, token);
  const rivalMarks = marksOf(evidence, rival);
  const ownMarks = same.flatMap((source) => marksOf(evidence, source));
  const toRival = role.filter((mark) => hasWord(rivalMarks, mark) && !hasWord(ownMarks, mark));
  const toOwn = role.filter((mark) => hasWord(ownMarks, mark) && !hasWord(rivalMarks, mark));
  // The subject outweighs what follows the value, which a later clause often leaves out.
  const isSubject = (mark: Token): boolean => mark.index < token.index;
  if (!toRival.length || (toOwn.length && (toOwn.some(isSubject) || !toRival.some(isSubject)))) return false;
  if (shareIn(role, [...wordsNear(evidence, rival, 'sentence'), ...ownMarks]) < 0.75) return false;
  const others = claim.values
    .slice(0, 20)
    .filter((other) => other !== token && quantityOf(other).kind === quantityOf(token).kind);

  /** The claim gives the rival to this value's owner. */
  const isExchange = (owner: Token[]): boolean =>
    others.some((other) => {
      const marks =
        other.clause !== token.clause && compare(other, rival) === 'same' ? marksOf(claim, other) : [];
      return marks.some((mark) => hasWord(owner, mark)) && !toRival.some((mark) => hasWord(marks, mark));
    });
  /** The source's two clauses are built alike, or the claim copies the rival's. */
  const isAlike = (source: Token): boolean => {
    const isCopy =
      toRival.some(isSubject) &&
      shareIn(role, rivalMarks) === 1 &&
      leadOf(claim, token) === leadOf(evidence, rival);
    const isShort = evidence.words.length <= 40 && quantityOf(token).unit !== undefined;
    return (
      evidence.words.length <= 120 &&
      (leadOf(evidence, source) === leadOf(evidence, rival) || (isCopy && isShort))
    );
  };

  return same.every((source) => {
    const owner = marksOf(evidence, source).filter(
      (mark) => !hasWord(rivalMarks, mark) && !hasWord(role, mark),
    );
    if (isExchange(owner)) return true;
    if (others.some((other) => other.clause === token.clause)) return false;
    if (toRival.some((mark) => mark.quantity) && owner.some((mark) => mark.quantity)) return true;
    // With one value stated, its clause in the source must have a subject of its own.
    const rest = wordsNear(evidence, source, 'sentence').filter((mark) => mark.clause !== rival.clause);
    const hasSubject = weightOf(owner.filter((mark) => mark.index < source.index && !isDirection(mark))) > 0;
    return hasSubject && isAlike(source) && !hasWord(rest, toRival[0] as Token);
  });
}
