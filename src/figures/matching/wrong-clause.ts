import { says } from '../../language/figure-cues.ts';
import { hasHan } from '../../text/han.ts';
import { type Figure, isAmount } from '../places/figure.ts';
import { covers, isPeriod, periodOf } from '../places/periods.ts';
import { hasStem, hasWord, isPlainWord, namingWords, shareIn, type Word } from '../places/words.ts';
import { agrees } from '../values.ts';
import { compareFigures } from './agreement.ts';
import type { CheckContext } from './context.ts';
import {
  allWords,
  isNegated,
  isOtherPeriod,
  isSameTopic,
  isWhole,
  subjectOf,
  wordMatcher,
} from './naming.ts';
import { mayMeanOther } from './other-meaning.ts';
import { conflictWith, type FigureDoubt, foundElsewhere } from './resolution.ts';

/** The last word before a figure, which most often says what it is. */
function wordBefore({ sentence, quantity }: Figure): Word | undefined {
  const end = (quantity.boundStart ?? quantity.start) - (sentence?.offset ?? 0);
  const word = namingWords(sentence?.text.slice(Math.max(0, end - 30), end).replace(/.*\d/, '') ?? '').at(-1);
  return word && word.weight === 1 && !word.arithmetic && !isPlainWord(word) ? word : undefined;
}

/** "It closed 38 stores", where the source has "opened 38 stores and closed 13". */
function followsOthersWord(
  stated: Figure,
  source: Figure,
  context: CheckContext,
  isLike: (figure: Figure) => boolean,
): boolean {
  // After another amount, the word may be that one's.
  const word = context.stated.find(({ quantity }) => isAmount(quantity)) === stated && wordBefore(stated);
  if (!word || hasWord(allWords(source), word) || says('partOfWhole', source.sentence?.text ?? ''))
    return false;
  return context.cited.some(
    (each) =>
      each.sentence === source.sentence &&
      isLike(each) &&
      wordBefore(each)?.key === word.key &&
      !context.stated.some((other) => agrees(compareFigures(other, each))),
  );
}

/** In "below 99.9%, 10%; below 99%, 25%", a claim that has the 25% is about the second limit, whatever its words. */
function givesItsOutcome({ quantity, sentence }: Figure, { stated }: CheckContext): boolean {
  const next = quantity.bound && sentence?.figures.find((each) => each.quantity.start > quantity.start);
  return Boolean(next && !next.quantity.bound && stated.some((each) => agrees(compareFigures(each, next))));
}

/** "$1,500 for bikes", where the source has "$1,500 for watches and $2,000 for bikes". */
export function wrongClause(stated: Figure, source: Figure, context: CheckContext): FigureDoubt | undefined {
  if (
    stated.quantity.loose ||
    stated.quantity.kind === 'ordinal' ||
    stated.quantity.range ||
    source.quantity.range
  )
    return undefined;
  // The period of an amount is checked with that amount.
  if (
    isPeriod(stated.quantity) &&
    context.stated.some(({ periods }) => periods.some((each) => covers(each, periodOf(stated.quantity))))
  )
    return undefined;
  const { fitsBetter } = wordMatcher(stated);
  const isLike = (each: Figure): boolean =>
    each.quantity.unit === source.quantity.unit &&
    each.quantity.kind === source.quantity.kind &&
    (each.quantity.unit !== undefined || each.quantity.scale === source.quantity.scale) &&
    !each.quantity.range &&
    !each.quantity.loose &&
    (each.role ?? 'level') === (source.role ?? 'level') &&
    !isOtherPeriod(stated, each) &&
    compareFigures(stated, each) === 'differs';
  const rival = context.cited.find(
    (each) => !each.cell && isLike(each) && fitsBetter(each, source) && isSameTopic(stated, each),
  );
  if (!rival)
    return followsOthersWord(stated, source, context, isLike) ? foundElsewhere(stated, source) : undefined;
  /** The words that `a` has and `b` lacks. */
  const apart = (a: Figure, b: Figure) => subjectOf(a.words).filter((word) => !hasWord(b.words, word));
  const restated = context.stated.find((each) => each !== stated && agrees(compareFigures(each, rival)));
  // The claim also gives the rival's value, and for the right thing. The words that fit the rival are then meant for it.
  if (
    restated &&
    !wordMatcher(restated).fitsBetter(source, rival) &&
    wordMatcher(restated).fitsBetter(rival, source)
  )
    return undefined;
  const isSwap = restated !== undefined && wordMatcher(restated).fitsBetter(source, rival);
  // With no swap, it is misplaced only if the claim has the rival's distinctive words and none of the source's.
  const isMisplaced =
    !restated &&
    !givesItsOutcome(source, context) &&
    // In "$120 and letters of credit", the last words name another thing.
    !says('listBreak', context.text.slice(stated.quantity.end, stated.quantity.end + 5)) &&
    // In "37% of the $18 million budget", the other words name the part.
    !isWhole(stated, context.text) &&
    // A part has all the words of its whole, so it takes two of its own to name it.
    (apart(source, rival).length > 0 ||
      apart(rival, source).filter((word) => hasWord(stated.words, word)).length > 1) &&
    !apart(source, rival).some((word) => hasStem(stated.words, word)) &&
    (source.role !== 'level' || rival.role === 'level') &&
    shareIn(apart(rival, source), stated.words) >= (hasHan(rival.phrase) ? 0.75 : 0.5) &&
    ![stated, source, rival].some(isNegated);
  if (!isSwap && !isMisplaced)
    return followsOthersWord(stated, source, context, isLike) ? foundElsewhere(stated, source) : undefined;
  // A sentence may have several dates that all bear on one event.
  return isSwap || (isAmount(stated.quantity) && !mayMeanOther(stated, [rival], context))
    ? conflictWith(stated, rival, source)
    : foundElsewhere(stated, source);
}
