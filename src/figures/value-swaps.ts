import type { Reading, Token } from '../language/tokens.ts';
import type { Bound } from '../model/quantity.ts';
import { hasWord, type Indexed, isDirection, neighbour, shareIn, weightOf, wordsNear } from './alignment.ts';
import { isNegated, negationsIn } from './polarity.ts';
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
      negationsIn(token.clause) === negationsIn(source.clause) &&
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
        isReversed(token, same, rival, claim, evidence) ||
        hasRivalsLabel(token, same, rival, claim, evidence) ||
        hasRivalsLead(token, same, rival, claim, evidence) ||
        fitsBetter(token, same, rival, claim, evidence),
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

/** The word or date that follows a value: "patients" in "37 patients", and "June" in "5% in June". */
function labelOf({ tokens }: Reading, token: Token): Token | undefined {
  const [next, second] = [tokens[token.index + 1], tokens[token.index + 2]];
  const label = next?.weight ? next : /^(?:in|for|on|per)$/.test(next?.word.key ?? '') ? second : undefined;
  return label?.clause === token.clause && (label.weight === 1 || label.quantity?.date) ? label : undefined;
}

/** Two values of one clause, where the claim gives one the label of the other. */
function hasRivalsLabel(
  token: Token,
  same: Token[],
  rival: Token,
  claim: Indexed,
  evidence: Indexed,
): boolean {
  const label = labelOf(claim, token);
  if (!label || label.word.id !== labelOf(evidence, rival)?.word.id) return false;
  return same.every((source) => {
    const own = source.clause === rival.clause ? labelOf(evidence, source) : undefined;
    if (!own || own.word.id === label.word.id) return false;
    if (own.quantity && label.quantity) return true;
    return claim.values
      .slice(0, 20)
      .some((other) => compare(other, rival) === 'same' && labelOf(claim, other)?.word.id === own.word.id);
  });
}

/** The same for the words before them: "payable on 30 April", for "payable on 15 May to holders on 30 April". */
function hasRivalsLead(
  token: Token,
  same: Token[],
  rival: Token,
  claim: Indexed,
  evidence: Indexed,
): boolean {
  const word = neighbour(claim, token, -1, 2);
  if (word?.weight !== 1 || word.word.id !== neighbour(evidence, rival, -1, 2)?.word.id) return false;
  if (leadOf(claim, token) !== leadOf(evidence, rival) || evidence.words.length > 40) return false;
  if (!roleOf(claim, token).every((each) => evidence.places.has(each.word.id))) return false;
  return same.every((source) => {
    const own = source.clause === rival.clause ? neighbour(evidence, source, -1, 2) : undefined;
    return own && !claim.places.has(own.word.id) && leadOf(evidence, source) === leadOf(evidence, rival);
  });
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
  const toOwn = role.filter(
    (mark) => hasWord(ownMarks, mark) && !hasWord(rivalMarks, mark) && !isDirection(mark),
  );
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
      shareIn(role, rivalMarks) === 1 &&
      (toRival.some(isSubject) ? leadOf(claim, token) === leadOf(evidence, rival) : !role.some(isSubject));
    const isShort = evidence.words.length <= 40 && !quantityOf(token).date;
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
