import { says } from '../../language/figure-cues.ts';
import { phrase } from '../../model/messages/phrase.ts';
import type { Quantity } from '../../model/quantity.ts';
import { hasHan } from '../../text/han.ts';
import type { CheckContext } from '../matching/context.ts';
import { isCaseOf, isComparable, isWithin } from '../matching/limits.ts';
import { isNegated, isSameTopic, sharedWording } from '../matching/naming.ts';
import { isFigureOfSpeech } from '../matching/needs-no-quote.ts';
import { type Resolution, unshown } from '../matching/resolution.ts';
import type { Figure } from '../places/figure.ts';
import { quantities } from '../quantities.ts';
import { factor } from '../units.ts';
import { sameValue } from '../values.ts';

function compared(
  { quantity, written }: Figure,
  limit: Quantity,
  limitWritten: string,
): { order: number; working: string } {
  const order = Math.sign(quantity.value * factor(quantity, limit) - limit.value);
  return { order, working: `${written} ${['<', '=', '>'][order + 1]} ${limitWritten}` };
}

/** A comparison that the claim makes itself: "45 days is past the 30-day limit". */
export function comparison(first: Figure, second: Figure, { text }: CheckContext): Resolution | undefined {
  const gap = text.slice(first.quantity.end, second.quantity.start);
  if (
    gap.length > 70 ||
    !isComparable(first.quantity, second.quantity) ||
    first.role === 'change' ||
    second.role === 'change' ||
    first.quantity.bound ||
    // "150% of $220,000 exceeds" compares the product.
    says('afterPercentOf', text.slice(Math.max(0, first.quantity.start - 20), first.quantity.start))
  )
    return undefined;
  const claimed = says('fallsShort', gap) ? -1 : says('exceeds', gap) ? 1 : 0;
  if (!claimed || says('byHowMuch', gap)) return undefined;
  const { order, working } = compared(first, second.quantity, second.written);
  // The Chinese for "falls short" has a denial in it already.
  const isTurned = says('negation', gap) && !(claimed < 0 && hasHan(gap));
  const isHolding = (order === claimed) !== isTurned;
  if (isHolding || !order) return { is: 'given', working };
  const expected = `${first.written}${gap}${second.written}`;
  return {
    is: 'conflict',
    expected,
    found: working,
    reason: phrase('figures.wrong-result', { stated: expected, working }),
  };
}

/** The user's own case against the limits in the quotes: a $60 order, for "orders over $50". */
export function againstLimits(stated: Figure, context: CheckContext): Resolution | undefined {
  if (stated.quantity.bound || stated.quantity.range || isFigureOfSpeech(stated)) return undefined;
  const isLimit = (quantity: Quantity): boolean =>
    isComparable(stated.quantity, quantity) &&
    (quantity.kind !== 'measure' || Math.abs(Math.log10(factor(quantity, stated.quantity))) <= 3) &&
    (quantity.range !== undefined || (quantity.bound ?? 'about') !== 'about');
  const inProse = context.cited
    .filter(({ quantity }) => isLimit(quantity))
    .map((figure) => ({ figure, quantity: figure.quantity, written: figure.written }));
  const inLabels = context.cited
    .filter(({ cell }) => cell)
    .slice(0, 20)
    .flatMap((figure) =>
      quantities(figure.phrase)
        .filter(isLimit)
        .map((quantity) => ({
          figure,
          quantity,
          written: figure.phrase.slice(quantity.start, quantity.end),
        })),
    );
  const isMeant = ({ figure, quantity }: (typeof inProse)[number]): boolean =>
    figure.cell !== undefined ||
    isCaseOf(stated.quantity, quantity) ||
    sharedWording(stated, figure) > 0 ||
    context.stated.some((each) => sameValue(each.quantity, quantity));
  const limits = [...inProse, ...inLabels].filter(isMeant);
  const met = limits.find(({ quantity }) => isWithin(stated.quantity, quantity));
  const limit = met ?? limits[0];
  if (!limit) return undefined;
  const { quantity, written, figure } = limit;
  const working = met?.quantity.range
    ? `${quantity.range?.[0]} ≤ ${stated.written} ≤ ${quantity.range?.[1]}`
    : compared(stated, quantity, written).working;
  const isRuleApplied =
    !says('judging', context.text) &&
    !context.stated.some((each) => sameValue(each.quantity, quantity)) &&
    isNegated({ phrase: context.text }) === isNegated(figure);
  const usesItsValue = context.stated.some((each) =>
    context.cited.some(
      (other) =>
        (other.sentence ?? other.cell?.rowWords) === (figure.sentence ?? figure.cell?.rowWords) &&
        sameValue(each.quantity, other.quantity),
    ),
  );
  if (!met && isRuleApplied && (usesItsValue || isSameTopic(stated, figure)))
    return unshown(phrase('figures.other-case', { working }));
  return { is: 'given', working };
}
