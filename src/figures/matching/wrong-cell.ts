import { cueIn, says } from '../../language/figure-cues.ts';
import type { Figure } from '../places/figure.ts';
import { hasStem, hasWord, shareIn } from '../places/words.ts';
import { isAlike } from '../sums/sum.ts';
import { readLabel } from '../tables/labels.ts';
import { agrees } from '../values.ts';
import { compareFigures } from './agreement.ts';
import type { CheckContext } from './context.ts';
import {
  allWords,
  isOtherPeriod,
  isSamePeriod,
  isWhole,
  labelCoverage,
  MOST_UNEXPLAINED,
  subjectOf,
  unexplained,
  wordMatcher,
} from './naming.ts';
import { mayMeanOther } from './other-meaning.ts';
import { conflictWith, type FigureDoubt, foundElsewhere } from './resolution.ts';

/** The cells that could stand in the place of `source`. */
function cellsLike(stated: Figure, source: Figure, sources: readonly Figure[]): Figure[] {
  // A year names the row of a schedule as well as any word does.
  const isNamedByYear = !source.cell?.rowWords.length && isSamePeriod(stated, source);
  return sources.filter(
    (each) =>
      each.cell &&
      each.role === source.role &&
      (isNamedByYear ? isSamePeriod(stated, each) : !isOtherPeriod(stated, each)) &&
      compareFigures(stated, each) !== 'unrelated' &&
      (!source.cell?.isColumnUnknown || each.quantity.scale === source.quantity.scale) &&
      (source.quantity.kind !== 'measure' || each.quantity.unit !== undefined),
  );
}

/** Does the claim have the rival's row label, and the words that tell it from the source? */
function isWhollyNamed(rival: Figure, stated: Figure, source: Figure): boolean {
  const needed = labelCoverage(source, stated) || source.cell?.rowValues.length ? 0.75 : 0.5;
  if (rival.cell?.rowWords !== source.cell?.rowWords && labelCoverage(rival, stated) < needed) return false;
  const apart = subjectOf(rival.words).filter((word) => !hasWord(source.words, word));
  // "A serving" names the column "Per 40 g serving".
  const spelled = apart.filter(({ stem }) => !/^\d/.test(stem));
  return [apart, spelled.length ? spelled : apart].some((words) => shareIn(words, allWords(stated)) >= 0.5);
}

/** Are the words that name the rival meant for another figure? `better` are all the cells that they fit. */
function isForOther(
  stated: Figure,
  source: Figure,
  rival: Figure,
  better: Figure[],
  context: CheckContext,
): boolean {
  // Where a claim gives a share, it has the words of both the part and the whole.
  const isShare = isWhole(stated, context.text)
    ? says('totalLabel', source.phrase)
    : says('totalLabel', rival.phrase) && says('part', stated.topic ?? '');
  // In "$155 under its $1,920 budget", another figure has the rival's value.
  const cells = stated.role || stated.periods.length ? [rival] : better;
  const hasItsValue = (each: Figure): boolean =>
    each !== stated &&
    cells.some((cell) => agrees(compareFigures(each, cell))) &&
    (each.phrase === stated.phrase || !wordMatcher(each).fitsBetter(source, rival));
  // In "under budget at $88,780", the budget is only what it is compared with.
  const [, standard = ''] = (stated.role !== 'base' && cueIn('comparedWith', stated.phrase)) || [];
  const isStandard = readLabel(standard).words.some((word) => hasWord(rival.cell?.columnWords ?? [], word));
  return isShare || isStandard || context.stated.some(hasItsValue);
}

function isSurelyMeant(rival: Figure, stated: Figure, source: Figure, context: CheckContext): boolean {
  const isTotal =
    says('total', stated.phrase) && says('total', source.phrase) && !says('total', rival.phrase);
  // "4 doses" is not the dose of 240 mg.
  const isOtherKind =
    !stated.quantity.unit && rival.quantity.kind !== 'percent' && !isAlike(stated.quantity, rival.quantity);
  const isExplained =
    unexplained(stated, [rival], context.titleWords) <= MOST_UNEXPLAINED ||
    context.stated.some(({ isInBand }) => isInBand);
  return (
    isExplained &&
    !isTotal &&
    !isOtherKind &&
    !mayMeanOther(stated, [rival], context) &&
    compareFigures(stated, rival) === 'differs'
  );
}

/** The words name another row or column. */
export function wrongCell(stated: Figure, source: Figure, context: CheckContext): FigureDoubt | undefined {
  const { fitsBetter, best, isNamed } = wordMatcher(stated);
  const better = best(cellsLike(stated, source, context.sources).filter((each) => fitsBetter(each, source)));
  // If the words next to the figure give the cited row's label, other words of the sentence do not pick another row.
  const beside = readLabel(stated.phrase).words;
  const row = source.cell?.rowWords ?? [];
  const isOwnRow = row.length > 0 && row.every((word) => hasStem(beside, word));
  const rival = better.find(
    (each) =>
      isWhollyNamed(each, stated, source) &&
      !(isOwnRow && labelCoverage(each, { words: beside, shared: [] }) < 0.75),
  );
  if (!rival)
    return !isNamed(source) && better.some((each) => labelCoverage(each, stated) >= 0.5)
      ? foundElsewhere(stated, source)
      : undefined;
  if (
    better.some((each) => agrees(compareFigures(stated, each))) ||
    isForOther(stated, source, rival, better, context)
  )
    return undefined;
  // "Non-vested shares vested" has the words of both rows.
  const namesBoth =
    isOwnRow && row.every(({ stem }) => beside.filter((word) => word.stem === stem).length > 1);
  return !namesBoth && isSurelyMeant(rival, stated, source, context)
    ? conflictWith(stated, rival, source)
    : foundElsewhere(stated, source);
}
