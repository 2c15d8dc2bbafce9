import { cueIn, says } from '../../language/figure-cues.ts';
import { hasHan } from '../../language/zh/script.ts';
import type { Quantity } from '../../model/quantity.ts';
import { tidy } from '../numerals.ts';
import { type Figure, isAmount } from '../places/figure.ts';
import { blanked, shareIn, weightOf } from '../places/words.ts';
import { quantities } from '../quantities.ts';
import { factor } from '../units.ts';
import { equal } from '../values.ts';
import { agrees, compareFigures, dropsScale } from './agreement.ts';
import { isOtherPeriod, isSamePeriod, namedShare, namer, subjectOf, unexplained } from './naming.ts';
import type { Setting } from './setting.ts';

/** A claim may add the company's name to a row's label and still mean that row. More words may mean another figure. */
export const MOST_UNEXPLAINED = 1.5;
/** How much of a claim's wording a sentence must have to be about the same thing, and how much when it has the only such value of a short quote. */
export const [SAME_MATTER, ONLY_VALUE, SHORT_QUOTE] = [0.6, 0.34, 450];

export function sharedWording(stated: Figure, source: Figure): number {
  const words = subjectOf(stated.words);
  return words.length
    ? 1 - unexplained(stated, [source]) / weightOf(words)
    : shareIn(subjectOf(stated.shared), source.sentence?.words ?? []);
}

/** The "not" of "not more than" is part of the bound. */
export const isDenied = ({ phrase }: Pick<Figure, 'phrase'>): boolean =>
  says('negation', blanked(phrase, quantities(phrase)));

export const isAboutTheSame = (stated: Figure, source: Figure): boolean =>
  sharedWording(stated, source) >= SAME_MATTER;

/** The figure that a claim's words name for certain, when it has another value. */
export function rivalOf(stated: Figure, setting: Setting): Figure | undefined {
  if (stated.quantity.loose && !stated.quantity.unit && stated.quantity.kind !== 'ordinal') return undefined;
  const rival = rivalCell(stated, setting) ?? rivalInProse(stated, setting);
  // "It was not the first" does not conflict with "it was the second".
  const isDenial =
    rival &&
    !stated.quantity.bound &&
    isDenied(stated) &&
    !isDenied({ phrase: rival.sentence?.text ?? rival.phrase });
  return rival && !isDenial && !isWorkedOut(stated, [rival]) ? rival : undefined;
}

/** Does the claim call its figure an average, a remainder or the like, where the sources have no such word? */
export function isWorkedOut(
  stated: Figure,
  sources: readonly Figure[],
  excused?: (word: string) => boolean,
): boolean {
  const known = sources
    .map(({ sentence, phrase, cell }) => `${sentence?.text ?? phrase} ${cell?.context ?? ''}`)
    .join(' ')
    .toLowerCase();
  let rest = stated.phrase.toLowerCase();
  for (let match = cueIn('workedOut', rest); match; match = cueIn('workedOut', rest)) {
    const [word] = match;
    const isRate =
      stated.quantity.per &&
      sources.some(({ quantity, cell }) => quantity.per || !cell) &&
      says('each', word);
    if (!known.includes(word) && !isRate && !excused?.(word)) return true;
    rest = rest.slice(match.index + word.length);
  }
  return false;
}

function rivalCell(stated: Figure, { sources, titleWords, text }: Setting): Figure | undefined {
  if (stated.periods.length > 1) return undefined;
  const { kind } = stated.quantity;
  const isChange = stated.role === 'change' || (!stated.role && says('change', stated.phrase));
  const isLike = (each: Figure): boolean =>
    compareFigures(stated, each) !== 'unrelated' &&
    (each.quantity.kind === kind ||
      ([kind, each.quantity.kind].includes('number') &&
        ![kind, each.quantity.kind].some((one) => one === 'percent' || one === 'duration') &&
        isAmount(stated.quantity))) &&
    (each.role === 'change' || says('changeLabel', each.phrase)) === isChange;
  const { best, isNamed } = namer(stated);
  const named = best(sources.filter((each) => each.cell && isLike(each))).filter(
    (each) => !isOtherPeriod(stated, each),
  );
  const dated = named.filter((each) => isSamePeriod(stated, each));
  const rivals = dated.length ? dated : named;
  const rival = rivals.find(({ cited }) => cited) ?? rivals[0];
  if (!rival || !rivals.every((each) => compareFigures(stated, each) === 'differs')) return undefined;
  if (stated.periods.length && !dated.length && rivals.length > 1) return undefined;
  const isOneRow = rivals.every(({ cell }) => cell?.rowWords === rival.cell?.rowWords);
  // Across languages the words name nothing, but a citation of one row and a year still name a cell.
  if (hasHan(text) !== hasHan(rival.phrase)) {
    const [only, ...more] = rivals.filter(({ cited }) => cited);
    return dated.length && !more.length ? only : undefined;
  }
  if (!isOneRow || (rivals.length > 1 && says('total', stated.phrase) && !says('total', rival.phrase)))
    return undefined;
  const isRowNamed = isNamed(rival) && namedShare(rival, stated) >= (rival.cited ? 0.5 : 1);
  // In a list of prices or settings, a row's only value in that unit needs no more words.
  const isOnlyOne =
    rivals.length === 1 &&
    rival.cited &&
    rival.quantity.unit !== undefined &&
    !rival.periods.length &&
    !rival.cell?.scaleNote &&
    namedShare(rival, { words: stated.sentence?.words ?? [], shared: stated.shared }) === 1;
  const most = isOnlyOne ? MOST_UNEXPLAINED * 3 : dropsScale(stated, rival) ? 1 : MOST_UNEXPLAINED;
  return isRowNamed && unexplained(stated, [rival], titleWords) <= most ? rival : undefined;
}

function rivalInProse(stated: Figure, setting: Setting): Figure | undefined {
  const { quantity } = stated;
  const isTaken = (source: Figure): boolean =>
    setting.stated.some((each) => each !== stated && agrees(compareFigures(each, source)));
  const like = setting.cited.filter(
    (each) =>
      !each.cell &&
      each.quantity.kind === quantity.kind &&
      !each.quantity.reference &&
      each.nameAfter === stated.nameAfter &&
      (!each.quantity.loose || each.quantity.unit || quantity.loose) &&
      (quantity.kind !== 'ordinal' || each.quantity.unit === quantity.unit) &&
      (compareFigures(stated, each) !== 'unrelated' ||
        (quantity.kind === 'measure' && each.quantity.value === quantity.value)),
  );
  const free = like.filter(
    (each) =>
      !isTaken(each) &&
      !isOtherPeriod(stated, each) &&
      (each.role === 'change') === (stated.role === 'change') &&
      (isAmount(quantity) || each.role !== 'base' || stated.role === 'base'),
  );
  const isShort = setting.claim.quotes.reduce((sum, { text }) => sum + text.length, 0) <= SHORT_QUOTE;
  const isAcross = free.every(({ phrase }) => hasHan(phrase) !== hasHan(setting.text));
  const sameRole = free.filter(({ role }) => role === stated.role);
  const named = namer(stated).best(sameRole.length ? sameRole : free);
  const ranked = named
    .map((each) => ({ each, share: sharedWording(stated, each) + shareIn(stated.words, each.words) / 10 }))
    .sort((a, b) => b.share - a.share);
  const [first] = ranked;
  if (
    !first ||
    ranked.some(({ each, share }) => share > first.share - 0.3 && compareFigures(stated, each) === 'open')
  )
    return undefined;
  const rival = first.each;
  const isOnly =
    isShort &&
    new Set(free.map((each) => each.quantity.range ?? each.quantity.value)).size === 1 &&
    quantity.kind !== 'ordinal';
  if (
    !(isOnly && isAcross && quantity.unit) &&
    first.share < (isOnly ? ONLY_VALUE : isShort ? SAME_MATTER : 0.75)
  )
    return undefined;
  // A bare number must count the same thing.
  if (
    !quantity.unit &&
    isAmount(quantity) &&
    !isAcross &&
    !isOnly &&
    shareIn(subjectOf(stated.words), rival.words) < 0.5
  )
    return undefined;
  if (rival.quantity.range && !quantity.range && isInside(quantity.value, rival.quantity.range))
    return undefined;
  const ratio = Math.abs(
    Math.log10(Math.abs((rival.quantity.value * factor(rival.quantity, quantity)) / quantity.value)),
  );
  const isFar =
    (quantity.kind === 'number' && ratio > 2 && !Number.isInteger(tidy(ratio))) ||
    (rival.quantity.unit !== quantity.unit && ratio > 1 && rival.quantity.value !== quantity.value);
  if ((isFar && isAmount(quantity)) || mayBeWorkedOut(stated, setting)) return undefined;
  return rival;
}

/** With no word to choose an operation, a figure that some sum gives is not passed. But neither is it accused. */
function mayBeWorkedOut({ quantity }: Figure, { cited }: Setting): boolean {
  const terms = cited
    .filter((each) => isAmount(each.quantity) && !each.quantity.loose)
    .map((each) => each.quantity);
  if (terms.length > 8 || !quantity.unit || quantity.kind === 'duration') return false;
  const results = (a: Quantity, b: Quantity): number[] =>
    b.unit === a.unit
      ? [a.value + b.value, a.value - b.value]
      : b.unit === '%'
        ? [b.value, 100 + b.value, 100 - b.value].map((share) => (a.value * share) / 100)
        : [];
  return terms.some(
    (a) =>
      a.unit === quantity.unit &&
      terms.some((b) => a.value !== b.value && results(a, b).some((result) => equal(result, quantity.value))),
  );
}

export const isInside = (value: number, [low, high]: readonly [number, number]): boolean =>
  value >= low && value <= high;
