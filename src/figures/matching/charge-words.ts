// How closely a claim's words fit the figures that it is charged with misstating.
import { says } from '../../language/figure-cues.ts';
import type { Figure } from '../places/figure.ts';
import { clash, type Period } from '../places/periods.ts';
import { hasStem, hasWord, isPlainWord, shareIn, type Word } from '../places/words.ts';
import { isBeside } from '../sums/doubts.ts';
import type { CheckContext } from './context.ts';
import { allWords, SAME_TOPIC, subjectOf, unexplainedWords } from './naming.ts';
import type { Charge } from './resolution.ts';

const hasRate = ({ quantity, phrase }: Figure): boolean =>
  Boolean(quantity.per) || says('rateCaption', phrase) || says('aPeriod', phrase);
const periodsOf = ({ periods, basePeriods = [] }: Figure): Period[] => [...periods, ...basePeriods];

/** "For 2024 and 2025" may be their total, and so is not the figure of either. */
export function isOtherSpan({ stated, sources, operation }: Charge): boolean {
  const known = sources.flatMap(periodsOf);
  return (
    !operation &&
    (known.length > 1 || periodsOf(stated).length > 1) &&
    known.length > 0 &&
    periodsOf(stated).some((a) => known.every((b) => clash(a, b)))
  );
}

export const addsRate = ({ stated, sources, operation }: Charge): boolean =>
  hasRate(stated) && !sources.some(hasRate) && (!operation || operation === 'change');
export const isForSameTime = (charge: Charge): boolean => !isOtherSpan(charge) && !addsRate(charge);

/** Does the claim have the words of its cells' labels? "Children take 30 mg" does not name "Maximum dose". */
export function namesLabels({ stated, sources }: Charge, context: CheckContext): boolean {
  const claimed = [...allWords(stated), ...(stated.sentence?.words ?? [])];
  const isNamed = (label: readonly Word[] = []): boolean =>
    shareIn(
      subjectOf(label).filter((word) => !isPlainWord(word)),
      claimed,
    ) >= SAME_TOPIC;
  const isOnlyColumn = (source: Figure): boolean =>
    context.sources.every((each) => each.series === source.series || !isBeside(each, source));
  return sources.every(
    (each) =>
      !each.cell || (isNamed(each.cell.rowWords) && (isNamed(each.cell.columnWords) || isOnlyColumn(each))),
  );
}

/** The claim's words for the figure that its sources do not account for. */
export function unknownWords({ stated, sources, operation }: Charge, { titleWords }: CheckContext): Word[] {
  // The words of arithmetic belong to a sum, or to a rise or fall. Elsewhere they ask for a sum that was not done.
  const isTheirs = operation || (stated.role && !says('priorPeriod', stated.phrase));
  const known = sources.flatMap((each) => [...allWords(each), ...(each.sentence?.words ?? [])]);
  // The opening of the sentence counts too: "Ignoring interest, the loss was". A heading above it does not.
  const opening = stated.shared.filter((word) => hasStem(stated.sentence?.words ?? [], word));
  const stray = isTheirs ? [] : stated.words.filter((word) => word.arithmetic && !hasWord(known, word));
  // Values are left to `areOthersShown`.
  const words = [...stated.words, ...opening];
  return [...stray, ...unexplainedWords({ ...stated, words }, sources, titleWords)].filter(
    (word) => !isPlainWord(word) && !/^\d/.test(word.stem),
  );
}
