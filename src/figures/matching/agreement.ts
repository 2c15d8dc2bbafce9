import { says } from '../../language/figure-cues.ts';
import type { Quantity } from '../../model/quantity.ts';
import { TABLE_SCALES } from '../numerals.ts';
import type { Figure } from '../places/figure.ts';
import { agrees, compareValues, rescaled, type ValueMatch } from '../values.ts';

const unsigned = (quantity: Quantity): Quantity =>
  quantity.value < 0 ? { ...quantity, value: -quantity.value } : quantity;

/** Compares sizes, and leaves the signs to `signDoubt`. */
export function compareFigures(stated: Figure, source: Figure): ValueMatch {
  const counted = [stated.counts, source.counts];
  if (counted.includes('countsTimes') && counted.includes('countsPills')) return 'unrelated';
  // "2 hours" is not found in "two tablets".
  if (source.counts && stated.quantity.unit && stated.quantity.kind !== 'percent') return 'unrelated';
  const claimed = unsigned(stated.quantity);
  let actual = unsigned(source.quantity);
  const { currency, scaleNote } = source.cell ?? {};
  if (currency?.unit && claimed.kind === 'money' && actual.kind === 'number')
    actual = { ...actual, kind: 'money', ...currency };
  if (scaleNote && claimed.unit && claimed.kind !== 'money' && claimed.kind !== 'measure') return 'unrelated';
  // In a table of rates, a change is in points, whatever its sign says.
  if (
    source.role === 'change' &&
    source.cell &&
    claimed.unit === 'percentage point' &&
    actual.kind === 'number'
  )
    actual = { ...actual, kind: 'percent', unit: claimed.unit };
  const match = compareValues(claimed, actual);
  if (match === 'differs' && actual.per && says('byWeight', stated.phrase) && !claimed.per)
    return compareValues(claimed, { ...actual, per: actual.alsoPer, alsoPer: undefined });
  // With no currency and no scale, a number is copied as it is printed. "2,071 subscribers" is not, unless the scale is money's.
  if (
    !agrees(match) &&
    scaleNote &&
    claimed.kind === 'number' &&
    !claimed.scale &&
    (!stated.counts || currency) &&
    !says('bracketedScale', stated.phrase)
  )
    return compareValues(claimed, rescaled(actual, 1 / (actual.scale ?? 1))) === 'same' ? 'follows' : match;
  return match;
}

/** Would they agree if the source were in thousands or millions? It may say so somewhere that was not seen. */
export function agreesButForScale(
  { quantity: claimed }: Figure,
  { quantity, cell, written }: Figure,
): boolean {
  if (!/\d/.test(written)) return false;
  if (cell ? !cell.isScaleUnseen : quantity.scale || !claimed.scale || quantity.unit === 'CNY') return false;
  return TABLE_SCALES.some((scale) =>
    agrees(compareValues(unsigned(claimed), rescaled(unsigned(quantity), scale))),
  );
}

/** Does the claim copy the digits and leave out the scale that the caption gives? */
export function dropsScale({ quantity: claimed }: Figure, { quantity, cell }: Figure): boolean {
  return (
    !claimed.scale &&
    cell?.scaleNote !== undefined &&
    agrees(compareValues(unsigned(claimed), rescaled(unsigned(quantity), 1 / (quantity.scale ?? 1))))
  );
}
