import { says } from '../../language/figure-cues.ts';
import { phrase } from '../../model/messages/phrase.ts';
import type { Quantity } from '../../model/quantity.ts';
import { hasHan } from '../../text/han.ts';
import { isAboutTheSame, isDenied, sharedWording } from '../matching/naming.ts';
import { type Resolution, unshown } from '../matching/outcome.ts';
import type { CheckContext } from '../matching/setting.ts';
import { type Figure, isAmount } from '../places/figure.ts';
import { quantities } from '../quantities.ts';
import { factor } from '../units.ts';
import { isInside, sameValue } from '../values.ts';
import { isAlike } from './sum.ts';

const isComparable = (a: Quantity, b: Quantity): boolean =>
  isAmount(a) && isAmount(b) && a.kind === b.kind && isAlike(a, b);

function compared(
  { quantity, written }: Figure,
  limit: Quantity,
  limitWritten: string,
): { order: number; working: string } {
  const order = Math.sign(quantity.value * factor(quantity, limit) - limit.value);
  return { order, working: `${written} ${['<', '=', '>'][order + 1]} ${limitWritten}` };
}

function isWithin(quantity: Quantity, limit: Quantity): boolean {
  const value = quantity.value * factor(quantity, limit);
  if (limit.range) return isInside(value, limit.range);
  const order = Math.sign(value - limit.value);
  return { over: order > 0, under: order < 0, 'at-least': order >= 0, 'at-most': order <= 0, about: false }[
    limit.bound ?? 'about'
  ];
}

export const isWithinLimit = (quantity: Quantity, limit: Quantity): boolean =>
  isComparable(quantity, limit) && isWithin(quantity, limit);

/**
 * Is it plainly a case that a limit takes in, such as a $60 order for "orders over $50"? "At least 60 days" is rather a
 * term, which "90 days" misstates, while "70 or older" is a class.
 */
export function isTakenIn(stated: Quantity, limit: Quantity): boolean {
  const isClass =
    limit.range ||
    limit.bound === 'over' ||
    limit.bound === 'under' ||
    (limit.boundStart === undefined && limit.bound === 'at-least');
  return Boolean(isClass) && !stated.bound && !stated.range && isWithinLimit(stated, limit);
}

/** A comparison that the claim makes itself: "45 days is past the 30-day limit". */
export function comparison(first: Figure, second: Figure, { text }: CheckContext): Resolution | undefined {
  const gap = text.slice(first.quantity.end, second.quantity.start);
  if (
    gap.length > 70 ||
    !isComparable(first.quantity, second.quantity) ||
    first.role === 'change' ||
    second.role === 'change' ||
    first.quantity.bound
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
export function againstLimits(stated: Figure, setting: CheckContext): Resolution | undefined {
  if (stated.quantity.bound || stated.quantity.range) return undefined;
  const isLimit = (quantity: Quantity): boolean =>
    isComparable(stated.quantity, quantity) &&
    (quantity.kind !== 'measure' || Math.abs(Math.log10(factor(quantity, stated.quantity))) <= 3) &&
    (quantity.range !== undefined || (quantity.bound ?? 'about') !== 'about');
  const inProse = setting.cited
    .filter(({ quantity }) => isLimit(quantity))
    .map((figure) => ({ figure, quantity: figure.quantity, written: figure.written }));
  const inLabels = setting.cited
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
    isTakenIn(stated.quantity, quantity) ||
    sharedWording(stated, figure) > 0 ||
    setting.stated.some((each) => sameValue(each.quantity, quantity));
  const limits = [...inProse, ...inLabels].filter(isMeant);
  const met = limits.find(({ quantity }) => isWithin(stated.quantity, quantity));
  const limit = met ?? limits[0];
  if (!limit) return undefined;
  const { quantity, written, figure } = limit;
  const working = met?.quantity.range
    ? `${quantity.range?.[0]} ≤ ${stated.written} ≤ ${quantity.range?.[1]}`
    : compared(stated, quantity, written).working;
  const isRuleApplied =
    !says('judging', setting.text) &&
    !setting.stated.some((each) => sameValue(each.quantity, quantity)) &&
    isDenied({ phrase: setting.text }) === isDenied(figure);
  const usesItsValue = setting.stated.some((each) =>
    setting.cited.some(
      (other) =>
        (other.sentence ?? other.cell?.rowWords) === (figure.sentence ?? figure.cell?.rowWords) &&
        sameValue(each.quantity, other.quantity),
    ),
  );
  if (!met && isRuleApplied && (usesItsValue || isAboutTheSame(stated, figure)))
    return unshown(phrase('figures.other-case', { working }));
  return { is: 'given', working };
}
