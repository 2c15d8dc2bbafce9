import { says } from '../../language/figure-cues.ts';
import { labelCoverage } from '../matching/naming.ts';
import { type Figure, seriesOf } from '../places/figure.ts';
import { factor } from '../units.ts';
import { added, canAdd, type Sum, total } from './sum.ts';
import {
  claimedPeriods,
  during,
  groupsOf,
  isTermFor,
  isTotalRow,
  named,
  namedInTurn,
  pairsOf,
  periodKey,
  type SumTask,
  yearsBetween,
} from './terms.ts';

const MOST_TERMS = 24;

const columnKey = (figure: Figure): string => periodKey(figure) + seriesOf(figure.cell?.columnWords ?? []);

/** Two sentences with one value rather state one fact twice. */
const hasRepeat = (terms: Figure[]): boolean =>
  pairsOf(terms).some(([a, b]) => a.sentence !== b.sentence && a.quantity.value === b.quantity.value);

/** A total or an average: of the things that the claim names, over the periods that it names. */
export function totals(task: SumTask): Sum[] {
  const { stated } = task;
  const isAverage = says('average', stated.phrase);
  const isAsked = isAverage || says('total', stated.phrase);
  // "Spending for 2024 and 2025" or "over the year" may ask for a total by its periods alone.
  const isSpan = stated.periods.length > 1 || says('wholeYear', stated.phrase);
  if (stated.role === 'change' || !(isAsked || (isSpan && !says('change', stated.phrase)))) return [];
  const isLike = (each: Figure): boolean => isTermFor(stated, each);
  const periods = claimedPeriods(task);
  const alike = task.sources.filter(isLike);
  // A bare cell may be in the stated unit, unless other cells show that unit. Money shows it only in the first row.
  const withUnit = alike.filter(({ quantity, cell }) => quantity.unit && cell);
  const like = stated.quantity.kind === 'measure' && withUnit.length > 1 ? withUnit : alike;
  const span = yearsBetween(periods);
  const spans = span
    ? says('spanOfPeriods', stated.sentence?.text ?? '')
      ? [span]
      : [periods, span]
    : [periods];

  // "The total of Other" may mean the row "Other" as well as the row "Total other".
  const withoutCue = { words: stated.words.filter(({ arithmetic }) => !arithmetic), shared: stated.shared };
  const choices = [named(withoutCue, like), named(stated, like), namedInTurn(stated, like)];
  const chosen = choices.flatMap((figures) => [
    figures,
    figures.filter((each) => labelCoverage(each, stated) >= 0.75),
  ]);
  const certain = spans.flatMap((each) =>
    chosen.flatMap((figures) => groupings(during(each, figures), each.length)),
  );
  const own = task.own.filter((each) => isLike(each) && canAdd(each, stated));
  const cited = during(
    span ?? periods,
    like.filter((each) => each.cited && !isTotalRow(each)),
  );
  const isNamed = (terms: Figure[]): boolean => terms.every((each) => labelCoverage(each, stated) >= 0.5);
  const loose = certain.some(isNamed) ? [] : [...groupsOf(cited, periodKey), ...groupsOf(cited, columnKey)];

  return [own, ...certain, ...loose]
    .filter(
      (terms) =>
        terms.length > 1 &&
        !hasRepeat(terms) &&
        terms.length <= MOST_TERMS &&
        terms.every((term) => canAdd(term, terms[0] as Figure)),
    )
    .map((terms): Sum => {
      const count = isAverage ? terms.length : 1;
      const isEveryPeriod = new Set(terms.map(periodKey)).size >= (spans[0]?.length ?? 0);
      // One row over several columns, or several rows of one column.
      const isOneLine = [terms.map(({ series }) => series), terms.map(columnKey)].some(
        (keys) => new Set(keys).size === 1,
      );
      return {
        operation: 'total',
        terms,
        formula: isAverage ? `(${added(count)}) ÷ ${count}` : added(terms.length),
        compute: (values) =>
          total(values.map((value, at) => value * factor((terms[at] as Figure).quantity, stated.quantity))) /
          count,
        isCertain:
          isAsked &&
          ((terms === own &&
            (isAverage || own.every(({ quantity }) => quantity.value < stated.quantity.value))) ||
            (certain.includes(terms) &&
              isNamed(terms) &&
              isEveryPeriod &&
              isOneLine &&
              !terms[0]?.cell?.isColumnUnknown)),
      };
    });
}

/** Several things with no period named are added within each period. One thing is added over its periods. */
function groupings(figures: Figure[], periods: number): Figure[][] {
  const isOneThing = new Set(figures.map(({ series }) => series)).size === 1;
  return periods || isOneThing ? [figures] : groupsOf(figures, periodKey);
}
