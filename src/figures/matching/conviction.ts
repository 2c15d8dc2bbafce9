// A figure that differs from the source's may be another quantity, which the claim has worked out: "the company repaid
// $60 million of its loan", beside a loan of $640 million. No list of such words is ever complete, so a difference
// counts as a conflict only on evidence that the claim means the source's figure.
import { type Cue, says } from '../../language/figure-cues.ts';
import { tidy } from '../numerals.ts';
import { type Figure, isAmount } from '../places/figure.ts';
import { clash, type Period } from '../places/periods.ts';
import { hasStem, hasWord, isPlainWord, shareIn, type Word, weightOf } from '../places/words.ts';
import { isBeside } from '../sums/doubts.ts';
import { isPrecise } from '../sums/sum.ts';
import { hasAlibi } from './alibi.ts';
import type { CheckContext } from './context.ts';
import { allWords, SAME_TOPIC, subjectOf, unexplainedWords } from './naming.ts';
import type { Charge, Resolutions } from './resolution.ts';
import { isMiscopied, isMislabelled } from './slips.ts';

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

const hasRate = ({ quantity, phrase }: Figure): boolean =>
  Boolean(quantity.per) || says('rateCaption', phrase) || says('aPeriod', phrase);
const periodsOf = ({ periods, basePeriods = [] }: Figure): Period[] => [...periods, ...basePeriods];

/** "For 2024 and 2025" may be their total, and so is not the figure of either. */
function isOtherSpan({ stated, sources, operation }: Charge): boolean {
  const known = sources.flatMap(periodsOf);
  return (
    !operation &&
    (known.length > 1 || periodsOf(stated).length > 1) &&
    known.length > 0 &&
    periodsOf(stated).some((a) => known.every((b) => clash(a, b)))
  );
}

const addsRate = ({ stated, sources, operation }: Charge): boolean =>
  hasRate(stated) && !sources.some(hasRate) && (!operation || operation === 'change');
const isForSameTime = (charge: Charge): boolean => !isOtherSpan(charge) && !addsRate(charge);

/** Does the claim have the words of its cells' labels? "Children take 30 mg" does not name "Maximum dose". */
function namesLabels({ stated, sources }: Charge, context: CheckContext): boolean {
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
function unknownWords({ stated, sources, operation }: Charge, { titleWords }: CheckContext): Word[] {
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

/** It takes a word of the claim's own to ask for a multiple or a part: "a couple pays $80", at $40 each. */
const isMultiple = ({ stated: { quantity, written }, right }: Charge): boolean =>
  (quantity.kind === 'money' || quantity.kind === 'measure' || says('doubling', written)) &&
  [quantity.value / right, right / quantity.value].some((ratio) => Number.isInteger(tidy(ratio)));

/** With more amounts than this in the quotes, there are more sums than `hasAlibi` tries. */
const FEW_AMOUNTS = 4;
/** A sentence does not label its figures as a table does. A value this many times its own may well be another amount. */
const FAR = 3;

/** Has the claim a word of its own, or a size, that suggests another quantity? */
function suggestsOther(charge: Charge, rival: Figure, unknown: Word[]): boolean {
  const { stated, right, origin } = charge;
  const adds = (cue: Cue): boolean => says(cue, stated.phrase) && !says(cue, rival.phrase);
  const isEarlier = says('priorPeriod', stated.phrase) && !origin && !rival.cell && rival.role !== 'base';
  const ratio = Math.abs(stated.quantity.value / right);
  const isFar = !rival.cell && !origin && !isMiscopied(stated, right) && Math.max(ratio, 1 / ratio) >= FAR;
  return unknown.length > 0 || addsRate(charge) || adds('total') || isEarlier || isFar;
}

/** The stated value stands elsewhere in the source. Was it copied from there, or does a sum happen to give it too? */
function isMisplaced(charge: Charge, rival: Figure, context: CheckContext): boolean {
  const { stated, origin, right } = charge;
  // Two values change places, or the claim's own case lies in the rival's band.
  if (context.stated.some(({ quantity, isInBand }) => isInBand || quantity.value === right)) return true;
  // A row's own cells often add up to each other, so there a sum shows nothing.
  const isInRow = rival.cell && rival.cell.rowWords === origin?.cell?.rowWords;
  if (isPrecise(stated)) return isInRow || !hasAlibi(charge, rival, false, context);
  return (
    !(origin?.cited && isMultiple(charge)) &&
    !says('doubling', stated.phrase) &&
    !hasAlibi(charge, rival, true, context)
  );
}

/** A figure misstates its rival, unless the claim suggests another quantity and that one could be worked out. */
function misstatesRival(charge: Charge, rival: Figure, context: CheckContext): boolean {
  const { stated, origin, right } = charge;
  if (isMislabelled(stated, rival)) return true;
  const unknown = unknownWords(charge, context);
  const isOther = suggestsOther(charge, rival, unknown);
  const isSlip = isMiscopied(stated, right);
  if (origin && !isSlip) return !isOtherSpan(charge) && (!isOther || isMisplaced(charge, rival, context));
  // A rate may have been applied to the user's case, in any number of steps.
  const mayApplyRate =
    rival.quantity.per &&
    !rival.quantity.bound &&
    !stated.quantity.per &&
    context.inQuestion().some(({ quantity }) => isAmount(quantity));
  if (mayApplyRate && (isSlip || isOther)) return false;
  if (isSlip) return !isOther || !hasAlibi(charge, rival, !isPrecise(stated), context);
  if (
    !isForSameTime(charge) ||
    !namesLabels(charge, context) ||
    unknown.some(({ arithmetic, stem }) => arithmetic && stem.length > 1)
  )
    return false;
  if (!isOther) return true;
  // Accounts have many measures of nearly one name: "underlying revenue".
  if (rival.cell && rival.periods.length) return false;
  // Other kinds of amount seldom go into a term of a contract or a rate.
  const isFixed = stated.quantity.kind === 'duration' || stated.quantity.kind === 'percent';
  const amounts = context.cited.filter(
    ({ quantity }) =>
      isAmount(quantity) && !quantity.loose && (!isFixed || quantity.kind === stated.quantity.kind),
  );
  const hasOtherSums =
    (amounts.length > FEW_AMOUNTS && !(rival.cell && weightOf(unknown) < 0.5)) ||
    (unknown.length > 0 && isMultiple(charge));
  return !hasOtherSums && !hasAlibi(charge, rival, true, context);
}

function misstatesSum(charge: Charge, context: CheckContext): boolean {
  if (isMiscopied(charge.stated, charge.right)) return true;
  if (!isForSameTime(charge)) return false;
  // A common measure, such as working capital, is known by its own name and not by those of its terms.
  if (charge.operation === 'measure') return true;
  // The only product of the user's own number is the answer to the question, whatever it is called.
  const isAnswer =
    charge.operation === 'product' &&
    charge.sources.some((each) =>
      context.inQuestion().some(({ quantity }) => quantity.value === each.quantity.value),
    );
  return isAnswer || (namesLabels(charge, context) && !unknownWords(charge, context).length);
}

/** Is there evidence that the claim misstates its sources, and does not state something else? */
export function isConvicted(charge: Charge, resolutions: Resolutions, context: CheckContext): boolean {
  const { stated, operation, sources } = charge;
  if (!isAmount(stated.quantity) || operation === 'written') return true;
  if (charge.areTermsStated) return isForSameTime(charge);
  // Three digits that stand elsewhere in the source depend on no other number of the claim.
  if (!(charge.origin && isPrecise(stated)) && !areOthersShown(charge, resolutions)) return false;
  return operation ? misstatesSum(charge, context) : misstatesRival(charge, sources[0] as Figure, context);
}
