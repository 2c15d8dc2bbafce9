import { type Cue, says } from '../../../language/figure-cues.ts';
import { recent } from '../../../language/recent.ts';
import type { Figure } from '../../places/figure.ts';
import { factor } from '../../units.ts';
import { equal, roundness } from '../../values.ts';
import { hasIdleTerm, toSum } from '../expression.ts';
import { fitOf } from '../fit.ts';
import { products } from '../products/products.ts';
import { topicOf } from '../shares.ts';
import { asPrinted, resultOf, type Sum } from '../sum.ts';
import { isTerm, type SumTask } from '../terms.ts';
import { amountsFrom } from './amounts.ts';
import type { SearchedSum } from './candidates.ts';
import { type RankedSum, ranked } from './likelihood.ts';
import { operandsOf } from './pool.ts';
import { quotientsFrom } from './quotients.ts';
import { sameMeasure } from './same-measure.ts';

/** The results within this factor of the figure tell how densely results lie around it. */
const NEIGHBOURHOOD = 1.5;

/** A sum that gives the stated figure. */
export interface SumHit extends RankedSum {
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

/** A percentage is worked out as a fraction. */
export const scaleOf = ({ quantity }: Figure): number =>
  quantity.kind === 'percent' ? 100 * factor({ unit: '%' }, quantity) : 1;

const sumOf = ({ expression, isSigned }: SearchedSum, stated: Figure): Sum =>
  asPrinted({ ...toSum(expression, scaleOf(stated)), isSigned }, stated);

/** The common sums of the cited figures that come within `times` of the stated one, the likeliest first. */
function sumsNear(task: SumTask, times: number): RankedSum[] {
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

  const [by, size] = [scaleOf(stated), Math.abs(quantity.value)];
  // A bare number may be in the table's own units.
  const tableScale =
    (isBare && operands.find(({ figure }) => figure.cell?.scaleNote)?.figure.quantity.scale) || 1;
  const isNear = ({ expression }: SearchedSum): boolean =>
    [1, tableScale].some(
      (scale) => Math.abs(Math.log(Math.abs(expression.value * by) / scale / size)) < Math.log(times),
    ) && !hasIdleTerm(expression, (quantity.step ?? 1) / size / 2);
  return ranked(all.filter(isNear), operands, asks, task);
}

const MOST_LIKELY = 30;

/** The common sums that a wrong figure may be meant for. */
export const likelySums = (task: SumTask): Sum[] =>
  sumsNear(task, NEIGHBOURHOOD * 2)
    .slice(0, MOST_LIKELY)
    .map((each) => sumOf(each, task.stated));

/** The common sums of the cited figures that give the stated one, the likeliest first. */
export function hitsFor(task: SumTask): SumHit[] {
  const { stated } = task;
  const { quantity } = stated;
  const [by, size] = [scaleOf(stated), Math.abs(quantity.value)];
  const near = sumsNear(task, NEIGHBOURHOOD);
  const unsigned = { ...stated, quantity: { ...quantity, value: size } };
  return near.flatMap((each): SumHit[] => {
    const sum = sumOf(each, stated);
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
