import { compareFigures } from '../../matching/agreement.ts';
import { wordMatcher } from '../../matching/naming.ts';
import type { Figure } from '../../places/figure.ts';
import { agrees } from '../../values.ts';
import { termsIn } from '../expression.ts';
import { isInLine } from '../shares.ts';
import { isAlike, isPrecise } from '../sum.ts';
import type { SumTask } from '../terms.ts';
import type { Asks, SearchedSum } from './candidates.ts';
import type { Operand } from './pool.ts';

export interface RankedSum extends SearchedSum {
  /** The claim's words ask for its operation. */
  isAsked: boolean;
  /** How many reasons there are to doubt that the claim means it. */
  rank: number;
}

/** Sorts sums by how likely the claim is to mean them, whatever their results. */
export function ranked(
  sums: SearchedSum[],
  operands: Operand[],
  asks: Asks,
  { stated, own }: SumTask,
): RankedSum[] {
  const { best, isNamed } = wordMatcher(stated);
  const figures = operands.map(({ figure }) => figure);
  const bestNamed = best(figures).filter(isNamed);
  const bestAlike = best(figures.filter((each) => isAlike(stated.quantity, each.quantity))).filter(isNamed);
  const given = operands.filter(({ isGiven }) => isGiven).map(({ figure }) => figure);
  const shown = new Set(figures.filter((each) => own.some((other) => agrees(compareFigures(other, each)))));
  const isStated = (term: Figure): boolean => shown.has(term);
  const isChosen = (term: Figure): boolean => isNamed(term) || given.includes(term);

  // "The senior notes" are all of them, when the words name several alike.
  const isAskedByNames = ({ cues }: SearchedSum, terms: Figure[]): boolean =>
    isPrecise(stated) && cues.includes('total') && terms.every((term) => bestAlike.includes(term));

  return sums
    .map((sum) => {
      const terms = termsIn(sum.expression);
      const isShown =
        sum.isShown ??
        (terms.length > 1 && sum.steps <= 1 && sum.isCalledFor === undefined && terms.every(isStated));
      const isAsked = isShown || sum.cues.some(asks) || isAskedByNames(sum, terms);
      if (isShown) return { ...sum, isAsked, isShown, rank: sum.isShown ? -1 : sum.steps };
      const doubts = [
        !isAsked && !sum.isCalledFor,
        !terms.every(isChosen),
        // A cited row is chosen by its citation, but a sentence brings along figures that the claim is not about.
        !terms.some((term) => isChosen(term) || term.cell),
        bestNamed.length > 0 && !terms.some((term) => bestNamed.includes(term)),
        !terms.every(
          (term) => terms.some((other) => other !== term && isInLine(term, other)) || terms.length === 1,
        ),
      ];
      return { ...sum, isAsked, rank: sum.steps + doubts.filter(Boolean).length };
    })
    .sort((a, b) => a.rank - b.rank);
}
