import { type Cue, says } from '../../language/figure-cues.ts';
import { tidy } from '../numerals.ts';
import { type Figure, isAmount } from '../places/figure.ts';
import { type Word, weightOf } from '../places/words.ts';
import { isPrecise } from '../sums/sum.ts';
import { hasAlibi } from './alibi.ts';
import { addsRate, isForSameTime, isOtherSpan, namesLabels, unknownWords } from './charge-words.ts';
import type { CheckContext } from './context.ts';
import type { Charge } from './resolution.ts';
import { isMiscopied, isMislabelled } from './slips.ts';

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

/** A rate may have been applied to the user's case, in any number of steps. */
const mayApplyRate = ({ quantity }: Figure, rival: Figure, context: CheckContext): boolean =>
  rival.quantity.per !== undefined &&
  !rival.quantity.bound &&
  !quantity.per &&
  context.inQuestion().some((each) => isAmount(each.quantity));

/** Could the figure be another quantity that `hasAlibi` would not find? */
function isBeyondSearch(charge: Charge, rival: Figure, unknown: Word[], { cited }: CheckContext): boolean {
  // Accounts have many measures of nearly one name: "underlying revenue".
  if (rival.cell && rival.periods.length) return true;
  if (unknown.length > 0 && isMultiple(charge)) return true;
  // Other kinds of amount seldom go into a length of time or a percentage.
  const { kind } = charge.stated.quantity;
  const takesAny = kind !== 'duration' && kind !== 'percent';
  const amounts = cited.filter(
    ({ quantity }) => isAmount(quantity) && !quantity.loose && (takesAny || quantity.kind === kind),
  );
  return amounts.length > FEW_AMOUNTS && !(rival.cell && weightOf(unknown) < 0.5);
}

/** "50 ml per kg if mild, and 75 ml if moderate": the second has the rate of the first, unless it is a limit. */
const leavesRateUnsaid = ({ quantity: own, sentence }: Figure, { quantity: stated }: Figure): boolean =>
  !own.per &&
  !own.bound &&
  own.unit === stated.unit &&
  (sentence?.figures ?? []).some(
    ({ quantity }) =>
      quantity.start < own.start && quantity.unit === own.unit && quantity.per && quantity.per === stated.per,
  );

/** A figure misstates its rival, unless the claim suggests another quantity and that one could be worked out. */
export function misstatesRival(charge: Charge, rival: Figure, context: CheckContext): boolean {
  const { stated, origin, right } = charge;
  if (isMislabelled(stated, rival)) return !leavesRateUnsaid(rival, stated);
  const unknown = unknownWords(charge, context);
  const isOther = suggestsOther(charge, rival, unknown);
  const isSlip = isMiscopied(stated, right);
  if (origin && !isSlip) return !isOtherSpan(charge) && (!isOther || isMisplaced(charge, rival, context));
  if ((isSlip || isOther) && mayApplyRate(stated, rival, context)) return false;
  if (isSlip) return !isOther || !hasAlibi(charge, rival, !isPrecise(stated), context);
  // One Chinese character of arithmetic is often part of another word.
  const asksForSum = unknown.some(({ arithmetic, stem }) => arithmetic && stem.length > 1);
  if (asksForSum || !isForSameTime(charge) || !namesLabels(charge, context)) return false;
  return (
    !isOther || !(isBeyondSearch(charge, rival, unknown, context) || hasAlibi(charge, rival, true, context))
  );
}
