import { says } from '../../language/figure-cues.ts';
import { type Figure, isAmount } from '../places/figure.ts';
import { isAlike, isPrecise, total } from '../sums/sum.ts';
import { factor } from '../units.ts';
import { roundness } from '../values.ts';
import type { CheckContext } from './context.ts';

const MOST_TERMS = 12;

/** What one step of arithmetic with `term` makes of a value in the unit of `stated`. */
function stepsFrom(value: number, { quantity: term }: Figure, { quantity: stated }: Figure): number[] {
  const size = Math.abs(term.value);
  if (term.kind === 'percent' && stated.kind !== 'percent') {
    const share = (size * factor(term, { unit: '%' })) / 100;
    return [share, 1 + share, 1 - share].flatMap((by) => [value * by, value / by]);
  }
  const like = size * factor(term, stated);
  const added = isAlike(term, stated) ? [value + like, Math.abs(value - like)] : [];
  return term.kind === 'money' && stated.kind === 'money'
    ? added
    : [...added, value * size, value / size, size / value];
}

/** The numbers that a claim may bring in unsaid, when it speaks of a length of time: doses a day, months a year. */
const OF_CALENDAR = [2, 3, 4, 6, 7, 12, 24, 30, 52, 365];

/**
 * Could the claim have worked its figure out from the rival? That proves nothing, but it is reason enough not to
 * accuse. A search that `isWide` takes two steps, with any cited figure. A narrow one takes one, within the
 * rival's own sentence or row.
 */
export function hasAlibi(stated: Figure, rival: Figure, isWide: boolean, context: CheckContext): boolean {
  const { quantity } = stated;
  const isTerm = (each: Figure): boolean =>
    each !== stated && each !== rival && isAmount(each.quantity) && each.quantity.value !== 0;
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
  const results = terms.flatMap((first) =>
    stepsFrom(start, first, stated).flatMap((value) => [
      value,
      // Two steps give most round numbers by chance, so they count only where there is a case to apply them to.
      ...(isWide && (given.length || isPrecise(stated))
        ? terms.flatMap((second) => (second === first ? [] : stepsFrom(value, second, stated)))
        : []),
    ]),
  );
  const series = cited.filter((each) => each.series === rival.series).map(sizeOf);
  const whole = total([start, ...series]);
  if (series.length) results.push(whole, whole / (series.length + 1));
  if (
    isWide &&
    (quantity.per !== rival.quantity.per || says('yearly', stated.phrase) || says('monthly', stated.phrase))
  )
    results.push(...OF_CALENDAR.flatMap((count) => [start * count, start / count]));

  const size = Math.abs(quantity.value);
  const slack = quantity.bound ? roundness(quantity) / 2 : Math.min((quantity.step ?? 1) / 2, size / 100);
  return results.some((value) => Math.abs(value - size) <= slack);
}
