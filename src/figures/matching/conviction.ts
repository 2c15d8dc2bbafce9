import { type Figure, isAmount } from '../places/figure.ts';
import { isPrecise } from '../sums/sum.ts';
import { isForSameTime, namesLabels, unknownWords } from './charge-words.ts';
import type { CheckContext } from './context.ts';
import { misstatesRival } from './misstated-rival.ts';
import type { Charge, Resolutions } from './resolution.ts';
import { isMiscopied } from './slips.ts';

/** "With 14 people, it costs $73": a number that the source lacks may be what the figure depends on. */
function areOthersShown({ stated, operation }: Charge, resolutions: Resolutions): boolean {
  return [...resolutions].every(([{ quantity, isInBand, nameAfter }, resolution]) => {
    const isNumber = isAmount(quantity) || quantity.kind === 'ordinal';
    if (!isNumber || quantity === stated.quantity || isInBand || nameAfter !== undefined) return true;
    if (resolution.is === 'conflict') return resolution.charge?.origin !== undefined;
    // "Two-year costs" are not one year's, even where two years are cited.
    if (!operation && quantity.kind === 'duration' && resolution.is === 'derived') return false;
    return resolution.is === 'given' ? !resolution.isUnread : resolution.is !== 'unshown';
  });
}

/**
 * Where the question gives an amount and the quotes several, the answer may combine them in any number of steps, as a
 * tax in tiers does. Another value then shows a mistake only if it is plainly copied or miscopied.
 */
function mayBeUsersCase({ stated, right, origin }: Charge, context: CheckContext): boolean {
  const amountsIn = (figures: readonly Figure[]): number =>
    figures.filter(({ quantity }) => isAmount(quantity)).length;
  return (
    !origin &&
    !isMiscopied(stated, right) &&
    amountsIn(context.inQuestion()) > 0 &&
    amountsIn(context.cited) > 1
  );
}

function misstatesSum(charge: Charge, context: CheckContext): boolean {
  if (isMiscopied(charge.stated, charge.right)) return true;
  if (!isForSameTime(charge)) return false;
  // A common measure, such as working capital, is known by its own name and not by those of its terms.
  if (charge.operation === 'measure') return true;
  return namesLabels(charge, context) && !unknownWords(charge, context).length;
}

/** Is there evidence that the claim misstates its sources, and does not state something else? */
export function isConvicted(charge: Charge, resolutions: Resolutions, context: CheckContext): boolean {
  const { stated, operation, sources } = charge;
  if (!isAmount(stated.quantity) || operation === 'written') return true;
  // A number in words, as in "the two models", is seldom a term.
  if (charge.areTermsStated && sources.every(({ written }) => /\d/.test(written)))
    return isForSameTime(charge);
  if (mayBeUsersCase(charge, context)) return false;
  // Three digits that stand elsewhere in the source depend on no other number of the claim.
  if (!(charge.origin && isPrecise(stated)) && !areOthersShown(charge, resolutions)) return false;
  return operation ? misstatesSum(charge, context) : misstatesRival(charge, sources[0] as Figure, context);
}
