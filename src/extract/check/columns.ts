import type { Figure } from '../../figures/places/figure.ts';
import { isPeriod, timeOf } from '../../figures/places/periods.ts';
import { hasStem, namingWords } from '../../figures/places/words.ts';
import { plainForm, quantities } from '../../figures/quantities.ts';
import { says } from '../../language/figure-cues.ts';
import type { Slot } from '../answer/slots.ts';
import { fieldWords } from './statement.ts';

/**
 * The cell that a field means, when its value was taken from another of the same row. A field's name is shorter than a
 * sentence, so one word of a header names it: "price" is "Unit price". With no period named, the latest is meant.
 */
export function meantCell(
  { cell, series, periods: [period], quantity }: Figure,
  figures: Figure[],
  slot: Slot,
): Figure | undefined {
  if (!cell) return undefined;
  const row = figures.filter(
    (each) => each.cell?.rowWords === cell.rowWords && each.quantity.value !== quantity.value,
  );
  const label = plainForm(fieldWords(slot));
  const about = `${label} ${plainForm(slot.spec.description ?? '')}`;
  const namesPeriod = says('priorPeriod', about) || quantities(about).some(isPeriod);
  const isLater = (each: Figure): boolean =>
    each.series === series && each.periods.some((other) => period && timeOf(other) > timeOf(period));
  // A list may rightly hold the values of several years, so the latest is not preferred there.
  const isListed = slot.steps.some((step) => typeof step === 'number');
  const later = namesPeriod || isListed ? undefined : row.find(isLater);

  const words = namingWords(label).filter((word) => !hasStem(cell.rowWords, word));
  const isUnnamed = words.length > 0 && !words.some((word) => hasStem(cell.columnWords, word));
  const hasAll = (each: Figure): boolean =>
    words.every((word) => hasStem(each.cell?.columnWords ?? [], word));
  return later ?? (isUnnamed ? row.find(hasAll) : undefined);
}
