import { says } from '../../language/figure-cues.ts';
import type { Quantity } from '../../model/quantity.ts';
import { type Figure, isAmount } from '../places/figure.ts';
import { isAlike, isPrecise, total } from '../sums/sum.ts';
import { factor } from '../units.ts';
import { roundness } from '../values.ts';
import type { CheckContext } from './context.ts';
import type { Charge } from './resolution.ts';

const MOST_TERMS = 12;

/** What one step of arithmetic with `term` makes of a value in the unit of `stated`. */
function stepsFrom(value: number, term: Quantity, stated: Quantity, isRate: boolean): number[] {
  const size = Math.abs(term.value);
  const like = size * factor(term, stated);
  const added = isAlike(term, stated) ? [value + like, Math.abs(value - like)] : [];
  if (term.kind === 'percent') {
    const share = (size * factor(term, { unit: '%' })) / 100;
    return [...added, ...[share, 1 + share, 1 - share].flatMap((by) => [value * by, value / by])];
  }
  // Money is not multiplied by money, nor a length of time by anything but a count, unless it is a rate.
  const isFixed = stated.kind === 'duration' || stated.kind === 'percent';
  const multiplies =
    term.kind === 'number' || (isFixed ? isRate : term.kind !== 'money' || stated.kind !== 'money');
  return multiplies ? [...added, value * size, value / size] : added;
}

/** What two figures give without the rival: a share, a change, a sum, a product or a count. */
function ofPair(a: Quantity, b: Quantity, stated: Quantity): number[] {
  if (isAlike(a, stated) || a.kind === 'number') {
    const steps = stepsFrom(Math.abs(a.value) * factor(a, stated), b, stated, a.per !== undefined);
    if (stated.kind !== 'percent' || a.kind === 'percent') return steps;
  }
  if (!isAlike(a, b) || stated.kind === 'money') return [];
  const ratio = Math.abs(a.value / (b.value * factor(b, a)));
  return stated.kind === 'percent' ? [ratio * 100, Math.abs(ratio - 1) * 100] : [ratio];
}

/** The numbers that a claim may bring in unsaid, when it speaks of a length of time: doses a day, months a year. */
const OF_CALENDAR = [2, 3, 4, 6, 7, 12, 24, 30, 52, 365];

/**
 * Could the claim have worked its figure out from the rival? That proves nothing, but it is reason enough not to
 * accuse. A search that `isWide` takes two steps, with any cited figure. A narrow one takes one, within the
 * rival's own sentence or row.
 */
export function hasAlibi(
  { stated, origin }: Charge,
  rival: Figure,
  isWide: boolean,
  context: CheckContext,
): boolean {
  const { quantity } = stated;
  const isTerm = (each: Figure): boolean =>
    ![stated, rival, origin].includes(each) &&
    isAmount(each.quantity) &&
    each.quantity.value !== 0 &&
    each.quantity.value !== quantity.value;
  const isBeside = ({ cell, sentence }: Figure): boolean =>
    cell ? cell.rowWords === rival.cell?.rowWords : sentence === rival.sentence;
  const given = [...context.stated, ...context.inQuestion()].filter(isTerm);
  const cited = context.cited.filter(isTerm);
  const terms = [...new Set([...given, ...cited.filter(isBeside), ...(isWide ? cited : [])])].slice(
    0,
    MOST_TERMS,
  );

  const sizeOf = (each: Figure): number => Math.abs(each.quantity.value) * factor(each.quantity, quantity);
  const start = sizeOf(rival);
  const step = (value: number, term: Figure): number[] =>
    stepsFrom(value, term.quantity, quantity, rival.quantity.per !== undefined);
  // Two steps give most round numbers by chance, so they count only where there is a case to apply them to.
  const isDeep = isWide && !origin && (given.length > 0 || isPrecise(stated));
  const results = terms.flatMap((first) => {
    const others = terms.filter((each) => each !== first);
    const once = step(start, first);
    const twice = isDeep ? once.flatMap((value) => others.flatMap((second) => step(value, second))) : [];
    const paired =
      isWide && !origin ? others.flatMap((second) => ofPair(first.quantity, second.quantity, quantity)) : [];
    return [...once, ...twice, ...paired];
  });
  const series = cited.filter((each) => each.series === rival.series).map(sizeOf);
  const whole = total([start, ...series]);
  if (series.length) results.push(whole, whole / (series.length + 1));
  if (
    isWide &&
    (quantity.per !== rival.quantity.per ||
      (quantity.kind !== 'duration' && (says('yearly', stated.phrase) || says('monthly', stated.phrase))))
  )
    results.push(...OF_CALENDAR.flatMap((count) => [start * count, start / count]));

  const size = Math.abs(quantity.value);
  const slack =
    quantity.bound === 'about' ? roundness(quantity) / 2 : Math.min((quantity.step ?? 1) / 2, size / 100);
  return results.some((value) => Math.abs(value - size) <= slack);
}
