import { says } from '../../language/figure-cues.ts';
import { phrase } from '../../model/messages/phrase.ts';
import { hasHan } from '../../text/han.ts';
import { type Figure, isAmount } from '../places/figure.ts';
import { clash, covers, isPeriod, periodOf } from '../places/periods.ts';
import { hasStem, hasWord, shareIn } from '../places/words.ts';
import { isAlike } from '../sums/sum.ts';
import { readLabel } from '../tables/labels.ts';
import { agrees } from '../values.ts';
import { compareFigures } from './agreement.ts';
import type { CheckContext } from './context.ts';
import {
  allWords,
  isNegated,
  isOtherPeriod,
  isSamePeriod,
  isSameTopic,
  labelCoverage,
  MOST_UNEXPLAINED,
  subjectOf,
  unexplained,
  wordMatcher,
} from './naming.ts';
import { mayMeanOther } from './other-meaning.ts';
import { conflictWith, type FigureDoubt, unshown } from './resolution.ts';

export const foundElsewhere = (stated: Figure, { cell }: Figure): FigureDoubt =>
  unshown(
    cell?.name
      ? phrase('figures.other-cell', { stated: stated.written, cell: cell.name })
      : phrase('figures.other-thing', { stated: stated.written }),
  );

/** The $18 million of "37% of the $18 million budget". */
const isWhole = ({ quantity }: Figure, { text }: CheckContext): boolean =>
  quantity.kind !== 'percent' && says('beforeWhole', text.slice(0, quantity.start));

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

/** The value is from another year's column, or another year's clause. */
export function wrongPeriod(stated: Figure, source: Figure, context: CheckContext): FigureDoubt | undefined {
  const { sources } = context;
  if (source.cell?.isColumnUnknown && stated.periods.length && !source.periods.length)
    return unshown(phrase('figures.no-header', { stated: stated.written }));
  if (isOldValue(stated, source, sources)) return foundElsewhere(stated, source);
  // "£2.4m (2024: £1.9m)" does not date its first figure, which is still not that of 2024.
  const dated =
    source.periods.length || stated.isPeriodInherited || stated.periods.length > 1
      ? undefined
      : sources.find(
          (each) =>
            each.role === 'base' &&
            each.sentence === source.sentence &&
            each.series === source.series &&
            each.quantity.unit === source.quantity.unit &&
            isSamePeriod(stated, each) &&
            !each.periods[0]?.month &&
            compareFigures(stated, each) === 'differs',
        );
  if (dated && source.role !== 'change') return conflictWith(stated, dated, source);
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
  const rival = sources.find(
    (each) =>
      each.series === source.series &&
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

/** The words name another row or column. */
export function wrongCell(stated: Figure, source: Figure, context: CheckContext): FigureDoubt | undefined {
  const { sources, titleWords } = context;
  const { fitsBetter, best, isNamed } = wordMatcher(stated);
  const cells = sources.filter(
    (each) =>
      each.cell &&
      !isOtherPeriod(stated, each) &&
      // A year names the row of a schedule as well as any word does.
      (source.cell?.rowWords.length || !isSamePeriod(stated, source) || isSamePeriod(stated, each)) &&
      compareFigures(stated, each) !== 'unrelated' &&
      (!source.cell?.isColumnUnknown || each.quantity.scale === source.quantity.scale) &&
      (source.quantity.kind !== 'measure' || each.quantity.unit !== undefined) &&
      each.role === source.role,
  );
  const better = best(cells.filter((each) => fitsBetter(each, source)));
  const claimed = allWords(stated);
  const isWhollyNamed = (each: Figure): boolean => {
    const apart = subjectOf(each.words).filter((word) => !hasWord(source.words, word));
    // "A serving" names the column "Per 40 g serving".
    const spelled = apart.filter(({ stem }) => !/^\d/.test(stem));
    return (
      (each.cell?.rowWords === source.cell?.rowWords ||
        labelCoverage(each, stated) >=
          (labelCoverage(source, stated) || source.cell?.rowValues.length ? 0.75 : 0.5)) &&
      [apart, spelled].some((words) => (words.length || !apart.length) && shareIn(words, claimed) >= 0.5)
    );
  };
  // If the words next to the figure give the cited row's label, other words of the sentence do not pick another row.
  const beside = readLabel(stated.phrase).words;
  const row = source.cell?.rowWords ?? [];
  const isOwnRow = row.length > 0 && row.every((word) => hasStem(beside, word));
  const rival = better.find(
    (each) => isWhollyNamed(each) && !(isOwnRow && labelCoverage(each, { words: beside, shared: [] }) < 0.75),
  );
  if (!rival)
    return !isNamed(source) && better.some((each) => labelCoverage(each, stated) >= 0.5)
      ? foundElsewhere(stated, source)
      : undefined;
  if (better.some((each) => agrees(compareFigures(stated, each)))) return undefined;
  // The words that name the rival may be meant for another figure, which has its value: "$155 under its $1,920 budget".
  const isRivalsOwn = (each: Figure): boolean =>
    each !== stated &&
    (each.phrase === stated.phrase || !wordMatcher(each).fitsBetter(source, rival)) &&
    (stated.role || stated.periods.length ? [rival] : better).some((cell) =>
      agrees(compareFigures(each, cell)),
    );
  if (context.stated.some(isRivalsOwn)) return undefined;
  // Where a claim gives a share, it has the words of both the part and the whole.
  if (
    isWhole(stated, context)
      ? says('totalLabel', source.phrase)
      : says('totalLabel', rival.phrase) && says('part', stated.topic ?? '')
  )
    return undefined;
  const isTotal =
    says('total', stated.phrase) && says('total', source.phrase) && !says('total', rival.phrase);
  // "Non-vested shares vested" has the words of both rows.
  const namesBoth =
    isOwnRow && row.every(({ stem }) => beside.filter((word) => word.stem === stem).length > 1);
  const isSure =
    !namesBoth &&
    // "4 doses" is not the dose of 240 mg.
    (stated.quantity.unit !== undefined ||
      rival.quantity.kind === 'percent' ||
      isAlike(stated.quantity, rival.quantity)) &&
    !isTotal &&
    !mayMeanOther(stated, [rival], context) &&
    (unexplained(stated, [rival], titleWords) <= MOST_UNEXPLAINED ||
      context.stated.some(({ isInBand }) => isInBand)) &&
    compareFigures(stated, rival) === 'differs';
  return isSure ? conflictWith(stated, rival, source) : foundElsewhere(stated, source);
}

/** "$1,500 for bikes", where the source has "$1,500 for watches and $2,000 for bikes". */
export function wrongClause(stated: Figure, source: Figure, context: CheckContext): FigureDoubt | undefined {
  if (
    stated.quantity.loose ||
    stated.quantity.kind === 'ordinal' ||
    stated.quantity.range ||
    source.quantity.range
  )
    return undefined;
  // The period of an amount is checked with that amount.
  if (
    isPeriod(stated.quantity) &&
    context.stated.some(({ periods }) => periods.some((each) => covers(each, periodOf(stated.quantity))))
  )
    return undefined;
  const { fitsBetter } = wordMatcher(stated);
  const isLike = (each: Figure): boolean =>
    each.quantity.unit === source.quantity.unit &&
    each.quantity.kind === source.quantity.kind &&
    (each.quantity.unit !== undefined || each.quantity.scale === source.quantity.scale) &&
    !each.quantity.range &&
    !each.quantity.loose &&
    (each.role ?? 'level') === (source.role ?? 'level') &&
    !isOtherPeriod(stated, each) &&
    compareFigures(stated, each) === 'differs';
  const rival = context.cited.find(
    (each) => !each.cell && isLike(each) && fitsBetter(each, source) && isSameTopic(stated, each),
  );
  if (!rival) return undefined;
  /** The words that `a` has and `b` lacks. */
  const apart = (a: Figure, b: Figure) => subjectOf(a.words).filter((word) => !hasWord(b.words, word));
  const restated = context.stated.find((each) => each !== stated && agrees(compareFigures(each, rival)));
  // The claim also gives the rival's value, and for the right thing. The words that fit the rival are then meant for it.
  if (
    restated &&
    !wordMatcher(restated).fitsBetter(source, rival) &&
    wordMatcher(restated).fitsBetter(rival, source)
  )
    return undefined;
  const isSwap = restated !== undefined && wordMatcher(restated).fitsBetter(source, rival);
  // With no swap, it is misplaced only if the claim has the rival's distinctive words and none of the source's.
  const isMisplaced =
    !restated &&
    // In "$120 and letters of credit", the last words name another thing.
    !says('listBreak', context.text.slice(stated.quantity.end, stated.quantity.end + 5)) &&
    // In "37% of the $18 million budget", the other words name the part.
    !isWhole(stated, context) &&
    // A part has all the words of its whole, so it takes two of its own to name it.
    (apart(source, rival).length > 0 ||
      apart(rival, source).filter((word) => hasWord(stated.words, word)).length > 1) &&
    !apart(source, rival).some((word) => hasStem(stated.words, word)) &&
    (source.role !== 'level' || rival.role === 'level') &&
    shareIn(apart(rival, source), stated.words) >= (hasHan(rival.phrase) ? 0.75 : 0.5) &&
    ![stated, source, rival].some(isNegated);
  if (!isSwap && !isMisplaced) return undefined;
  // A sentence may have several dates that all bear on one event.
  return isSwap || (isAmount(stated.quantity) && !mayMeanOther(stated, [rival], context))
    ? conflictWith(stated, rival, source)
    : foundElsewhere(stated, source);
}
