import { says } from '../../language/figure-cues.ts';
import type { Figure } from '../places/figure.ts';
import { covers, isPeriod, periodOf } from '../places/periods.ts';
import { ratesDiffer } from '../values.ts';
import { agrees, compareFigures } from './agreement.ts';
import { explainMisplaced, explainMissing } from './missing.ts';
import { isOtherPeriod, isSamePeriod, namer } from './naming.ts';
import { objection } from './objections.ts';
import { type FigureDoubt, isDoubt, type Resolution, type Resolutions } from './outcome.ts';
import type { CheckContext } from './setting.ts';
import { isAsked } from './supplied.ts';

/** Of many equal values, only the best named are tried. */
const MOST_EQUALS = 12;
/** A whole number up to this may be a count that the claim brings in itself. */
const LARGEST_COUNT = 366;

/** What becomes of each figure of a claim. */
export function resolve(setting: CheckContext): Resolutions {
  const { stated } = setting;
  const outcomes: Resolutions = new Map();
  for (const figure of stated) {
    const outcome = lookUp(figure, setting);
    if (outcome) outcomes.set(figure, outcome);
  }
  // A result comes after its terms more often than before, and may itself be a term of the next.
  for (const figure of stated) {
    const doubt = outcomes.get(figure);
    if (doubt && !isDoubt(doubt)) continue;
    const own = stated.filter((each) => each !== figure && canBeTerm(each, figure, outcomes, setting));
    outcomes.set(
      figure,
      doubt ? explainMisplaced(figure, doubt, own, setting) : explainMissing(figure, own, outcomes, setting),
    );
  }
  excuseTerms(outcomes, setting);
  return outcomes;
}

/** Looks a figure up in the quotes. Undefined when they do not have its digits. */
function lookUp(stated: Figure, setting: CheckContext): Resolution | undefined {
  const { kind, value } = stated.quantity;
  // "3 times a quarter" is not found in "3 days" when the source has "3 times a month".
  const hasTwin = setting.cited.some(
    ({ quantity }) =>
      quantity.kind === kind && quantity.value === value && ratesDiffer(quantity, stated.quantity),
  );
  const equals = setting.cited.filter(
    (each) =>
      (each.quantity.kind === kind ||
        !(hasTwin || (stated.quantity.unit && each.quantity.loose && !each.quantity.unit))) &&
      agrees(compareFigures(stated, each)),
  );
  const named = new Set(equals.length > 1 ? namer(stated).best(equals) : []);
  const isExact = (source: Figure): boolean => compareFigures(stated, source) === 'same';
  const rank = (each: Figure): number =>
    Number(named.has(each)) * 4 + Number(isSamePeriod(stated, each)) * 2 + Number(isExact(each));
  const doubts: FigureDoubt[] = [];
  for (const source of equals.sort((a, b) => rank(b) - rank(a)).slice(0, MOST_EQUALS)) {
    const doubt = objection(stated, source, setting);
    if (!doubt) return { is: 'found', source, isExact: isExact(source) };
    doubts.push(doubt);
  }
  return doubts.find(({ is }) => is === 'unshown') ?? doubts[0];
}

/** A term needs no citation of its own when it is the user's, is cited elsewhere in the answer, or says how many or how long. */
function isFreeTerm(figure: Figure, setting: CheckContext): boolean {
  const { kind, value, step } = figure.quantity;
  if (
    kind === 'duration' ||
    (kind === 'number' && value <= LARGEST_COUNT && step === 1) ||
    isAsked(figure, setting)
  )
    return true;
  return setting
    .others()
    .some((each) => each.cited && !isOtherPeriod(figure, each) && agrees(compareFigures(figure, each)));
}

function canBeTerm(term: Figure, result: Figure, outcomes: Resolutions, setting: CheckContext): boolean {
  const outcome = outcomes.get(term);
  if (outcome && outcome.is !== 'unshown' && outcome.is !== 'conflict') return true;
  // In "a $3,000 loss would pay $2,250", what is supposed comes first.
  if (says('supposing', setting.text))
    return term.quantity.start < result.quantity.start || isAsked(term, setting);
  return outcome?.is !== 'conflict' && isFreeTerm(term, setting);
}

/** The terms of a right sum, their periods and their count are not missing. */
function excuseTerms(outcomes: Resolutions, setting: CheckContext): void {
  const sums = [...outcomes.values()].flatMap((outcome) => (outcome.is === 'derived' ? [outcome.sum] : []));
  if (!sums.length) return;
  const terms = sums.flatMap((sum) => sum.terms);
  for (const [figure, outcome] of outcomes) {
    if (!isDoubt(outcome)) continue;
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
      (isUsed && says('supposing', setting.text)) ||
      (outcome.is === 'unshown' && (isTheirPeriod || (isUsed && isFreeTerm(figure, setting))));
    if (isExcused) outcomes.set(figure, { is: 'given' });
  }
}
