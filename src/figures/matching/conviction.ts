// A figure that differs from the source's may be another quantity, which the claim has worked out: "the company repaid
// $60 million of its loan", beside a loan of $640 million. No list of such words is ever complete, so a difference
// counts as a conflict only on evidence that the claim means the source's figure.
import { says } from '../../language/figure-cues.ts';
import { tidy } from '../numerals.ts';
import { type Figure, isAmount } from '../places/figure.ts';
import { clash, type Period } from '../places/periods.ts';
import { hasStem, hasWord, isPlainWord, shareIn, type Word } from '../places/words.ts';
import { isBeside } from '../sums/doubts.ts';
import type { CheckContext } from './context.ts';
import { allWords, SAME_TOPIC, subjectOf, unexplainedWords } from './naming.ts';
import type { Charge, Resolutions } from './resolution.ts';

const digitsOf = (value: number): string =>
  Math.abs(value)
    .toExponential(9)
    .replace(/\.|0*e.*/g, '');

/** The right digits with another scale, unit or sign, or three or more digits with two neighbours exchanged. */
function isMiscopied({ stated, sources, right, operation }: Charge): boolean {
  if (!operation && stated.quantity.value === sources[0]?.quantity.value) return true;
  const [a, b] = [digitsOf(stated.quantity.value), digitsOf(right)];
  const at = [...a].findIndex((digit, index) => digit !== b[index]);
  return a === b || (a.length > 2 && `${a.slice(0, at)}${a[at + 1]}${a[at]}${a.slice(at + 2)}` === b);
}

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

/** Is it for the sources' periods, and a rate only if they are? */
function isForSameTime({ stated, sources, operation }: Charge): boolean {
  const known = sources.flatMap(periodsOf);
  // "For 2024 and 2025" may be their total, and so is not the figure of either.
  const isOtherSpan =
    !operation &&
    (known.length > 1 || periodsOf(stated).length > 1) &&
    known.length > 0 &&
    periodsOf(stated).some((a) => known.every((b) => clash(a, b)));
  const addsRate = hasRate(stated) && !sources.some(hasRate) && (!operation || operation === 'change');
  return !isOtherSpan && !addsRate;
}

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

/**
 * With no other amount in the quotes, only a multiple or a part can be worked out, and it takes a word of the claim's
 * own to ask for one: "a couple pays $80", at $40 each.
 */
function isOnlyAmount(
  { stated: { quantity }, right }: Charge,
  { cited }: CheckContext,
  unknown: Word[],
): boolean {
  const isMultiple =
    unknown.length > 0 &&
    (quantity.kind === 'money' || quantity.kind === 'measure') &&
    [quantity.value / right, right / quantity.value].some((ratio) => Number.isInteger(tidy(ratio)));
  const amounts = cited.filter((each) => isAmount(each.quantity) && !each.quantity.loose);
  return !isMultiple && amounts.length <= 1;
}

/** Is it another figure of the source, beyond chance? It has three digits, changes places with it, or is another band's. */
function isFromOtherPlace({ stated, origin, right }: Charge, context: CheckContext): boolean {
  return (
    origin !== undefined &&
    (digitsOf(stated.quantity.value).length > 2 ||
      context.stated.some(({ quantity, isInBand }) => isInBand || quantity.value === right))
  );
}

/** A sentence does not label its figures as a table does. A value this many times its own may well be another amount. */
const FAR = 3;

function isFarInProse({ stated, sources, right, operation, origin }: Charge): boolean {
  const sizes = [stated.quantity.value, right].map(Math.abs);
  return !operation && !origin && !sources[0]?.cell && Math.max(...sizes) > FAR * Math.min(...sizes);
}

/** The source says nothing of its figure that the claim does not: "The rent is $100", for "The rent is $900". */
const hasAllWords = ({ stated, sources: [source] }: Charge): boolean =>
  !!source && subjectOf(source.words).every((word) => isPlainWord(word) || hasWord(allWords(stated), word));

/** Is there evidence that the claim misstates its sources, and does not state something else? */
export function isConvicted(charge: Charge, resolutions: Resolutions, context: CheckContext): boolean {
  const { stated, operation } = charge;
  if (!isAmount(stated.quantity) || operation === 'written') return true;
  if (charge.areTermsStated) return isForSameTime(charge);
  if (!areOthersShown(charge, resolutions)) return false;
  if (isMiscopied(charge)) return true;
  if (!isForSameTime(charge)) return false;
  // A common measure, such as working capital, is known by its own name and not by those of its terms.
  if (operation === 'measure') return true;

  const unknown = unknownWords(charge, context);
  if (!namesLabels(charge, context) || unknown.some(({ arithmetic }) => arithmetic)) return false;
  return (
    isOnlyAmount(charge, context, unknown) ||
    isFromOtherPlace(charge, context) ||
    (!unknown.length && (!isFarInProse(charge) || hasAllWords(charge)))
  );
}
