// The sums of prices, rents and doses. Units tell what is multiplied by what, and words what is added or taken off.
import { type Cue, says } from '../../../language/figure-cues.ts';
import { recent } from '../../../language/recent.ts';
import type { Figure } from '../../places/figure.ts';
import { factor } from '../../units.ts';
import { type Expression, hasIdleTerm, isAdditive, scaled, toSum } from '../expression.ts';
import { isPrecise, type Sum } from '../sum.ts';
import { isCopy, type SumTask } from '../terms.ts';
import { complements } from './complements.ts';
import { rescaled, times } from './dimensions.ts';
import { type Factor, factorsOf, periodsIn, perOf, unitsOf } from './factors.ts';
import { type ClaimSays, formsOf, sideOfLimit, sumsByLength } from './joining.ts';
import { afterFirstUnit, skipsAllowance, tiersOf } from './tiers.ts';

/** A sum in the stated figure's unit and for its period. None if it measures something else. */
function inStatedUnit(sum: Factor, stated: Figure, claimSays: ClaimSays): Factor[] {
  const { dimension, period, every, per } = unitsOf(stated);
  const isOtherRate = sum.per && sum.per !== 'count' && sum.per !== per && !claimSays('each');
  // "The other 4" leaves out the unit of its terms.
  const isBare =
    dimension === 'count' &&
    sum.isGiven &&
    sum.figures.length === 2 &&
    isAdditive(sum.expression) &&
    sum.dimension !== 'money' &&
    sum.dimension !== 'percent';
  if ((sum.dimension !== dimension && !isBare) || isOtherRate) return [];
  // In mg/kg, the weights were turned into milligrams as well.
  const byWeight =
    sum.per === dimension && per === dimension
      ? factor({ unit: perOf(stated.quantity) }, stated.quantity)
      : 1;
  const expression = scaled(rescaled(sum.expression, period, sum.period), byWeight);
  const asked = every
    ? [...new Set([every, ...periodsIn(stated.phrase)])]
    : periodsIn(stated.sentence?.text ?? '');
  // An amount with no period is often a year's, and one with a period is often given for a year.
  const hasSpan = sum.figures.some(({ quantity }) => quantity.kind === 'duration');
  const from = sum.every ?? 'year';
  const converted = (asked.length ? asked : ['year'])
    .filter(
      (to) =>
        to !== from &&
        (sum.every
          ? asked.length || from === 'month' || from === 'quarter'
          : !hasSpan && (to === 'month' || to === 'quarter')),
    )
    .map((to) => ({
      ...sum,
      every: to,
      expression: rescaled(expression, from, to),
      isCalledFor:
        sum.isCalledFor && asked.length > 0 && (sum.every !== undefined || sum.figures.length === 1),
    }));
  const isPlain =
    'term' in sum.expression ||
    (every &&
      sum.every &&
      every !== sum.every &&
      !sum.figures.some(({ quantity }) => quantity.per === every));
  return isPlain ? converted : [{ ...sum, expression }, ...converted];
}

const isPureProduct = (node: Expression): boolean =>
  !('left' in node) ||
  (isAdditive(node)
    ? 'written' in node.left
    : isPureProduct(node.left) &&
      isPureProduct(node.right) &&
      (node.operator === '×' || 'written' in node.right));

/** Does it start from the only amount, and leave out nothing that could belong in it? */
function isOnlySum(sum: Factor, factors: Factor[], stated: Figure): boolean {
  const { dimension, every } = unitsOf(stated);
  const isUsed = ({ figures }: Factor): boolean => figures.some((each) => sum.figures.includes(each));
  const [used, unused] = [factors.filter(isUsed), factors.filter((each) => !isUsed(each))];
  const multiplies = (other: Factor): boolean => {
    const product = times(sum, other);
    return (
      product !== undefined &&
      (other.isGiven || product.isCalledFor || says('multiple', other.figures[0]?.phrase ?? ''))
    );
  };
  const isInterest = sum.figures.some(({ phrase }) => says('interest', phrase));
  const mayBelong = (other: Factor): boolean =>
    used.some(
      (each) =>
        each.dimension === other.dimension &&
        (each.dimension !== 'duration' || each.period === other.period || !every),
    ) ||
    (other.dimension === 'duration'
      ? !every && (other.isGiven || isInterest || says('total', stated.phrase)) && multiplies(other)
      : dimension !== 'duration' && multiplies(other));
  if (
    unused.some(mayBelong) ||
    !sum.isCalledFor ||
    dimension === 'percent' ||
    (['count', 'duration'].includes(dimension) && used.length > 1)
  )
    return false;
  const { expression, figures } = sum;
  if (isPureProduct(expression)) {
    const isRate = used.some((each) => each.dimension === dimension && (each.per ?? each.every));
    return used.every(
      (each) => each.dimension === dimension || each.dimension === 'percent' || (each.isGiven && isRate),
    );
  }
  const isRemainder = 'left' in expression && expression.operator === '−' && figures.length === 2;
  return isRemainder && says('remainder', stated.phrase) && !figures.some(({ cell }) => cell);
}

/** "You are $70 over" takes the limit from the user's figure, and not the other way round. */
function hasRightDirection({ expression }: Factor, { stated, context }: SumTask): boolean {
  const direction = sideOfLimit(stated) ?? (stated.role === 'change' && stated.direction);
  if (!direction || !isAdditive(expression) || !('left' in expression)) return true;
  const isUsers = (node: Expression): boolean =>
    'term' in node
      ? context.inQuestion().some(({ quantity }) => quantity.value === node.term.quantity.value)
      : 'left' in node && (isUsers(node.left) || isUsers(node.right));
  const [left, right] = [isUsers(expression.left), isUsers(expression.right)];
  if (left !== right) return expression.operator === '−' && left === direction > 0;
  return !('term' in expression.left && 'term' in expression.right);
}

export interface Products {
  /** Those that the units and the words call for, in groups, the shortest first. */
  calledFor: Sum[][];
  /** All of them, for a search by digits. */
  all: Factor[][];
}

export function products(task: SumTask): Products {
  const { stated, context } = task;
  const { quantity, phrase, sentence } = stated;
  if (quantity.loose || context.inQuestion().some((each) => isCopy(each, stated)))
    return { calledFor: [], all: [] };
  const saysOne = recent((cue) => says(cue as Cue, sentence?.text ?? ''));
  const claimSays: ClaimSays = (...cues) => cues.some(saysOne);
  const factors = factorsOf(task);
  const singles = factors
    .filter(({ figures, isSpare }) => !isSpare && !figures[0]?.quantity.range)
    .flatMap((each) => (each.dimension === 'percent' ? formsOf(each, claimSays) : each));
  const { dimension } = unitsOf(stated);
  const tiers = tiersOf(factors, task);
  const rounding = (quantity.step ?? 1) / Math.abs(quantity.value) / 2;
  const all = [
    ...sumsByLength([...singles, ...afterFirstUnit(factors)], stated, claimSays),
    tiers,
    dimension === 'percent' ? complements(factors, claimSays) : [],
  ].map((sums) =>
    sums
      .flatMap((sum) => inStatedUnit(sum, stated, claimSays))
      .filter(
        (sum) =>
          !hasIdleTerm(sum.expression, rounding) &&
          !skipsAllowance(sum, factors, tiers) &&
          hasRightDirection(sum, task),
      ),
  );

  const isInBrackets = /[(（]\s*$/.test(context.text.slice(0, quantity.boundStart ?? quantity.start));
  const isCalledResult = isInBrackets || says('result', phrase);
  const isAnnounced = isCalledResult || claimSays('supposing') || !context.claim.quotes.length;
  const isPrinted = context.cited.some((each) => isCopy(each, stated));
  const isUsers = (term: Figure): boolean => !context.cited.some((each) => isCopy(each, term));
  // Round numbers are easily each other's products, so something besides its value must point to a sum.
  const isPointedTo = ({ isGiven, isNamed, figures, expression, every }: Factor): boolean => {
    if (
      isAnnounced ||
      (isGiven && (!((task.isPlainCopy && !isPureProduct(expression)) || isPrinted) || figures.some(isUsers)))
    )
      return true;
    if (isPrinted || isNamed) return !isPrinted;
    if ('left' in expression && isAdditive(expression))
      return says(expression.operator === '−' ? 'remainder' : 'further', phrase);
    // "For a year" asks for the monthly rent's multiple, and "each" for a division.
    const isOtherRate =
      figures.every((each) => every !== unitsOf(each).every || each.quantity.kind === 'percent') &&
      every !== undefined;
    const isDivided = 'left' in expression && expression.operator === '÷' && says('each', phrase);
    return isPrecise(stated) || !task.hasRival || isOtherRate || isDivided;
  };
  const by = quantity.kind === 'percent' ? 100 * factor({ unit: '%' }, quantity) : 1;
  const calledFor = (task.usesWholeAnswer && !isAnnounced ? [] : all).map((sums) =>
    sums
      .filter((sum) => sum.isCalledFor && isPointedTo(sum))
      .map((sum) => ({
        ...toSum(sum.expression, by),
        operation: 'product' as const,
        isCertain:
          (isCalledResult || sum.isGiven || sum.figures.length === 1) && isOnlySum(sum, factors, stated),
      })),
  );
  return { calledFor, all };
}
