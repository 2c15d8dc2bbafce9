import { says } from '../../language/figure-cues.ts';
import { hasHan } from '../../language/zh/script.ts';
import type { Bound } from '../../model/quantity.ts';
import { type Figure, isAmount } from '../places/figure.ts';
import { timeOf } from '../places/periods.ts';
import { hasStem, hasWord, shareIn } from '../places/words.ts';
import { readLabel } from '../tables/cells.ts';
import { agrees, compareFigures, signDoubt } from './agreement.ts';
import {
  allWords,
  isOtherPeriod,
  isSamePeriod,
  namedShare,
  namer,
  subjectOf,
  unexplained,
} from './naming.ts';
import { conflict, conflictWith, type Doubt, unshown } from './outcome.ts';
import { isAboutTheSame, isDenied, MOST_UNEXPLAINED, ONLY_VALUE, sharedWording } from './rivals.ts';
import type { Setting } from './setting.ts';

/** Why a source with the right digits does not show a figure after all. */
export function objection(stated: Figure, source: Figure, setting: Setting): Doubt | undefined {
  return (
    wrongPeriod(stated, source, setting) ??
    (source.cell ? wrongCell(stated, source, setting) : wrongClause(stated, source, setting)) ??
    wrongRole(stated, source) ??
    signDoubt(stated, source) ??
    wrongBound(stated, source) ??
    halfOfRange(stated, source, setting)
  );
}

const elsewhere = (stated: Figure, { cell }: Figure): Doubt =>
  unshown(`The source gives "${stated.written}" for ${cell?.name || 'something else'}.`);

function wrongPeriod(stated: Figure, source: Figure, { sources }: Setting): Doubt | undefined {
  if (source.cell?.isColumnUnknown && stated.periods.length && !source.periods.length)
    return unshown(`No header was found to tell which period "${stated.written}" is for.`);
  if (!isOtherPeriod(stated, source) || (source.isPeriodLent && source.role !== undefined)) return undefined;
  const [claimed, actual] = [stated.periods[0] ?? {}, source.periods[0] ?? {}];
  const yearsBefore = (claimed.year ?? 0) - (actual.year ?? 0);
  // In "rose to 5 from 4 in 2025", the year may be that of the rise.
  if (stated.role === 'base' && yearsBefore === 1 && stated.sentence?.periods.length === 1) return undefined;
  const rival = sources.find(
    (each) =>
      each.series === source.series &&
      (each.role !== 'change') === (source.role !== 'change') &&
      isSamePeriod(stated, each) &&
      compareFigures(stated, each) === 'differs',
  );
  // A fiscal year that ends in January goes by either year.
  const isFiscal = yearsBefore === -1 && !claimed.month && (actual.month ?? 12) <= 2;
  if (rival && !isFiscal && !(stated.isPeriodLent && (stated.sentence?.periods.length ?? 0) > 1))
    return conflictWith(stated, rival);
  const isSourcesBase = source.role === 'base' && stated.role !== 'base' && !stated.isPeriodLent;
  return (source.cell && (rival || !isFiscal)) || isSourcesBase ? elsewhere(stated, source) : undefined;
}

function wrongCell(stated: Figure, source: Figure, { sources, titleWords }: Setting): Doubt | undefined {
  const { outnames, best, isNamed } = namer(stated);
  const cells = sources.filter(
    (each) =>
      each.cell &&
      !isOtherPeriod(stated, each) &&
      compareFigures(stated, each) !== 'unrelated' &&
      each.role === source.role,
  );
  const better = best(cells.filter((each) => outnames(each, source)));
  const claimed = allWords(stated);
  const isWhollyNamed = (each: Figure): boolean =>
    namedShare(each, stated) >= 0.75 &&
    shareIn(
      subjectOf(each.words).filter((word) => !hasWord(source.words, word)),
      claimed,
    ) >= 0.5;
  // The words beside the figure name its own row, whatever else the sentence has named.
  const beside = readLabel(stated.phrase).words;
  const row = source.cell?.rowWords ?? [];
  const isOwnRow = row.length > 0 && row.every((word) => hasStem(beside, word));
  const rival = better.find(
    (each) => isWhollyNamed(each) && !(isOwnRow && namedShare(each, { words: beside, shared: [] }) < 0.75),
  );
  if (!rival)
    return !isNamed(source) && better.some((each) => namedShare(each, stated) >= 0.5)
      ? elsewhere(stated, source)
      : undefined;
  if (better.some((each) => agrees(compareFigures(stated, each)))) return undefined;
  const isSure =
    unexplained(stated, [rival], titleWords) <= MOST_UNEXPLAINED &&
    compareFigures(stated, rival) === 'differs';
  return isSure ? conflictWith(stated, rival) : elsewhere(stated, source);
}

/** "$1,500 for bikes", where the source has "$1,500 for watches and $2,000 for bikes". */
function wrongClause(stated: Figure, source: Figure, setting: Setting): Doubt | undefined {
  if (
    stated.quantity.loose ||
    stated.quantity.kind === 'ordinal' ||
    stated.quantity.range ||
    source.quantity.range
  )
    return undefined;
  const { outnames } = namer(stated);
  const isLike = (each: Figure): boolean =>
    each.quantity.unit === source.quantity.unit &&
    each.quantity.kind === source.quantity.kind &&
    !each.quantity.range &&
    !each.quantity.loose &&
    (each.role ?? 'level') === (source.role ?? 'level') &&
    !isOtherPeriod(stated, each) &&
    compareFigures(stated, each) === 'differs';
  const rival = setting.cited.find(
    (each) => !each.cell && isLike(each) && outnames(each, source) && isAboutTheSame(stated, each),
  );
  if (!rival) return undefined;
  const apart = (a: Figure, b: Figure) => subjectOf(a.words).filter((word) => !hasWord(b.words, word));
  const taker = setting.stated.find((each) => each !== stated && agrees(compareFigures(each, rival)));
  // The other value is rightly placed, so the words that the two share are merely shared.
  if (taker && !namer(taker).outnames(source, rival) && namer(taker).outnames(rival, source))
    return undefined;
  const isSwap = taker !== undefined && namer(taker).outnames(source, rival);
  if (!isSwap && (taker || shareIn(apart(rival, source), stated.words) < 0.5)) return undefined;
  // A sentence may have several dates that all bear on one event.
  return isSwap || isAmount(stated.quantity) ? conflictWith(stated, rival) : elsewhere(stated, source);
}

function wrongRole(stated: Figure, source: Figure): Doubt | undefined {
  if (source.cell) {
    const isLevel =
      source.role !== 'change' &&
      source.periods.length > 0 &&
      !says('change', source.phrase) &&
      !says('changeLabel', source.phrase);
    const isSeries = isLevel && source.quantity.kind !== 'percent' && stated.quantity.kind !== 'percent';
    return stated.role === 'change' &&
      isSeries &&
      says('changeVerb', stated.phrase) &&
      namedShare(source, stated) === 1
      ? elsewhere(stated, source)
      : undefined;
  }
  if (!stated.role || !source.role || !isAboutTheSame(stated, source)) return undefined;
  const phrases = [stated.phrase.trim(), source.phrase.trim()] as const;
  const isSwap = stated.role !== source.role && stated.role !== 'change' && source.role !== 'change';
  if (
    isSwap &&
    stated.direction &&
    source.direction &&
    unexplained(stated, [source]) < 1 &&
    !stated.periods.length
  )
    return conflict(stated.sentence?.text.trim() ?? '', source.sentence?.text.trim() ?? '');
  if (stated.role !== source.role)
    return stated.direction && source.direction
      ? unshown(`The answer says "${phrases[0]}" where the source says "${phrases[1]}".`)
      : undefined;
  const isReversed = stated.direction && source.direction && stated.direction !== source.direction;
  return isReversed &&
    source.quantity.value > 0 &&
    !isDenied(stated) &&
    !isDenied(source) &&
    unexplained(stated, [source]) < 1
    ? conflict(...phrases)
    : undefined;
}

const DENIED: Partial<Record<Bound, Bound>> = { over: 'at-most', under: 'at-least' };
const OPPOSITE: Partial<Record<Bound, Bound>> = {
  over: 'under',
  under: 'over',
  'at-least': 'at-most',
  'at-most': 'at-least',
};

function boundOf(figure: Figure): Bound | undefined {
  const { bound } = figure.quantity;
  return bound && isDenied(figure) ? (DENIED[bound] ?? bound) : bound;
}

function wrongBound(stated: Figure, source: Figure): Doubt | undefined {
  if (!stated.quantity.bound || !source.quantity.bound || stated.quantity.date) return undefined;
  const [claimed, actual] = [boundOf(stated), boundOf(source)];
  if (!claimed || !actual || OPPOSITE[claimed] !== actual) return undefined;
  const [expected, found] = [stated, source].map(({ phrase }) =>
    phrase.replace(/^[\s,;，；]+|[\s.。]+$/g, ''),
  ) as [string, string];
  // "Orders over $50 are free" and "orders under $50 cost $5" can both be true.
  const isRule = claimed.startsWith('at') && !isDenied(stated) && !isDenied(source);
  const isAcross = hasHan(expected) !== hasHan(found);
  const isSame = isAboutTheSame(stated, source);
  if (
    isRule
      ? isAcross || sharedWording(stated, source) >= ONLY_VALUE
      : isSame && unexplained(stated, [source]) < 1 && isDenied(stated) === isDenied(source)
  )
    return conflict(expected, found);
  return isRule || (isSame && isDenied(stated) === isDenied(source))
    ? unshown(`The answer says "${expected}" where the source says "${found}".`)
    : undefined;
}

function halfOfRange(stated: Figure, source: Figure, setting: Setting): Doubt | undefined {
  const { range } = source.quantity;
  if (!range || stated.quantity.range || stated.quantity.bound || says('edge', stated.phrase))
    return undefined;
  const otherEnd = setting.cited.find(
    (each) => each !== source && each.quantity.range?.join() === range.join(),
  );
  if (otherEnd && setting.stated.some((each) => agrees(compareFigures(each, otherEnd)))) return undefined;
  if (source.direction || setting.asked().some((each) => agrees(compareFigures(stated, each))))
    return undefined;
  return unshown(`The source gives a range, of which "${stated.written}" is one end.`);
}

/** "Fell to 620 from 500", or the old and the new value in each other's place. */
export function wrongTrend(level: Figure, base: Figure, now: Figure, then: Figure): Doubt | undefined {
  const direction = level.direction ?? base.direction;
  const [after, before] = [now.quantity.value, then.quantity.value];
  if (!direction || (now.quantity.unit !== then.quantity.unit && now.quantity.unit && then.quantity.unit))
    return undefined;
  const text = level.sentence?.text.trim() ?? '';
  const [to, from] = [now.periods[0], then.periods[0]];
  const isBackwards = to && from && timeOf(to) < timeOf(from) && now.series === then.series;
  if (isBackwards && !(level.periods.length && base.periods.length))
    return conflict(text, `${then.written} after ${now.written}`, now.cell?.name);
  if (after < 0 && before < 0) return undefined;
  const isAgainst =
    Math.sign(after - before) === -direction && !isDenied(level) && !isDenied(base) && !says('loss', text);
  return isAgainst && now.series === then.series
    ? conflict(text, `${now.written} after ${then.written}`)
    : undefined;
}
