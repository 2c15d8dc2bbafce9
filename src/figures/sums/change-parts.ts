import { says } from '../../language/figure-cues.ts';
import type { Figure } from '../places/figure.ts';
import { factor } from '../units.ts';
import { isPoints } from '../values.ts';
import { isAlike, type Sum } from './sum.ts';
import { isCopy, isTerm, type SumTask } from './terms.ts';

/** The old value from the new one and the change, or the new one from the old. */
export function endsOfChange({ stated, own, sources }: SumTask): Sum[] {
  const terms = [...own, ...sources.filter(({ cited, cell }) => cited && !cell)]
    .filter((each) => isTerm(each) && isAlike(stated.quantity, each.quantity))
    .slice(0, 6);
  const toward = stated.role === 'level' ? 1 : -1;
  // In "up 5.4%, 0.6 points faster", the points are the change of a change.
  const isInPoints = ({ quantity }: Figure): boolean => isPoints({ name: quantity.unit ?? '' });
  return terms.flatMap((change) => {
    const direction = isInPoints(change) && says('slowed', change.phrase) ? -1 : (change.direction ?? 0);
    const sign = change.role === 'change' || isInPoints(change) ? direction * toward : 0;
    const ends = sign
      ? terms.filter(
          (each) =>
            !isInPoints(each) &&
            (isInPoints(change) || each.role !== 'change') &&
            each.sentence === change.sentence &&
            (each.role === 'base') === (stated.role === 'level'),
        )
      : [];
    return ends.map(
      (end): Sum => ({
        terms: [end, change],
        isCertain: isInPoints(change) && ends.length === 1 && end.role === 'change',
        formula: `$1 ${sign > 0 ? '+' : '−'} $2`,
        compute: ([a = 0, b = 0]) => a + sign * b * factor(change.quantity, end.quantity),
      }),
    );
  });
}

/** "Rose by $60 million, or 12%, to $560 million". */
export function fromAmountOfChange({ stated, own, sources }: SumTask): Sum[] {
  const isAmount = (each: Figure): boolean => isTerm(each) && each.quantity.kind !== 'percent';
  const ownAmounts = own.filter((each) => isAmount(each) && each.series === stated.series);
  // The source may have the level that the claim leaves out.
  const inSource = sources.find(
    (each) => each.role === 'change' && ownAmounts.some((other) => isCopy(other, each)),
  );
  const amounts = [
    ...ownAmounts,
    ...(inSource?.sentence?.figures.filter((each) => isAmount(each) && each.series === inSource.series) ??
      []),
  ];
  const [change, end] = [
    amounts.find(({ role }) => role === 'change'),
    amounts.find(({ role }) => role !== 'change'),
  ];
  if (stated.quantity.unit !== '%' || !change?.direction || !end || !isAlike(change.quantity, end.quantity))
    return [];
  const sign = end.role === 'base' ? 0 : -change.direction;
  const formula = sign ? `$1 ÷ ($2 ${sign > 0 ? '+' : '−'} $1)` : '$1 ÷ $2';
  return [{ terms: [change, end], formula, compute: ([a = 0, b = 0]) => (100 * a) / (b + sign * a) }];
}
