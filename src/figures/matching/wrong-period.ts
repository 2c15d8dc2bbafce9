import { phrase } from '../../model/messages/phrase.ts';
import type { Figure } from '../places/figure.ts';
import { clash } from '../places/periods.ts';
import { agrees } from '../values.ts';
import { compareFigures } from './agreement.ts';
import type { CheckContext } from './context.ts';
import { isOtherPeriod, isSamePeriod } from './naming.ts';
import { conflictWith, type FigureDoubt, foundElsewhere, unshown } from './resolution.ts';
import { rivalOf } from './rivals.ts';

/** The 119% of "114%, down from 119%" has no date, but is not for the latest period that the quotes name. */
function isOldValue(stated: Figure, source: Figure, sources: readonly Figure[]): boolean {
  if (
    source.role !== 'base' ||
    source.periods.length ||
    stated.role === 'base' ||
    stated.isPeriodInherited ||
    stated.periods.length !== 1
  )
    return false;
  const years = sources.flatMap(({ periods }) => periods.flatMap(({ year }) => year ?? []));
  return (
    Boolean(source.direction) && stated.periods[0]?.year === Math.max(...years) && new Set(years).size > 1
  );
}

/** "£2.4m (2024: £1.9m)" does not date its first figure, which is still not that of 2024. This gives the second. */
function datedBase(stated: Figure, source: Figure, sources: readonly Figure[]): Figure | undefined {
  if (
    source.periods.length ||
    source.role === 'change' ||
    stated.isPeriodInherited ||
    stated.periods.length > 1
  )
    return undefined;
  return sources.find(
    (each) =>
      each.role === 'base' &&
      each.sentence === source.sentence &&
      each.series === source.series &&
      each.quantity.unit === source.quantity.unit &&
      isSamePeriod(stated, each) &&
      !each.periods[0]?.month &&
      compareFigures(stated, each) === 'differs',
  );
}

/** The value is from another year's column, or another year's clause. */
export function wrongPeriod(stated: Figure, source: Figure, context: CheckContext): FigureDoubt | undefined {
  const { sources } = context;
  if (source.cell?.isColumnUnknown && stated.periods.length && !source.periods.length)
    return unshown(phrase('figures.no-header', { stated: stated.written }));
  if (isOldValue(stated, source, sources)) return foundElsewhere(stated, source);
  const dated = datedBase(stated, source, sources);
  if (dated) return conflictWith(stated, dated, source);
  if (!isOtherPeriod(stated, source) || (source.isPeriodInherited && source.role !== undefined))
    return undefined;
  const [claimed, actual] = [stated.periods[0] ?? {}, source.periods[0] ?? {}];
  const yearsBefore = (claimed.year ?? 0) - (actual.year ?? 0);
  // In "rose to 5 from 4 in 2025", the year may be that of the rise.
  if (
    stated.role === 'base' &&
    yearsBefore === 1 &&
    !clash({ ...claimed, year: actual.year }, actual) &&
    stated.sentence?.periods.length === 1
  )
    return undefined;
  const named = source.cell ? undefined : rivalOf(stated, context);
  const rival = sources.find(
    (each) =>
      (each.series === source.series || each === named) &&
      (each.role !== 'change') === (source.role !== 'change') &&
      isSamePeriod(stated, each) &&
      compareFigures(stated, each) === 'differs',
  );
  // In "it turned a loss of 46 into a gain of 350 in 2025", the year is that of the figure that has its value.
  const isYears = (each: Figure): boolean =>
    each !== stated &&
    rival !== undefined &&
    isSamePeriod(each, rival) &&
    agrees(compareFigures(each, rival));
  if (context.stated.some(isYears)) return undefined;
  // A fiscal year that ends in January goes by either year.
  const isFiscal = yearsBefore === -1 && !claimed.month && (actual.month ?? 12) <= 2;
  if (rival && !isFiscal && !(stated.isPeriodInherited && (stated.sentence?.periods.length ?? 0) > 1))
    return conflictWith(stated, rival, source);
  const isSourcesBase = source.role === 'base' && stated.role !== 'base' && !stated.isPeriodInherited;
  return (source.cell && (rival || !isFiscal)) || isSourcesBase ? foundElsewhere(stated, source) : undefined;
}
