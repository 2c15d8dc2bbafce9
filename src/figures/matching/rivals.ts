import { says } from '../../language/figure-cues.ts';
import { hasHan } from '../../text/han.ts';
import { type Figure, isAmount } from '../places/figure.ts';
import { isPrecise } from '../sums/sum.ts';
import { agrees } from '../values.ts';
import { compareFigures, dropsScale } from './agreement.ts';
import type { CheckContext } from './context.ts';
import {
  allWords,
  isNegated,
  isOtherPeriod,
  isSamePeriod,
  labelCoverage,
  MOST_UNEXPLAINED,
  unexplained,
  wordMatcher,
} from './naming.ts';
import { hasModifier, mayMeanOther } from './other-meaning.ts';
import { rivalInProse } from './prose-rivals.ts';
import { isMislabelled, slipSource } from './slips.ts';
import { forOwnBand } from './wrong-band.ts';

/** The source's figure for the same thing, when it has another value and the claim can mean no other. */
export function rivalOf(stated: Figure, context: CheckContext): Figure | undefined {
  if (stated.quantity.loose && !stated.quantity.unit && stated.quantity.kind !== 'ordinal') return undefined;
  const slip = slipSource(stated, context);
  const named = slip ?? rivalCell(stated, context) ?? rivalInProse(stated, context);
  const rival = named ?? rivalInColumn(stated, context);
  // "It was not the first" does not conflict with "it was the second".
  const isDenial =
    rival &&
    !stated.quantity.bound &&
    isNegated(stated) &&
    !isNegated({ phrase: rival.sentence?.text ?? rival.phrase });
  if (!rival || isDenial) return undefined;
  // Where the digits point to the rival, its label need not be the claim's words.
  if (!named || (rival === slip && isPrecise(stated) && !isMislabelled(stated, rival)))
    return hasModifier(stated, [rival]) ? undefined : rival;
  return isMislabelled(stated, rival) || !mayMeanOther(stated, [rival], context) ? rival : undefined;
}

/** The cell of another row, which is not cited, that has the stated value in the rival's column. */
export const originOf = (stated: Figure, rival: Figure, { sources }: CheckContext): Figure | undefined =>
  rival.cell &&
  sources.find(
    (each) => !each.cited && each.cell?.column === rival.cell?.column && agrees(compareFigures(stated, each)),
  );

/** The claim has the value of a row that it neither cites nor names, and is about a cited one. */
function rivalInColumn(stated: Figure, context: CheckContext): Figure | undefined {
  if (!isAmount(stated.quantity) || says('otherCase', context.text)) return undefined;
  const naming = { words: stated.sentence?.words ?? [], shared: allWords(stated) };
  const asked = { words: context.questionWords(), shared: [] };
  const isUsers = (cell: Figure, origin: Figure): boolean =>
    labelCoverage(cell, asked) === 1 ||
    forOwnBand(origin, context) === cell ||
    context.cited.every((each) => each.cell?.rowWords === cell.cell?.rowWords);
  const isMeant = (cell: Figure, origin: Figure): boolean =>
    labelCoverage(cell, naming) === 1 || (says('aboutUser', context.text) && isUsers(cell, origin));
  const [rival, another] = context.cited.filter((each) => {
    const origin = each.cell?.rowWords.length && originOf(stated, each, context);
    return (
      origin &&
      !isOtherPeriod(stated, each) &&
      compareFigures(stated, each) === 'differs' &&
      isMeant(each, origin) &&
      labelCoverage(origin, naming) < 1
    );
  });
  return another ? undefined : rival;
}

/** The cell that the words name. Several will do if they lie in one row and all differ from the stated value. */
function rivalCell(stated: Figure, { sources, titleWords, text }: CheckContext): Figure | undefined {
  if (stated.periods.length > 1 || (!stated.quantity.unit && !/\d/.test(stated.written))) return undefined;
  const { kind } = stated.quantity;
  const isChange = stated.role === 'change' || (!stated.role && says('change', stated.phrase));
  const isLike = (each: Figure): boolean =>
    each.nameAfter === undefined &&
    compareFigures(stated, each) !== 'unrelated' &&
    (each.quantity.kind === kind ||
      ([kind, each.quantity.kind].includes('number') &&
        ![kind, each.quantity.kind].some((one) => one === 'percent' || one === 'duration') &&
        isAmount(stated.quantity))) &&
    (each.role === 'change' || says('changeLabel', each.phrase)) === isChange;
  const { best, isNamed } = wordMatcher(stated);
  const named = best(sources.filter((each) => each.cell && isLike(each))).filter(
    (each) => !isOtherPeriod(stated, each),
  );
  const dated = named.filter((each) => isSamePeriod(stated, each));
  const rivals = dated.length ? dated : named;
  const rival = rivals.find(({ cited }) => cited) ?? rivals[0];
  if (!rival || !rivals.every((each) => compareFigures(stated, each) === 'differs')) return undefined;
  if (stated.periods.length && !dated.length && rivals.length > 1) return undefined;
  const isOneRow = rivals.every(({ cell }) => cell?.rowWords === rival.cell?.rowWords);
  // Across languages the words name nothing, but a citation of one row and a year still name a cell.
  if (hasHan(text) !== hasHan(rival.phrase)) {
    const [only, ...more] = rivals.filter(({ cited }) => cited);
    return dated.length && !more.length ? only : undefined;
  }
  if (!isOneRow || (rivals.length > 1 && says('total', stated.phrase) && !says('total', rival.phrase)))
    return undefined;
  const isRowNamed = isNamed(rival) && labelCoverage(rival, stated) >= (rival.cited ? 0.5 : 1);
  // In a list of prices or settings, a row's only value in that unit needs no more words.
  const isOnlyOne =
    rivals.length === 1 &&
    rival.cited &&
    rival.quantity.unit !== undefined &&
    !rival.periods.length &&
    !rival.cell?.scaleNote &&
    labelCoverage(rival, { words: stated.sentence?.words ?? [], shared: stated.shared }) === 1;
  const most = isOnlyOne ? MOST_UNEXPLAINED * 3 : dropsScale(stated, rival) ? 1 : MOST_UNEXPLAINED;
  return isRowNamed && unexplained(stated, [rival], titleWords) <= most ? rival : undefined;
}
