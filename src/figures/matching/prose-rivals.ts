import { says } from '../../language/figure-cues.ts';
import { type Quantity, valueKey } from '../../model/quantity.ts';
import { hasHan } from '../../text/han.ts';
import { tidy } from '../numerals.ts';
import { type Figure, isAmount } from '../places/figure.ts';
import { shareIn } from '../places/words.ts';
import { factor } from '../units.ts';
import { agrees, ratesDiffer } from '../values.ts';
import { compareFigures } from './agreement.ts';
import type { CheckContext } from './context.ts';
import { isCaseOf } from './limits.ts';
import {
  isOtherPeriod,
  isSamePeriod,
  SAME_TOPIC,
  SIMILAR_TOPIC,
  sharedWording,
  subjectOf,
  wordMatcher,
} from './naming.ts';

/** In quotes this short, the citation itself ties a claim to their only value of its kind. */
const SHORT_QUOTE = 450;
/** In longer ones, a sentence must have this much of the claim's wording. */
const IN_LONG_QUOTE = 0.75;
/** A value whose wording is this close to the best one's may be the one that is meant. */
const CLOSE = 0.3;

/** The figure of a cited sentence that has the stated one's words, and that the claim does not give elsewhere. */
export function rivalInProse(stated: Figure, context: CheckContext): Figure | undefined {
  const { quantity } = stated;
  const isTaken = (source: Figure): boolean =>
    context.stated.some((each) => each !== stated && agrees(compareFigures(each, source)));
  const free = context.cited.filter((each) => !each.cell && isOfItsKind(stated, each) && !isTaken(each));
  const misrated = free.find(
    (each) => each.quantity.value === quantity.value && ratesDiffer(quantity, each.quantity),
  );
  if (misrated && sharedWording(stated, misrated) >= SIMILAR_TOPIC) return misrated;
  const isShort = context.claim.quotes.reduce((sum, { text }) => sum + text.length, 0) <= SHORT_QUOTE;
  // "Capped at 24 weeks" is about the quote's one cap, whatever it calls it.
  const [limit, another] = free.filter((each) => each.quantity.bound === quantity.bound);
  const isRule = quantity.bound === 'at-most' || quantity.bound === 'at-least';
  if (isShort && isRule && limit && !another && quantity.unit && limit.quantity.unit === quantity.unit)
    return compareFigures(stated, limit) === 'differs' ? limit : undefined;
  const sameRole = free.filter((each) => each.role === stated.role || isSamePeriod(stated, each));
  const ranked = wordMatcher(stated)
    .best(sameRole.length ? sameRole : free)
    .map((source) => ({
      source,
      share: sharedWording(stated, source),
      own: shareIn(subjectOf(stated.words), source.words),
    }))
    .sort((a, b) => b.share - a.share || b.own - a.own);
  const [first] = ranked;
  if (!first) return undefined;
  const { source: rival, share, own } = first;
  if (ranked.some((each) => each.share > share - CLOSE && compareFigures(stated, each.source) === 'open'))
    return undefined;

  const isOnly =
    isShort && new Set(free.map((each) => each.quantity.range ?? valueKey(each.quantity))).size === 1;
  const isAcross = hasHan(rival.phrase) !== hasHan(context.text);
  // A bare number or a place in an order may count anything.
  const isBare = !quantity.unit && (isAmount(quantity) || quantity.kind === 'ordinal');
  const needed = !isShort
    ? IN_LONG_QUOTE
    : isOnly && !isBare
      ? (isAcross && quantity.unit) || (quantity.per && quantity.per === rival.quantity.per)
        ? 0
        : SIMILAR_TOPIC
      : SAME_TOPIC;
  if (share < needed || (!isOnly && own < (quantity.date ? SAME_TOPIC : 0.5))) return undefined;
  // A month or a year may lie between two cited days.
  if (!isOnly && rival.quantity.date?.day && !quantity.date?.day) return undefined;
  return mayBothHold(stated, rival, context) ? undefined : rival;
}

/** The source has the same words and another value, and yet both may be true. */
function mayBothHold(stated: Figure, rival: Figure, { text }: CheckContext): boolean {
  const [a, b] = [stated.quantity, rival.quantity];
  const isMore = a.value > b.value;
  // "Eight characters is too short", or seven years of service for "after five years".
  const isCase =
    isCaseOf(a, b) ||
    (b.bound !== undefined && !a.bound && says('judging', text)) ||
    (isMore && a.kind === 'duration' && says('threshold', rival.phrase) && !says('threshold', stated.phrase));
  // A total may be of more than was cited.
  const isWhole = isMore && says('total', stated.phrase) && !says('total', rival.sentence?.text ?? '');
  // The last of some payments is not due on the day of the first.
  const isLater =
    a.date !== undefined && says('laterInTurn', stated.phrase) && !says('laterInTurn', rival.phrase);
  return isCase || isWhole || isLater || isFarFrom(a, b);
}

function isOfItsKind(stated: Figure, source: Figure): boolean {
  const [a, b] = [stated.quantity, source.quantity];
  if (a.kind !== b.kind || stated.nameAfter !== source.nameAfter || (b.loose && !b.unit && !a.loose))
    return false;
  if (((a.kind === 'ordinal' || a.loose) && a.unit !== b.unit) || isOtherPeriod(stated, source)) return false;
  if ((stated.role === 'change') !== (source.role === 'change')) return false;
  // The year that a source compares with is not the year that it reports on.
  if (!isAmount(a) && source.role === 'base' && stated.role !== 'base') return false;
  // 5 ml for 5 mg.
  return compareFigures(stated, source) !== 'unrelated' || (a.kind === 'measure' && a.value === b.value);
}

/** Values of another size altogether measure different things, unless only their zeros differ. */
function isFarFrom(stated: Quantity, source: Quantity): boolean {
  if (!isAmount(stated) || stated.value === source.value) return false;
  const powers = Math.abs(Math.log10(Math.abs((source.value * factor(source, stated)) / stated.value)));
  return stated.unit === source.unit
    ? stated.kind === 'number' && powers > 2 && !Number.isInteger(tidy(powers))
    : powers > 1;
}
