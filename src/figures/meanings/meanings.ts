// What a figure of a claim may stand for: a cited value, or a sum. The reader is asked about each.
import type { SpelledOut } from '../claim.ts';
import { compareFigures } from '../matching/agreement.ts';
import type { CheckContext } from '../matching/context.ts';
import { isOtherPeriod, sharedWording, wordMatcher } from '../matching/naming.ts';
import { conflictWith, type Resolution } from '../matching/resolution.ts';
import { type Figure, isAmount } from '../places/figure.ts';
import { fitOf } from '../sums/fit.ts';
import { hitsFor, likelySums } from '../sums/search/hits.ts';
import { asPrinted, distinctResults, isAlike, resultOf, type Sum, valuesOf } from '../sums/sum.ts';
import { isCopy, isTerm, type SumTask } from '../sums/terms.ts';
import { derived, sumsFor, wrongResult } from '../sums/work-out.ts';
import { factor } from '../units.ts';
import { agrees } from '../values.ts';
import { combinations } from './combinations.ts';
import { spelledOut } from './spell-out.ts';

export interface Meaning extends SpelledOut {
  /** What becomes of the figure, if the claim means this. */
  resolution: Resolution;
}

/** Each meaning costs a run of the model, so only the likeliest are put to it. */
const [MOST_FITTING, MOST_VALUES, MOST_SUMS] = [4, 4, 5];
const MOST_TERMS = 8;
/** A wrong result is seldom further than this many times from the right one, or a wrong value than this. */
const [FAR_SUM, FAR_VALUE] = [4, 20];

/** Only the zeros may differ by more. */
function isWithin(times: number, value: number, { quantity }: Figure): boolean {
  const powers = Math.abs(Math.log10(Math.abs(value / quantity.value)));
  return !isAmount(quantity) || powers < Math.log10(times) || Math.abs(powers - Math.round(powers)) < 0.002;
}

const meaningOf = (
  stated: Figure,
  meant: Sum | Figure,
  resolution: Resolution,
  context: CheckContext,
): Meaning => ({
  ...spelledOut([[stated, meant]], context),
  resolution,
});

/** What the rules took the figure for, if they found it or worked it out. */
export function ruledMeaning(stated: Figure, ruled: Resolution, context: CheckContext): Meaning | undefined {
  const meant = ruled.is === 'found' ? ruled.source : ruled.is === 'derived' && ruled.sum;
  return meant ? meaningOf(stated, meant, ruled, context) : undefined;
}

/** The cited figures, those that the claim's words fit best first. */
function byWording(stated: Figure, figures: Figure[]): Figure[] {
  const best = new Set(wordMatcher(stated).best(figures));
  const worth = (each: Figure): number =>
    Number(best.has(each)) + sharedWording(stated, each) - Number(isOtherPeriod(stated, each)) / 2;
  return figures
    .map((figure) => ({ figure, worth: worth(figure) }))
    .sort((a, b) => b.worth - a.worth)
    .map(({ figure }) => figure);
}

const distinct = (figures: Figure[]): Figure[] =>
  figures.filter((figure, at) => figures.findIndex((each) => isCopy(each, figure)) === at);

const termsKey = ({ terms }: Sum): string =>
  `${[...new Set(terms.map(({ quantity }) => Math.abs(quantity.value)))].sort()}`;

/** A search works on sizes, and the reader does not notice when a loss was added as a gain. */
const mixesSigns = (sum: Sum): boolean =>
  /[+−]/.test(sum.formula) && new Set(valuesOf(sum).map(Math.sign)).size > 1;

function fittingSums(task: SumTask): Sum[] {
  const { stated, own, context } = task;
  if (!isTerm(stated) || !stated.quantity.value) return [];
  const isUsable = (each: Figure): boolean => isTerm(each) && each.quantity.value !== 0;
  const given = [...own, ...context.inQuestion()].filter(isUsable);
  const cited = byWording(stated, context.cited.filter(isUsable)).slice(0, MOST_TERMS * 2);
  const terms = distinct([...given, ...cited]).slice(0, MOST_TERMS);
  const sums = new Map<string, Sum>();
  for (const group of [hitsFor(task).map(({ sum }) => sum), combinations(stated, terms)])
    for (const sum of group) {
      if (sums.size === MOST_FITTING) break;
      if (!sums.has(termsKey(sum)) && !mixesSigns(sum)) sums.set(termsKey(sum), sum);
    }
  return [...sums.values()];
}

/** The cited value that is the figure, and the sums that give it. */
export function fittingMeanings(task: SumTask): Meaning[] {
  const { stated, context } = task;
  const equals = context.cited.filter((each) => agrees(compareFigures(stated, each)));
  return [
    ...byWording(stated, equals)
      .slice(0, 1)
      .map((source) =>
        meaningOf(
          stated,
          source,
          { is: 'found', source, isExact: compareFigures(stated, source) === 'same' },
          context,
        ),
      ),
    ...fittingSums(task).map((sum) => meaningOf(stated, sum, derived(sum, stated), context)),
  ];
}

function otherValues({ stated, context }: SumTask): Figure[] {
  const { quantity } = stated;
  const isLike = ({ quantity: other, cell }: Figure): boolean =>
    other.kind === quantity.kind || (cell !== undefined && isAmount(quantity) && isAlike(quantity, other));
  const values = context.cited.filter(
    (each) =>
      isLike(each) &&
      !each.quantity.reference &&
      isWithin(FAR_VALUE, each.quantity.value * factor(each.quantity, quantity), stated) &&
      each.nameAfter === undefined &&
      compareFigures(stated, each) === 'differs',
  );
  return distinct(byWording(stated, values).slice(0, MOST_VALUES * 2)).slice(0, MOST_VALUES);
}

function otherSums(task: SumTask): Sum[] {
  const { stated } = task;
  const asked = [...sumsFor(task)].flat().map((sum) => asPrinted(sum, stated));
  const isWrong = (sum: Sum): boolean =>
    Number.isFinite(resultOf(sum)) && fitOf({ ...sum, isSigned: false }, stated) === 'wrong';
  const sums = [
    ...asked.filter((sum) => isWithin(FAR_SUM, resultOf(sum), stated)).slice(0, MOST_SUMS - 2),
    ...likelySums(task),
  ];
  return distinctResults(sums.filter(isWrong)).slice(0, MOST_SUMS);
}

/** The cited values and the sums that differ from the figure. */
export function conflictingMeanings(task: SumTask): Meaning[] {
  const { stated, context } = task;
  return [
    ...otherValues(task).map((value) => meaningOf(stated, value, conflictWith(stated, value), context)),
    ...otherSums(task).map((sum) => meaningOf(stated, sum, wrongResult(sum, task), context)),
  ];
}

/** A figure to find the meaning of. Any other figure of the claim may be a term. */
export const taskFor = (stated: Figure, context: CheckContext): SumTask => ({
  stated,
  context,
  own: context.stated.filter((each) => each !== stated),
  sources: context.sources,
});
