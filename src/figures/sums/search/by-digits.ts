import { FEW } from '../chance.ts';
import { hasStrayCell, hasStrayTerm } from '../doubts.ts';
import { isPrecise, type Sum } from '../sum.ts';
import { pairsOf, type SumTask } from '../terms.ts';

import { hitsFor, type SumHit } from './hits.ts';

/** The odds, at most, that a sum gives the figure by chance, for it to pass. A simple sum that is asked for has more. */
const [TO_PASS, TO_PASS_SIMPLE] = [0.03, 0.13];
/** The same, for one that the claim shows, or that is all that its words can mean beside a cited figure. */
const [TO_PASS_SHOWN, TO_PASS_CHOSEN] = [0.5, 0.7];
/** The same, for it to escape an accusation: when the words name its terms in full, and when they do not. */
const [TO_EXCUSE_NAMED, TO_EXCUSE] = [0.06, 0.25];

/** Does a common sum of the cited figures give this one? That shows nothing, but it is reason enough not to accuse. */
export function mayBeWorkedOut(task: SumTask, areTermsNamed = false): boolean {
  const own = task.context.stated.filter((each) => each !== task.stated);
  // With the same terms it is the same task, whose products are built already.
  const withAll = own.length === task.own.length ? task : { ...task, own };
  return hitsFor(withAll).some(({ odds, isExact, steps, isAsked, isCalledFor, sum: { terms } }) => {
    const isOfOneSentence = terms.every(({ sentence }) => sentence && sentence === terms[0]?.sentence);
    if (isExact && !steps && (isAsked || (isCalledFor && isOfOneSentence))) return true;
    const isFarFetched = !isAsked && (isCalledFor !== undefined || (steps > 0 && !isPrecise(task.stated)));
    return odds <= (areTermsNamed || isFarFetched ? TO_EXCUSE_NAMED : TO_EXCUSE);
  });
}

/** The odds, at most, at which a sum passes. */
function oddsAllowed(hit: SumHit, { stated, usesWholeAnswer, isPlainCopy, hasRival }: SumTask): number {
  const { rank, steps, rivals, isAsked, isCalledFor, isShown, isExact, sum } = hit;
  const mustBeAsked = usesWholeAnswer || isPlainCopy;
  if (mustBeAsked && !isAsked) return 0;
  if (isAsked && isExact && !rank && rivals <= FEW) return mustBeAsked ? TO_PASS_CHOSEN : Infinity;
  if (isShown && rank <= 0 && rivals <= 2) return rank ? Infinity : TO_PASS_SHOWN;
  const isMeant = isAsked || (isCalledFor && (!hasRival || isPrecise(stated)));
  if (rivals <= FEW && isCalledFor !== false) {
    // "A part of itself and another" rounds to too many percentages.
    if (isMeant && rank <= 2 && (isExact || !steps || !sum.formula.includes('+')))
      return TO_PASS_SIMPLE * (isExact ? 2 : 1);
    if (!isMeant && !steps) return TO_PASS * (isExact ? (rivals > 1 ? 2 : 3) : 1);
  }
  return isMeant || isPrecise(stated) ? TO_PASS * (isAsked && isExact ? 2 : 1) : 0;
}

/** The search takes sizes, so it cannot follow a row from a loss to a profit. */
const crossesZero = ({ terms }: Sum): boolean =>
  pairsOf(terms).some(([a, b]) => a.series === b.series && a.quantity.value * b.quantity.value < 0);

/** A sum whose result is unlikely to fit by chance. */
export function sumByDigits(task: SumTask): Sum | undefined {
  const { stated } = task;
  // Only a signed sum shows which way a row moved, or that a result is negative.
  const showsSign = ({ isSigned, terms }: Sum): boolean =>
    isSigned || (stated.quantity.value > 0 && !(stated.role === 'change' && terms.some(({ cell }) => cell)));
  return hitsFor(task)
    .filter((hit) => hit.odds < oddsAllowed(hit, task))
    .map(({ sum }) => sum)
    .find(
      (sum) => showsSign(sum) && !crossesZero(sum) && !hasStrayTerm(sum, task) && !hasStrayCell(sum, task),
    );
}
