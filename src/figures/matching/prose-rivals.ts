import { hasHan } from '../../language/zh/script.ts';
import type { Quantity } from '../../model/quantity.ts';
import { tidy } from '../numerals.ts';
import { type Figure, isAmount } from '../places/figure.ts';
import { shareIn } from '../places/words.ts';
import { factor } from '../units.ts';
import { equal, isInside } from '../values.ts';
import { agrees, compareFigures } from './agreement.ts';
import { isOtherPeriod, LIKE_MATTER, namer, SAME_MATTER, sharedWording, subjectOf } from './naming.ts';
import type { Setting } from './setting.ts';

/** In quotes this short, the citation itself ties a claim to their only value of its kind. */
const SHORT_QUOTE = 450;
/** In longer ones, a sentence must have this much of the claim's wording. */
const IN_LONG_QUOTE = 0.75;

/** The value of a cited sentence that stands where the claim's does. */
export function rivalInProse(stated: Figure, setting: Setting): Figure | undefined {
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
    first.share < (isOnly ? LIKE_MATTER : isShort ? SAME_MATTER : IN_LONG_QUOTE)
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
