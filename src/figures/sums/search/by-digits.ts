// When the words do not single out a sum, its digits may: few sums give 2,447.2, while many give 50.
import { type Cue, says } from '../../../language/figure-cues.ts';
import { recent } from '../../../language/recent.ts';
import type { Figure } from '../../places/figure.ts';
import { factor } from '../../units.ts';
import { equal, roundness } from '../../values.ts';
import { hasStrayCell, hasStrayTerm } from '../doubts.ts';
import { hasIdleTerm, toSum } from '../expression.ts';
import { fitOf } from '../fit.ts';
import { products } from '../products/products.ts';
import { topicOf } from '../shares.ts';
import { asPrinted, isPrecise, resultOf, type Sum } from '../sum.ts';
import { isTerm, pairsOf, type SumTask } from '../terms.ts';
import { amountsFrom } from './amounts.ts';
import type { SearchedSum } from './candidates.ts';
import { type RankedSum, ranked } from './likelihood.ts';
import { operandsOf } from './pool.ts';
import { quotientsFrom } from './quotients.ts';
import { sameMeasure } from './same-measure.ts';

/** The odds, at most, that a sum gives the figure by chance, for it to pass. */
const TO_PASS = 0.03;
const TO_PASS_SIMPLE = 0.13;
/** The same, for it to escape an accusation: when the words name its terms in full, and when they do not. */
const [TO_EXCUSE_NAMED, TO_EXCUSE] = [0.06, 0.25];
/** So few sums are taken to be chosen by the words, if one gives the figure exactly. */
const FEW = 4;
/** The results within this factor of the figure tell how densely results lie around it. */
const NEIGHBOURHOOD = 1.5;

/** A sum that gives the stated figure. */
interface Hit extends RankedSum {
  sum: Sum;
  isExact: boolean;
  /** How many results near the figure come from sums that are at least as likely to be meant. */
  rivals: number;
  /** That one of those fits by chance. */
  odds: number;
}

/** How far a result may lie from the figure and still fit, as a share of it. Round terms give round results. */
function widthOf(sum: Sum, { quantity }: Figure): number {
  const { terms, formula } = sum;
  const { value, step = 1, kind } = quantity;
  // "About 60%" for 60.1% has no need of its "about".
  const bound = Math.abs(Math.abs(resultOf(sum)) - Math.abs(value)) > step / 2 && quantity.bound;
  const ofTerms = /[×÷]/.test(formula)
    ? Infinity
    : Math.min(...terms.map((term) => roundness(term.quantity)));
  const exact = kind === 'percent' ? step : Math.max(step, Math.min(ofTerms, roundness(quantity)));
  const place = bound ? roundness(quantity) * (bound === 'about' ? 1 : 10) : exact;
  return place / Math.abs(value);
}

function productsFrom(task: SumTask): SearchedSum[] {
  return products(task).all.flatMap((sums, at) =>
    sums.map(({ expression, isCalledFor }) => ({
      expression,
      steps: Math.max(0, at - 1),
      cues: [],
      isCalledFor,
    })),
  );
}

/** The common sums of the cited figures that give the stated one, the likeliest first. */
function hitsFor(task: SumTask): Hit[] {
  const { stated } = task;
  const { quantity } = stated;
  if (!isTerm(stated) || !quantity.value) return [];
  const asks = recent((cue) => says(cue as Cue, `${topicOf(stated)} ${stated.phrase}`));
  const operands = operandsOf(task);
  const [isPercent, isBare] = [quantity.kind === 'percent', !quantity.unit && !quantity.scale];
  const all = [
    ...(isPercent ? [] : amountsFrom(operands, stated, asks)),
    ...(isPercent ? [] : productsFrom(task)),
    ...(isPercent || isBare ? [...quotientsFrom(operands, stated, asks), ...sameMeasure(task)] : []),
  ];

  const by = isPercent ? 100 * factor({ unit: '%' }, quantity) : 1;
  const size = Math.abs(quantity.value);
  // A bare number may be in the table's own units.
  const tableScale =
    (isBare && operands.find(({ figure }) => figure.cell?.scaleNote)?.figure.quantity.scale) || 1;
  const isNear = ({ expression }: SearchedSum): boolean =>
    [1, tableScale].some(
      (scale) => Math.abs(Math.log(Math.abs(expression.value * by) / scale / size)) < Math.log(NEIGHBOURHOOD),
    ) && !hasIdleTerm(expression, (quantity.step ?? 1) / size / 2);
  const near = ranked(all.filter(isNear), operands, asks, task);

  const unsigned = { ...stated, quantity: { ...quantity, value: size } };
  return near.flatMap((each): Hit[] => {
    const sum = asPrinted({ ...toSum(each.expression, by), isSigned: each.isSigned }, stated);
    if (fitOf(sum, each.isSigned ? stated : unsigned) !== 'right') return [];
    const width = widthOf(sum, stated);
    const results = near
      .filter(({ rank }) => rank <= each.rank)
      .map(({ expression }) => Math.round(Math.abs(expression.value * by) / size / width));
    const rivals = new Set(results).size;
    const odds = (rivals * width) / (2 * Math.log(NEIGHBOURHOOD));
    return [{ ...each, sum, rivals, odds, isExact: equal(Math.abs(resultOf(sum)), size) }];
  });
}

/** Does a common sum of the cited figures give this one? That shows nothing, but it is reason enough not to accuse. */
export function mayBeWorkedOut(task: SumTask, areTermsNamed = false): boolean {
  const own = task.context.stated.filter((each) => each !== task.stated);
  return hitsFor({ ...task, own }).some(
    ({ odds, isExact, steps, isAsked, isCalledFor, sum }) =>
      odds <=
        (areTermsNamed || (!isAsked && (isCalledFor !== undefined || (steps > 0 && !isPrecise(task.stated))))
          ? TO_EXCUSE_NAMED
          : TO_EXCUSE) ||
      (isExact &&
        !steps &&
        (isAsked ||
          (isCalledFor === true &&
            sum.terms.every(({ sentence }) => sentence && sentence === sum.terms[0]?.sentence)))),
  );
}

/** The search takes sizes, so it cannot follow a row from a loss to a profit. */
const crossesZero = ({ terms }: Sum): boolean =>
  pairsOf(terms).some(([a, b]) => a.series === b.series && a.quantity.value * b.quantity.value < 0);

/** A sum whose result has too many digits to fit by chance. */
export function sumByDigits(task: SumTask): Sum | undefined {
  const { stated } = task;
  const mustBeAsked = task.usesWholeAnswer || task.isPlainCopy;
  const isNoChance = ({
    odds,
    rank,
    steps,
    rivals,
    isAsked,
    isCalledFor,
    isShown,
    isExact,
    sum,
  }: Hit): boolean => {
    const isMeant = isAsked || (isCalledFor && !mustBeAsked);
    if (!isMeant && mustBeAsked) return false;
    if (isAsked && isExact && !rank && rivals <= FEW && odds <= (mustBeAsked ? 0.7 : Infinity)) return true;
    if (isShown && rank <= 0 && rivals <= 2 && odds <= (rank ? Infinity : 0.5)) return true;
    const isSimple =
      rivals <= FEW &&
      (isMeant ? rank <= 2 && (isExact || !steps || !sum.formula.includes('+')) : !steps && !task.hasRival) &&
      isCalledFor !== false;
    if (isSimple) return odds <= (isMeant ? TO_PASS_SIMPLE : TO_PASS) * (isExact ? 2 : 1);
    return odds <= TO_PASS * (isAsked && isExact ? 2 : 1) && (isMeant || isPrecise(stated));
  };
  // Only a signed sum shows which way a row moved, or that a result is negative.
  const showsSign = ({ isSigned, terms }: Sum): boolean =>
    isSigned || (stated.quantity.value > 0 && !(stated.role === 'change' && terms.some(({ cell }) => cell)));
  return hitsFor(task)
    .filter(isNoChance)
    .map(({ sum }) => sum)
    .find(
      (sum) => showsSign(sum) && !crossesZero(sum) && !hasStrayTerm(sum, task) && !hasStrayCell(sum, task),
    );
}
