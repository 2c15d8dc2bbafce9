import { says } from '../../language/figure-cues.ts';
import type { Figure } from '../places/figure.ts';
import { covers, isPeriod, periodOf } from '../places/periods.ts';
import { agrees, ratesDiffer } from '../values.ts';
import { compareFigures } from './agreement.ts';
import type { CheckContext } from './context.ts';
import { explainMisplaced } from './misplaced.ts';
import { explainMissing } from './missing.ts';
import { isOtherPeriod, isSamePeriod, wordMatcher } from './naming.ts';
import { isInQuestion } from './needs-no-quote.ts';
import { objectionTo } from './objections.ts';
import { type FigureDoubt, isDoubt, type Resolution, type Resolutions } from './resolution.ts';

/** Of many equal values, only the best named are tried. */
const MOST_EQUALS = 12;
/** A whole number up to this may be a count that the claim brings in itself. */
const LARGEST_COUNT = 366;

/** What becomes of each figure of a claim. */
export function resolve(context: CheckContext): Resolutions {
  const { stated } = context;
  const resolutions: Resolutions = new Map();
  for (const figure of stated) {
    const resolution = findInQuotes(figure, context);
    if (resolution) resolutions.set(figure, resolution);
  }
  const doubts = new Map(
    [...resolutions].filter((entry): entry is [Figure, FigureDoubt] => isDoubt(entry[1])),
  );
  const open = stated.filter((figure) => doubts.has(figure) || !resolutions.has(figure));
  const explain = (figure: Figure): Resolution => {
    const doubt = doubts.get(figure);
    const own = stated.filter((each) => each !== figure && canBeTerm(each, figure, resolutions, context));
    return doubt
      ? explainMisplaced(figure, doubt, own, context)
      : explainMissing(figure, own, resolutions, context);
  };
  // In the claim's order, since a result usually follows its terms, and may be a term of the next result.
  for (const figure of open) resolutions.set(figure, explain(figure));
  // In "80% of the $206 million", the term that had to be worked out comes last.
  const last = open.findLastIndex((each) => resolutions.get(each)?.is === 'derived');
  for (const figure of open.slice(0, Math.max(last, 0))) {
    const again = isDoubt(resolutions.get(figure) as Resolution) && explain(figure);
    if (again && again.is === 'derived') resolutions.set(figure, again);
  }
  excuseTerms(resolutions, context);
  return resolutions;
}

/** Looks a figure up in the quotes. Undefined when they do not have its digits. */
function findInQuotes(stated: Figure, context: CheckContext): Resolution | undefined {
  const { kind, value } = stated.quantity;
  // "3 times a quarter" is not found in "3 days" when the source has "3 times a month".
  const hasTwin = context.cited.some(
    ({ quantity }) =>
      quantity.kind === kind && quantity.value === value && ratesDiffer(quantity, stated.quantity),
  );
  const equals = context.cited.filter(
    (each) =>
      (each.quantity.kind === kind ||
        !(hasTwin || (stated.quantity.unit && each.quantity.loose && !each.quantity.unit))) &&
      agrees(compareFigures(stated, each)),
  );
  const named = new Set(equals.length > 1 ? wordMatcher(stated).best(equals) : []);
  const isExact = (source: Figure): boolean => compareFigures(stated, source) === 'same';
  const rank = (each: Figure): number =>
    Number(named.has(each)) * 4 + Number(isSamePeriod(stated, each)) * 2 + Number(isExact(each));
  const doubts: FigureDoubt[] = [];
  for (const source of equals.sort((a, b) => rank(b) - rank(a)).slice(0, MOST_EQUALS)) {
    const doubt = objectionTo(stated, source, context);
    if (!doubt) return { is: 'found', source, isExact: isExact(source) };
    doubts.push(doubt);
  }
  return doubts.find(({ is }) => is === 'unshown') ?? doubts[0];
}

/** A term needs no citation of its own when it is the user's, is cited elsewhere in the answer, or says how many or how long. */
function isFreeTerm(figure: Figure, context: CheckContext): boolean {
  const { kind, value, step } = figure.quantity;
  if (
    kind === 'duration' ||
    (kind === 'number' && value <= LARGEST_COUNT && step === 1) ||
    isInQuestion(figure, context)
  )
    return true;
  return context
    .others()
    .some((each) => each.cited && !isOtherPeriod(figure, each) && agrees(compareFigures(figure, each)));
}

function canBeTerm(term: Figure, result: Figure, resolutions: Resolutions, context: CheckContext): boolean {
  const resolution = resolutions.get(term);
  if (resolution && resolution.is !== 'unshown' && resolution.is !== 'conflict') return true;
  // In "a $3,000 loss would pay $2,250", what is supposed comes first.
  if (says('supposing', context.text))
    return term.quantity.start < result.quantity.start || isInQuestion(term, context);
  return resolution?.is !== 'conflict' && isFreeTerm(term, context);
}

/** Once a sum is right, the claim may also give its terms, their periods and their number without a quote for each. */
export function excuseTerms(resolutions: Resolutions, context: CheckContext): void {
  const sums = [...resolutions.values()].flatMap((resolution) =>
    resolution.is === 'derived' ? [resolution.sum] : [],
  );
  if (!sums.length) return;
  const terms = sums.flatMap((sum) => sum.terms);
  for (const [figure, resolution] of resolutions) {
    if (!isDoubt(resolution)) continue;
    const { quantity } = figure;
    const isCount =
      sums.some((sum) => sum.terms.length === quantity.value) &&
      (quantity.kind === 'number' || quantity.kind === 'duration');
    const isUsed = terms.some((term) => term === figure || term.quantity.value === quantity.value);
    const isTheirPeriod =
      isPeriod(quantity) &&
      terms.some(({ periods }) => periods.some((period) => covers(period, periodOf(quantity))));
    const isExcused =
      isCount ||
      (isUsed && says('supposing', context.text)) ||
      (resolution.is === 'unshown' && (isTheirPeriod || (isUsed && isFreeTerm(figure, context))));
    if (isExcused) resolutions.set(figure, { is: 'given' });
  }
}
