// The sums of prices, rents and doses. Units tell what is multiplied by what, and words what is added or taken off.
import { says } from '../../../language/figure-cues.ts';
import { oncePer } from '../../../language/recent.ts';
import type { Figure } from '../../places/figure.ts';
import { factor } from '../../units.ts';
import {
  type Expression,
  hasIdleTerm,
  isAdditive,
  isPureProduct,
  isQuotient,
  termsIn,
  toSum,
} from '../expression.ts';
import { isPrecise, type Sum } from '../sum.ts';
import { isCopy, type SumTask, sideOfLimit } from '../terms.ts';
import { complements } from './complements.ts';
import { type Factor, factorsOf, unitsOf } from './factors.ts';
import { sumsByLength } from './joining.ts';
import { formsOf } from './multiplying.ts';
import { isOnlySum } from './only-sum.ts';
import { inStatedUnit } from './stated-unit.ts';
import { afterFirstUnit, isProgressive, skipsAllowance, tiersOf } from './tiers.ts';
import { goalOf } from './wording.ts';

export interface Products {
  /** Those that the units and the words call for, in groups, the shortest first. */
  calledFor: Sum[][];
  /** All of them, for a search by digits. */
  all: Factor[][];
}

/** "You are $70 over" takes the limit from the user's figure, and not the other way round. */
function hasRightDirection({ expression }: Factor, { stated, context }: SumTask): boolean {
  const direction = sideOfLimit(stated) ?? (stated.role === 'change' && stated.direction);
  if (!direction || !isAdditive(expression) || !('left' in expression)) return true;
  const isUsers = (node: Expression): boolean =>
    termsIn(node).some((term) => context.inQuestion().some((each) => isCopy(each, term)));
  const [left, right] = [isUsers(expression.left), isUsers(expression.right)];
  if (left !== right) return expression.operator === '−' && left === direction > 0;
  return !('term' in expression.left && 'term' in expression.right);
}

/** Round numbers are easily each other's products, so something besides its value must point to a sum. */
function isPointedTo({ isGiven, isNamed, figures, expression, every }: Factor, task: SumTask): boolean {
  const { stated, context, hasRival, isPlainCopy } = task;
  const isCited = (figure: Figure): boolean => context.cited.some((each) => isCopy(each, figure));
  if (isGiven && !figures.every(isCited)) return true;
  if (isCited(stated)) return false;
  if (isNamed || (isGiven && (!isPlainCopy || isPureProduct(expression)))) return true;
  if ('left' in expression && isAdditive(expression))
    return says(expression.operator === '−' ? 'remainder' : 'further', stated.phrase);
  // "For a year" asks for the monthly rent's multiple, and "each" for a division.
  const isNewPeriod =
    every !== undefined &&
    figures.every((each) => unitsOf(each).every !== every || each.quantity.kind === 'percent');
  return (
    !hasRival || isPrecise(stated) || isNewPeriod || (isQuotient(expression) && says('each', stated.phrase))
  );
}

function productsOf(task: SumTask): Products {
  const { stated, context } = task;
  const { quantity, phrase } = stated;
  if (quantity.loose || context.inQuestion().some((each) => isCopy(each, stated)))
    return { calledFor: [], all: [] };
  const factors = factorsOf(task);
  const goal = goalOf(stated, factors);
  const singles = factors
    .filter(({ figures, isSpare }) => !isSpare && !figures[0]?.quantity.range)
    .flatMap((each) =>
      each.dimension === 'percent' && quantity.kind !== 'percent' ? formsOf(each, goal) : each,
    );
  const tiers = tiersOf(factors, task);
  const byLength = sumsByLength(
    [...singles, ...afterFirstUnit(factors), ...complements(factors, goal)],
    goal,
  );
  const rounding = (quantity.step ?? 1) / Math.abs(quantity.value) / 2;
  const isSensible = (sum: Factor): boolean =>
    !hasIdleTerm(sum.expression, rounding) &&
    !skipsAllowance(sum, factors, tiers) &&
    hasRightDirection(sum, task);
  const all = [...byLength, tiers].map((sums) =>
    sums.flatMap((sum) => inStatedUnit(sum, goal)).filter(isSensible),
  );

  const isInBrackets = /[(（]\s*$/.test(context.text.slice(0, quantity.boundStart ?? quantity.start));
  const isCalledResult = isInBrackets || says('result', phrase);
  const isAnnounced = isCalledResult || goal.claimSays('supposing') || !context.claim.quotes.length;
  const isCertain = (sum: Factor, group: number): boolean =>
    group === byLength.length
      ? tiers.length === 1 && says('total', phrase) && isProgressive(termsIn(sum.expression))
      : (isCalledResult || sum.isGiven || sum.figures.length === 1) && isOnlySum(sum, factors, stated);
  const by = quantity.kind === 'percent' ? 100 * factor({ unit: '%' }, quantity) : 1;
  const calledFor = (task.usesWholeAnswer && !isAnnounced ? [] : all).map((sums, group) =>
    sums
      .filter((sum) => sum.isCalledFor && (isAnnounced || isPointedTo(sum, task)))
      .map(
        (sum): Sum => ({
          ...toSum(sum.expression, by),
          operation: 'product',
          isCertain: isCertain(sum, group),
        }),
      ),
  );
  return { calledFor, all };
}

/** They are built once for a task, though both the words and the search by digits ask for them. */
export const products = oncePer(productsOf);
