import { says } from '../../language/figure-cues.ts';
import { phrase } from '../../model/messages/phrase.ts';
import { compareFigures } from '../matching/agreement.ts';
import type { CheckContext } from '../matching/context.ts';
import { unexplained } from '../matching/naming.ts';
import { type Resolution, unshown } from '../matching/resolution.ts';
import { rivalOf } from '../matching/rivals.ts';
import { type Figure, isAmount } from '../places/figure.ts';
import { agrees } from '../values.ts';
import { laterDates, timeSpans } from './calendar.ts';
import { FEW, isOneDigit, mayBeChance } from './chance.ts';
import { changes } from './changes.ts';
import { hasStrayTerm, isDirectionUnclear } from './doubts.ts';
import { fitOf } from './fit.ts';
import { isAllStated, meantSum } from './meant.ts';
import { changesOfMeasure, formulas } from './measures.ts';
import { products } from './products/products.ts';
import { mayBeWorkedOut, sumByDigits } from './search/by-digits.ts';
import { shares } from './shares.ts';
import { slippedSum } from './slipped.ts';
import { asPrinted, isPrecise, resultOf, type Sum } from './sum.ts';
import type { SumTask } from './terms.ts';
import { totals } from './totals.ts';
import { workingOf, writtenResult } from './working.ts';
import { writtenOut } from './written.ts';

const byLength = (sums: Sum[]): Sum[][] =>
  [2, 3, 4].map((most) => sums.filter(({ terms }) => Math.min(4, Math.max(2, terms.length)) === most));

/** The sums that the words ask for, in groups, the likeliest first. A group is built only when it is asked for. */
export function* sumsFor(task: SumTask): Generator<Sum[]> {
  if (!isAmount(task.stated.quantity)) return yield* byLength(laterDates(task));
  const written = writtenOut(task);
  if (written.length) return yield written;
  yield [...changesOfMeasure(task), ...formulas(task)];
  yield [...changes(task), ...totals(task), ...shares(task), ...timeSpans(task)];
  yield* products(task).calledFor;
}

/** Works a figure out from the quotes, or else from what the rest of the answer cites. Undefined when no sum is asked for. */
export function workOut(stated: Figure, own: Figure[], context: CheckContext): Resolution | undefined {
  const rival = rivalOf(stated, context);
  const isPlainCopy = rival !== undefined && unexplained(stated, [rival], context.titleWords) < 1;
  const task = { stated, own, context, sources: context.sources, hasRival: rival !== undefined, isPlainCopy };
  const first = resultFor(task);
  if (first?.is === 'derived' || !context.claim.others?.length) return first;
  const sources = [...context.sources, ...context.others()];
  const second = resultFor({ ...task, sources, usesWholeAnswer: true });
  if (second?.is === 'derived') return first?.is === 'conflict' && !isPrecise(stated) ? first : second;
  // A figure that is cited elsewhere in the answer is repeated, and is no result.
  if (first || context.others().some((each) => agrees(compareFigures(stated, each)))) return first;
  return !context.claim.quotes.length || (second?.is === 'conflict' && says('result', stated.phrase))
    ? second
    : undefined;
}

export const derived = (sum: Sum, stated: Figure): Resolution => ({
  is: 'derived',
  sum,
  working: workingOf(sum, stated),
});

function resultFor(task: SumTask): Resolution | undefined {
  const { stated, context } = task;
  const groups: Sum[][] = [];
  for (const group of sumsFor(task)) {
    const sums = group.filter((sum) => Number.isFinite(resultOf(sum))).map((sum) => asPrinted(sum, stated));
    groups.push(sums);
    const rights = sums.filter((sum) => fitOf(sum, stated) === 'right' && !hasStrayTerm(sum, task));
    const right = rights.find((sum) => isAllStated(sum, task)) ?? rights[0];
    if (right && isDirectionUnclear(right, stated))
      return unshown(phrase('figures.no-direction', { stated: stated.written }));
    if (right && !mayBeChance(right, sums, task)) return derived(right, stated);
    // A change that is plainly wrong is not saved by a product that happens to fit.
    const isWrongChange =
      sums.some(({ isSigned }) => isSigned) &&
      sums.every((sum) => sum.isCertain && fitOf(sum, stated) === 'wrong');
    if (isWrongChange) break;
  }

  const all = groups.flat();
  const meant = meantSum(groups, task);
  const isPrinted = task.sources.some(
    (each) => !each.quantity.loose && compareFigures(stated, each) === 'same',
  );
  const searched =
    meant || isPrinted || (task.usesWholeAnswer && context.claim.quotes.length)
      ? undefined
      : sumByDigits(task);
  if (searched) return derived(searched, stated);

  // Some one of many products is always nearly right.
  const isNear = (sum: Sum): boolean =>
    sum.operation === 'product' && !sum.isCertain
      ? fitOf(sum, stated) === 'right'
      : fitOf(sum, stated) !== 'wrong';
  const near = all.find(
    (sum) =>
      (sum.isCertain || !meant || !isAllStated(meant, task)) && isNear(sum) && !hasStrayTerm(sum, task),
  );
  if (near && (near.isCertain || (all.length <= FEW && near.operation !== 'product' && !isOneDigit(stated))))
    return unshown(
      phrase('figures.near-result', { working: workingOf(near, stated), stated: stated.written }),
    );
  if (near) return undefined;
  if (!meant) {
    const slipped = isPrinted || task.usesWholeAnswer ? undefined : slippedSum(all, task);
    return slipped && !mayBeWorkedOut(task, true) ? wrongResult(slipped, task) : undefined;
  }
  const isOnlyTurned = fitOf({ ...meant, isSigned: false }, stated) !== 'wrong';
  const areTermsNamed = unexplained(stated, meant.terms, context.titleWords) < 0.5;
  return isOnlyTurned || isAllStated(meant, task) || !mayBeWorkedOut(task, areTermsNamed)
    ? wrongResult(meant, task)
    : undefined;
}

export function wrongResult(meant: Sum, task: SumTask): Resolution {
  const { stated } = task;
  const working = workingOf(meant, stated);
  const reason = phrase('figures.wrong-result', { stated: stated.written, working });
  const charge = {
    stated,
    sources: meant.terms,
    right: resultOf(meant),
    operation: meant.operation ?? 'product',
    areTermsStated: isAllStated(meant, task),
  };
  return {
    is: 'conflict',
    expected: stated.written,
    found: writtenResult(meant, stated),
    reason,
    working,
    charge,
  };
}
