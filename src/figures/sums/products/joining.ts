// Builds longer sums from shorter ones. Each operation must be called for, by the units or by a word.
import { type Cue, says } from '../../../language/figure-cues.ts';
import { subjectOf } from '../../matching/naming.ts';
import type { Figure } from '../../places/figure.ts';
import { hasWord, weightOf } from '../../places/words.ts';
import { factor } from '../../units.ts';
import { constant, isAdditive, joined, WHOLE } from '../expression.ts';
import { areAlternatives, isOpenEnded, mayJoin } from '../terms.ts';
import { isPhysical, type Measured, over, plus, times } from './dimensions.ts';
import { type Factor, periodsIn, unitsOf } from './factors.ts';
import { isAllowance } from './tiers.ts';

export type ClaimSays = (...cues: Cue[]) => boolean;

const LONGEST = 4;
/** A longer sum is not tried if that would take more pairs than this. */
const MOST_PAIRS = 2500;

const hasCue = ({ figures }: Factor, cue: Cue): boolean => figures.some(({ phrase }) => says(cue, phrase));
const isMultiple = ({ figures: [figure] }: Factor): boolean =>
  !figure || says('multiple', figure.written + textAfter(figure).slice(0, 6));
const isSingle = ({ figures }: Factor): boolean => figures.length <= 1;
const isQuotient = ({ expression }: Factor): boolean =>
  'operator' in expression && expression.operator === '÷';
/** A daily allowance is not multiplied by a number of hours that happens to be cited. */
const isShorter = (a?: string, b?: string): boolean => factor({ unit: a }, { unit: b }) < 1 / 13;
const placeOf = ({ figures: [first] }: Factor) => first?.sentence ?? first?.cell?.rowWords;
const standTogether = (a: Factor, b: Factor): boolean => placeOf(a) === placeOf(b);

/** A percentage as it is, and added to or taken from the whole if a word asks for that. */
export function formsOf(rate: Factor, claimSays: ClaimSays): Factor[] {
  const { phrase = '', sentence } = rate.figures[0] ?? {};
  const text = sentence?.text ?? phrase;
  const form = (operator: '+' | '−'): Factor => ({
    ...rate,
    every: undefined,
    expression: joined(WHOLE, operator, rate.expression),
  });
  // "At 60% of pay" is what is left already.
  const isTakenOff =
    claimSays('remainder', 'difference') ||
    says('reduced', phrase) ||
    (claimSays('reduced') && !says('part', phrase));
  // "30% on signing, and the rest on delivery", but not "the rest at 60%".
  const leavesRest =
    says('theRest', text) &&
    !says('theRest', phrase) &&
    sentence?.figures.filter(({ quantity }) => quantity.kind === 'percent').length === 1;
  return [
    // Interest is by the year, even where that goes unsaid.
    !rate.every && says('interest', text) ? { ...rate, every: 'year' } : rate,
    ...(claimSays('raised', 'total') || says('raised', phrase) ? [form('+')] : []),
    ...((isTakenOff || leavesRest) && rate.expression.value < 1 ? [form('−')] : []),
  ];
}

/** "Each 5 mL contains 250 mg" is a rate of its own. */
const isStrength = (a: Factor, b: Factor): boolean =>
  isSingle(a) && standTogether(a, b) && hasCue(b, 'each') && !isPhysical(a.per) && b.dimension !== 'duration';

function isNamedBeside(a: Factor, b: Factor, stated: Figure): boolean {
  const onlyIts = subjectOf(b.figures[0]?.words ?? []).filter(
    (word) => !a.figures.some(({ words }) => hasWord(words, word)),
  );
  return weightOf(onlyIts.filter((word) => hasWord(stated.sentence?.words ?? [], word))) >= 1;
}

function isProductCalledFor(
  a: Factor,
  b: Factor,
  product: Measured,
  stated: Figure,
  claimSays: ClaimSays,
): boolean {
  // Two percentages are more often alternatives than taken in turn.
  if (b.dimension === 'percent')
    return a.dimension !== 'duration' && !a.figures.some(({ quantity }) => quantity.kind === 'percent');
  if (b.dimension !== 'count' && isStrength(a, b)) return false;
  if (
    b.dimension === 'duration' &&
    !a.every &&
    a.figures.some(({ quantity }) => quantity.kind === 'duration')
  )
    return false;
  // The user says how many in order to have it multiplied.
  if (a.dimension === 'duration' && !a.every && !b.isGiven) return false;
  if (b.isGiven && !a.every) {
    const mayBeRate =
      hasCue(a, 'each') ||
      (b.dimension === 'duration'
        ? !a.figures[0]?.quantity.scale && !isAdditive(a.expression)
        : a.figures[0]?.quantity.unit === undefined);
    return product.isCalledFor || ((b.dimension === 'count' || mayBeRate) && !b.figures[0]?.isInBand);
  }
  if (b.dimension === 'count' && isMultiple(b)) return true;
  if ((b.every && b.dimension !== 'duration') || isAdditive(b.expression)) return product.isCalledFor;
  // Any other cited number must be brought in by the claim's words, or by standing with the rate.
  const isBroughtIn = b.isGiven || isNamedBeside(a, b, stated) || claimSays('total') || standTogether(a, b);
  if (b.dimension === 'duration')
    return (
      product.isCalledFor &&
      isBroughtIn &&
      !hasCue(b, 'interval') &&
      (b.isGiven || !isShorter(b.period, a.every))
    );
  return (
    product.isCalledFor ||
    (isBroughtIn && a.dimension !== 'duration' && (b.dimension === 'count' || hasCue(a, 'each')))
  );
}

function isQuotientCalledFor(a: Factor, b: Factor, stated: Figure): boolean {
  // How many tablets, or how many days: the divisor is a rate.
  if (a.dimension === b.dimension) return b.dimension !== 'duration' && Boolean(b.per ?? b.every) && !a.per;
  if (a.dimension === 'duration' && b.dimension !== 'count') return false;
  const isSpread =
    says('each', stated.phrase) ||
    says('average', stated.phrase) ||
    (b.dimension === 'duration'
      ? (unitsOf(stated).every ?? periodsIn(stated.phrase)[0])
      : unitsOf(stated).per) !== undefined;
  if (!b.figures.length) return true;
  if (b.dimension === 'count') return isSpread;
  if (b.dimension === 'duration' && hasCue(b, 'interval')) return true;
  return isStrength(a, b) || (isSpread && !a.per);
}

/** The user's hours or miles and a limit on them, of which one may be a bare number. */
function withOneUnit(a: Factor, b: Factor): [Factor, Factor] | undefined {
  const { dimension, period, every } = a.dimension === 'count' ? b : a;
  const isLimit =
    a.dimension === b.dimension ||
    ((isAllowance(b) || hasCue(b, 'limit') || b.isGiven || b.figures[0]?.quantity.bound) &&
      [a, b].some((each) => each.dimension === 'count'));
  if (!isLimit || dimension === 'money' || dimension === 'percent' || b.per || isMultiple(b))
    return undefined;
  const inUnit = (each: Factor): Factor =>
    each.dimension === 'count' ? { ...each, dimension, period, every } : each;
  return [inUnit(a), inUnit(b)];
}

const textAfter = ({ phrase, written }: Figure): string =>
  phrase.slice(phrase.indexOf(written) + written.length);

/** The side of a limit that "5 kg over" or "$20 short" is on. */
export const sideOfLimit = (stated: Figure): 1 | -1 | undefined =>
  says('afterOver', textAfter(stated)) ? 1 : says('afterUnder', textAfter(stated)) ? -1 : undefined;

function joinings(a: Factor, b: Factor, stated: Figure, claimSays: ClaimSays): Factor[] {
  if (!a.figures.every((x) => b.figures.every((y) => mayJoin(x, y)))) return [];
  const made: Factor[] = [];
  const add = (sum: Measured | undefined, isCalledFor: boolean, isNamed = false): void => {
    if (sum)
      made.push({
        ...sum,
        isCalledFor,
        isNamed,
        figures: [...a.figures, ...b.figures],
        isGiven: a.isGiven || b.isGiven,
      });
  };
  // Only what the user has beyond an allowance is worked out before it multiplies.
  const isExcess = b.isGiven && isAdditive(b.expression) && b.dimension !== 'percent';
  if (isSingle(b) || isExcess) {
    const product = times(a, b);
    if (product && product.expression.value !== a.expression.value)
      add(
        product,
        isProductCalledFor(a, b, product, stated, claimSays),
        isSingle(a) && isNamedBeside(a, b, stated),
      );
  }
  if (
    !isQuotient(a) &&
    b.expression.value !== 1 &&
    (isSingle(b) || (a.dimension === b.dimension && b.every && !isQuotient(b)))
  )
    add(over(a, b), isQuotientCalledFor(a, b, stated));

  // "540 jobs, or 9% of the workforce" gives the workforce.
  if (
    isSingle(a) &&
    isSingle(b) &&
    b.dimension === 'percent' &&
    a.dimension !== 'percent' &&
    hasCue(b, 'part') &&
    'term' in b.expression &&
    standTogether(a, b)
  )
    add({ ...a, expression: joined(a.expression, '÷', b.expression) }, true, isNamedBeside(a, b, stated));

  // A price is not added to millions, and brackets are not added to brackets.
  const [first, second] = [a, b].map(({ figures }) => figures[0]?.cell);
  if ([a, b].some(({ figures }) => figures.some(isOpenEnded)) && a.isGiven && b.isGiven) return made;
  const excess = a.isGiven && isSingle(a) && isSingle(b) && b.figures.length ? withOneUnit(a, b) : undefined;
  if (excess) add(plus(excess[0], '−', excess[1]), true);
  if (
    a.dimension !== b.dimension ||
    !b.figures.length ||
    isAdditive(b.expression) ||
    isQuotient(a) ||
    isQuotient(b)
  )
    return made;
  // Three amounts that are only added are left to the search by digits.
  if (isAdditive(a.expression) && a.figures.length === 2) return made;
  // An hourly rate and a daily one are two ways to pay.
  if (
    a.every &&
    b.every &&
    a.every !== b.every &&
    (isShorter(a.every, 'month') || isShorter(b.every, 'month'))
  )
    return made;
  // Negative figures belong to accounts, where their signs matter.
  if ([...a.figures, ...b.figures].some(({ quantity }) => quantity.value < 0)) return made;
  if (first && second && first.scaleNote !== second.scaleNote) return made;
  const isFee =
    (a.dimension === 'money' && isSingle(a) !== isSingle(b) && (a.isGiven || b.isGiven)) ||
    hasCue(b, 'further');
  if (!(isSingle(a) && isSingle(b) && areAlternatives(a.figures[0], b.figures[0])))
    add(plus(a, '+', b), claimSays('total', 'further') || isFee);
  const isTakenOff =
    claimSays('remainder', 'reduced', 'difference') ||
    isAllowance(b) ||
    ((a.isGiven || b.isGiven) && sideOfLimit(stated) !== undefined);
  add(plus(a, '−', b), isTakenOff);
  return made;
}

/** The sums of one figure, of two, and so on. One that nothing calls for is kept as a guess, and is not built on. */
export function sumsByLength(singles: Factor[], stated: Figure, claimSays: ClaimSays): Factor[][] {
  const two: Factor = {
    expression: constant(2),
    dimension: 'count',
    per: 'count',
    figures: [],
    isCalledFor: true,
    isGiven: true,
  };
  const rights = claimSays('doubling') ? [...singles, two] : singles;
  const levels = [singles];
  const built = (length: number): Factor[] =>
    levels[length - 1]?.filter(({ isCalledFor }) => isCalledFor) ?? [];
  for (let length = 2; length <= LONGEST; length++) {
    const sides = [
      [built(length - 1), rights],
      [built(length - 2), built(2)],
    ] as const;
    if (sides.reduce((pairs, [as, bs]) => pairs + as.length * bs.length, 0) > MOST_PAIRS) break;
    const made = new Map<string, Factor>();
    for (const [as, bs] of sides)
      for (const sum of as.flatMap((a) => bs.flatMap((b) => joinings(a, b, stated, claimSays)))) {
        const key = `${Math.fround(sum.expression.value)} ${sum.dimension} ${sum.every} ${sum.per}`;
        if ((sum.isCalledFor || length === 2) && !made.get(key)?.isCalledFor) made.set(key, sum);
      }
    levels.push([...made.values()]);
  }
  return levels;
}
