import { says } from '../../language/figure-cues.ts';
import type { CheckContext } from '../matching/context.ts';
import {
  isOtherPeriod,
  isSamePeriod,
  labelCoverage,
  type Naming,
  subjectOf,
  wordMatcher,
} from '../matching/naming.ts';
import { type Figure, isAmount } from '../places/figure.ts';
import type { Period } from '../places/periods.ts';
import { itemsOf } from '../places/sentence-parts.ts';
import { readLabel } from '../tables/labels.ts';
import { isAlike } from './sum.ts';

/** A figure to work out, and what its sum may draw on. */
export interface SumTask {
  stated: Figure;
  context: CheckContext;
  /** The claim's other figures, except those that are in doubt. */
  own: Figure[];
  /** The figures of the quotes with the rows around them, or those of the rest of the answer. */
  sources: Figure[];
  /** The sources include the rest of the answer. */
  usesWholeAnswer?: boolean;
  /** The claim's words may name a cited figure, so the stated one may be a wrong copy and no result. */
  hasRival?: boolean;
  /** They name it and add nothing, and so ask for no sum unless they say so. */
  isPlainCopy?: boolean;
}

export const isTerm = ({ quantity, nameAfter }: Figure): boolean =>
  isAmount(quantity) && nameAfter === undefined && (!quantity.loose || quantity.unit !== undefined);

/** Can it be a term of the stated figure? A bare cell may be in any unit, but "3 years" is seldom a sum of cells. */
export const isTermFor = ({ quantity }: Figure, term: Figure): boolean =>
  isTerm(term) &&
  term.role !== 'change' &&
  (isAlike(quantity, term.quantity) ||
    (term.cell !== undefined &&
      (quantity.unit ? !term.quantity.unit && !term.cell.scaleNote && quantity.kind !== 'duration' : true)));

/** The periods that a sum is over: the figure's, else its sentence's, else the question's. */
export function claimedPeriods({ stated, context }: SumTask): Period[] {
  const own = [...(stated.basePeriods ?? []), ...stated.periods];
  const periods = own.length ? own : (stated.sentence?.periods ?? []);
  return periods.length ? periods : (context.inQuestion()[0]?.sentence?.periods ?? []);
}

/** Every year from the first to the last, when the words give two. */
export function yearsBetween(periods: readonly Period[]): Period[] | undefined {
  const years = periods.map(({ year }) => year ?? Number.NaN);
  const [low, high] = [Math.min(...years), Math.max(...years)];
  return periods.length === 2 && high - low > 1 && high - low < 20
    ? Array.from({ length: high - low + 1 }, (_, at) => ({ year: low + at }))
    : undefined;
}

/** The cited figures that some words fit best. If they fit none, all of a short citation's figures are taken. */
export function named(
  naming: Naming & Partial<Pick<Figure, 'periods'>>,
  figures: readonly Figure[],
): Figure[] {
  // The rows of a schedule of payments have no name but their year.
  const schedule = figures.filter(
    (each) => each.cited && each.cell && !each.words.length && each.periods.length && isTerm(each),
  );
  if (schedule.some((each) => isSamePeriod({ periods: naming.periods ?? [] }, each))) return schedule;
  const { best, isNamed } = wordMatcher(naming);
  const top = best(figures.filter(isTerm));
  const cited = top.filter((each) => each.cited);
  if (cited.some(isNamed)) return cited.filter(isNamed);
  // Another row that is only partly named does not displace the cited one.
  if (top.some((each) => isNamed(each) && labelCoverage(each, naming) >= 0.5)) return [];
  const all = figures.filter((each) => each.cited && isTerm(each));
  return new Set(all.map(({ series }) => series)).size <= 4 ? all : [];
}

/** The figures that each item of "A and B" names. Taken whole, "sales and online sales" would fit only the second row. */
export function namedInTurn(stated: Figure, figures: readonly Figure[]): Figure[] {
  const items = itemsOf(stated.phrase)
    .map((item) => subjectOf(readLabel(item).words))
    .filter(({ length }) => length)
    .slice(0, 8);
  if (items.length < 2) return [];
  return [...new Set(items.flatMap((words) => named({ words, shared: stated.words }, figures)))];
}

export function during(periods: Period[], figures: readonly Figure[]): Figure[] {
  const dated = figures.filter((each) => isSamePeriod({ periods }, each));
  return dated.length ? dated : figures.filter((each) => !isOtherPeriod({ periods }, each));
}

export function groupsOf(figures: readonly Figure[], keyOf: (figure: Figure) => string): Figure[][] {
  const groups = new Map<string, Figure[]>();
  for (const figure of figures) groups.set(keyOf(figure), [...(groups.get(keyOf(figure)) ?? []), figure]);
  return [...groups.values()];
}

export const periodKey = ({ periods }: Figure): string =>
  periods.reduce(
    (key, { year, half, quarter, month, day, order }) =>
      `${key} ${year}-${half}-${quarter}-${month}-${day ?? order}`,
    '',
  );
export const isTotalRow = ({ cell, phrase }: Figure): boolean =>
  cell !== undefined && says('totalLabel', phrase);

/** "Less than 30 minutes" gives no value to take from another. */
export const isOpenEnded = ({ quantity: { bound } }: Figure): boolean =>
  bound === 'under' || bound === 'over';

export const textAfter = ({ phrase, written }: Figure): string =>
  phrase.slice(phrase.indexOf(written) + written.length);

/** The side of a limit that "5 kg over" or "$20 short" is on. */
export const sideOfLimit = (stated: Figure): 1 | -1 | undefined =>
  says('afterOver', textAfter(stated)) ? 1 : says('afterUnder', textAfter(stated)) ? -1 : undefined;

/** The same value, of which one copy may lack its unit. */
export const isCopy = ({ quantity: a }: Figure, { quantity: b }: Figure): boolean =>
  a.value === b.value &&
  (a.unit === b.unit || (!(a.unit && b.unit) && a.kind !== 'duration' && b.kind !== 'duration'));

export const areContemporary = (a: Figure, b: Figure): boolean =>
  a !== b &&
  (!a.periods.length || !b.periods.length || a.periods === b.periods || periodKey(a) === periodKey(b));

export const isInBands = ({ cell }: Figure): boolean =>
  cell?.rowValues.some(({ range, bound }) => range ?? bound) ?? false;

/** A case falls in one band, so the prices or doses of two are not added. */
export const areAlternatives = (a?: Figure, b?: Figure): boolean =>
  [a, b].every((each) => each && isInBands(each) && !each.cell?.scaleNote) &&
  a?.cell?.rowWords !== b?.cell?.rowWords;

const isUndated = ({ cell, phrase }: Figure): boolean => !cell && says('maturity', phrase);
export const mayJoin = (a: Figure, b: Figure): boolean =>
  areContemporary(a, b) || (a !== b && (isUndated(a) || isUndated(b)));

export const pairsOf = <T>(items: readonly T[]): [T, T][] =>
  items.flatMap((a, at) => items.slice(at + 1).map((b): [T, T] => [a, b]));
