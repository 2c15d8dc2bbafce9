// When units or words call for a product or a quotient. `a` is the price, rate or amount, and `b` the other factor.
import { says } from '../../../language/figure-cues.ts';
import { constant, isAdditive, isQuotient, joined, WHOLE } from '../expression.ts';
import { isPhysical, isShorter, type Measured, over, times } from './dimensions.ts';
import { type Factor, periodsIn, unitsOf } from './factors.ts';
import { type Goal, hasCue, isMultiple, isNamedBeside, isSingle, standTogether } from './wording.ts';

/** The 2 of "half", "double" or "a pair". */
export const TWO: Factor = {
  expression: constant(2),
  dimension: 'count',
  per: 'count',
  figures: [],
  isCalledFor: true,
  isGiven: true,
};

/** A percentage as it is, and added to or taken from the whole if a word asks for that. */
export function formsOf(rate: Factor, { claimSays }: Goal): Factor[] {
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
  return [
    // Interest is by the year, even where that goes unsaid.
    !rate.every && says('interest', text) ? { ...rate, every: 'year' } : rate,
    ...(claimSays('raised', 'total') || says('raised', phrase) ? [form('+')] : []),
    ...(isTakenOff && rate.expression.value < 1 ? [form('−')] : []),
  ];
}

const hasKind = ({ figures }: Factor, kind: string): boolean =>
  figures.some(({ quantity }) => quantity.kind === kind);

/** "Each 5 mL contains 250 mg" is a rate of its own. */
const isStrength = (a: Factor, b: Factor): boolean =>
  isSingle(a) && standTogether(a, b) && hasCue(b, 'each') && !isPhysical(a.per) && b.dimension !== 'duration';

/** The user says how many in order to have it multiplied, though the price may not say what it is counted by. */
function isOrdered(a: Factor, b: Factor): boolean {
  if (!b.isGiven || b.figures[0]?.isInBand) return false;
  if (a.every) return b.dimension !== 'duration' && a.per === 'count';
  if (b.dimension === 'count' || hasCue(a, 'each')) return true;
  return (
    !a.figures[0]?.quantity.scale &&
    !isAdditive(a.expression) &&
    (a.dimension === 'money' || b.dimension === 'duration' || !a.figures[0]?.quantity.unit)
  );
}

/** `cancels`: `b` is what `a` is counted by. */
function isProductCalledFor(a: Factor, b: Factor, cancels: boolean, goal: Goal): boolean {
  // Two percentages are more often alternatives than taken in turn.
  if (a.dimension === 'percent')
    return b.isGiven && goal.stated.quantity.kind === 'percent' && (cancels || b.dimension === 'count');
  if (b.dimension === 'percent') return (a.dimension !== 'duration' || b.isGiven) && !hasKind(a, 'percent');
  if (
    (b.dimension !== 'count' && isStrength(a, b)) ||
    (!b.isGiven && b.figures[0]?.cell && hasCue(b, 'extreme'))
  )
    return false;
  if (
    !a.every &&
    (b.dimension === 'duration' ? hasKind(a, 'duration') : a.dimension === 'duration' && !b.isGiven)
  )
    return false;
  if (isOrdered(a, b) || (b.dimension === 'count' && isMultiple(b))) return true;
  // A number that is only cited must be brought in by the claim's words, or by standing with the rate.
  const isBroughtIn = (): boolean =>
    b.isGiven || goal.claimSays('total') || standTogether(a, b) || isNamedBeside(a, b, goal);
  if (b.dimension === 'duration')
    return cancels && !hasCue(b, 'interval') && (b.isGiven || !isShorter(b.period, a.every)) && isBroughtIn();
  if (cancels || b.every || a.dimension === 'duration' || b.figures[0]?.isInBand) return cancels;
  return (b.dimension === 'count' || hasCue(a, 'each')) && isBroughtIn();
}

function isQuotientCalledFor(a: Factor, b: Factor, { stated, asked }: Goal): boolean {
  // How many tablets, or how many days: the divisor is a rate.
  if (a.dimension === b.dimension) return b.dimension !== 'duration' && Boolean(b.per ?? b.every) && !a.per;
  if (a.dimension === 'duration' && b.dimension !== 'count') return false;
  const { every = periodsIn(stated.phrase)[0], per } = unitsOf(stated);
  const isSpread =
    Boolean(b.dimension === 'duration' ? every : per) ||
    says('each', stated.phrase) ||
    says('average', stated.phrase);
  // "750 g of butter makes 60 scones" is a rate, for a user who wants 180.
  const isRecipe =
    isSingle(a) &&
    !a.per &&
    !a.every &&
    !b.isGiven &&
    !b.figures[0]?.cell &&
    b.dimension !== 'duration' &&
    standTogether(a, b) &&
    asked.includes(b.dimension);
  if (isRecipe) return true;
  if (b.dimension === 'count') return isSpread || b === TWO;
  return (isSpread && !a.per) || isStrength(a, b) || (b.dimension === 'duration' && hasCue(b, 'interval'));
}

/** Each way to multiply or divide one sum by another. */
export function multiplied(a: Factor, b: Factor, goal: Goal): (Measured & Pick<Factor, 'isNamed'>)[] {
  if (b.expression.value === 1 && b.dimension !== 'duration') return [];
  // "Half-life" must not make 75 × 2 ÷ 2 of a cited 75.
  if (b === TWO && 'right' in a.expression && a.expression.right === TWO.expression) return [];
  // Of other sums, only what the user has beyond an allowance multiplies, and only a rate divides.
  const mayMultiply =
    isSingle(b) || (isAdditive(b.expression) && (b.dimension === 'percent' ? b.isNamed : b.isGiven));
  const mayDivide = isSingle(b) || (a.dimension === b.dimension && b.every && !isQuotient(b.expression));
  const product = mayMultiply ? times(a, b) : undefined;
  const quotient = mayDivide && !isQuotient(a.expression) ? over(a, b) : undefined;
  const isNamed = isSingle(a) && (isSingle(b) ? isNamedBeside(a, b, goal) : b.isNamed);
  // "540 jobs, or 9% of the workforce" gives the workforce.
  const isPart =
    isSingle(a) &&
    'term' in b.expression &&
    b.dimension === 'percent' &&
    a.dimension !== 'percent' &&
    standTogether(a, b) &&
    hasCue(b, 'part');
  return [
    ...(product
      ? [{ ...product, isNamed, isCalledFor: isProductCalledFor(a, b, product.isCalledFor, goal) }]
      : []),
    ...(quotient ? [{ ...quotient, isNamed: false, isCalledFor: isQuotientCalledFor(a, b, goal) }] : []),
    ...(isPart ? [{ ...a, isNamed, expression: joined(a.expression, '÷', b.expression) }] : []),
  ].filter(({ expression }) => expression.value !== a.expression.value);
}
