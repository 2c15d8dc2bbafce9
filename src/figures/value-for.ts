import type { Quantity } from '../model/quantity.ts';
import { evidenceOf } from './evidence.ts';
import { isOtherPeriod, namer } from './matching/naming.ts';
import type { Quote } from './places/quote.ts';
import { readLabel } from './tables/labels.ts';

/**
 * The values of a quote that a label such as "revenue 2025" names best, with the scale, sign, unit and currency of
 * their place. More than one means that the label does not choose between them, and none that it names another row.
 */
export function valuesFor(
  label: string,
  quote: Quote,
  isWanted: (value: Quantity) => boolean = () => true,
): Quantity[] {
  const { words, periods } = readLabel(label);
  const figures = evidenceOf(quote).figures.filter(
    (each) => isWanted(each.quantity) && !isOtherPeriod({ periods }, each),
  );
  return namer({ words, shared: [] })
    .best(figures)
    .filter(({ cited }) => cited)
    .map(({ quantity, cell }) =>
      cell?.currency?.unit && quantity.kind === 'number'
        ? { ...quantity, kind: 'money', ...cell.currency }
        : quantity,
    );
}
