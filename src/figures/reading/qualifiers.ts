import { englishAt, englishBounds, englishLinks, englishPeriods } from '../../language/en/figures.ts';
import { once, wordsOf } from '../../language/word-lists.ts';
import { chineseAt, chineseBounds, chineseLinks, chinesePeriods } from '../../language/zh/figures.ts';
import { type Bound, execAt, type Quantity } from '../../model/quantity.ts';
import { matchesAt } from '../../text/sentences.ts';
import { unitOf } from '../units.ts';

const BOUNDS: Bound[] = ['at-least', 'at-most', 'over', 'under', 'about'];

const boundBefore = once(() => {
  const bounds = BOUNDS.map(
    (bound) => `((?:(?<![a-z])|(?=n't))(?:${englishBounds[bound]})|${chineseBounds[bound]})`,
  );
  return new RegExp(`(?<=((?:${bounds.join('|')})(?:[\\s*]|an? |${chineseLinks.beforeBound}){0,4}))`, 'iy');
});

/** "At least", "or more", 以内. */
export function readBound(text: string, quantity: Quantity): void {
  const { start, end } = quantity;
  const before = execAt(boundBefore(), text, start);
  // In "20% below 2019", the year is what a figure is compared with.
  if (before && quantity.date && englishLinks.comparing.test(before[1] as string)) return;
  if (before) {
    const words = before[1] as string;
    quantity.bound = BOUNDS.find((_, index) => before[index + 2]);
    quantity.boundStart = start - words.length;
    // "No later than 60 days before" means at least 60 days before.
    const isLatest =
      quantity.kind === 'duration' && (englishLinks.later.test(words) || chineseLinks.later.test(words));
    if (isLatest && (matchesAt(englishAt.ahead, text, end) || matchesAt(chineseAt.ahead, text, end)))
      quantity.bound = 'at-least';
    return;
  }
  const after = execAt(englishAt.boundAfter, text, end) ?? execAt(chineseAt.boundAfter, text, end);
  if (after) quantity.bound = after[1] ? 'at-least' : after[2] ? 'at-most' : 'about';
  else if ((chineseLinks.odd.exec(text.slice(start, end + 2))?.index ?? Infinity) <= end - start)
    quantity.bound = 'over';
}

const periods = once(
  () =>
    new Map(
      [englishPeriods, chinesePeriods]
        .flatMap((each) => Object.entries(each))
        .flatMap(([period, words]) => wordsOf(words).map((word) => [word, period] as const)),
    ),
);

/** One name for each thing that a rate is counted by: "month" for "monthly" and 月. */
export function rateName(written: string): string {
  const word = written.toLowerCase();
  return periods().get(word) ?? unitOf(written)?.name ?? word.replace(/s$/, '');
}

/** What a rate is counted by, as a unit's dimension. A quarter and a semester are lengths of time, though no units. */
export const dimensionOfRate = (per: string): string | undefined =>
  per in englishPeriods ? 'duration' : unitOf(per)?.dimension;

/** The first two of some words for what a value is counted by. A weight comes first, and then a length of time. */
export function ratesFrom(words: readonly string[]): Pick<Quantity, 'per' | 'alsoPer'> {
  const byKind = new Map<string, string>();
  for (const name of words.map(rateName)) {
    const kind = dimensionOfRate(name) ?? name;
    if (!byKind.has(kind)) byKind.set(kind, name);
  }
  const [per, alsoPer] = new Set(
    [byKind.get('mass'), byKind.get('duration'), ...byKind.values()].filter(Boolean),
  );
  return alsoPer ? { per, alsoPer } : per ? { per } : {};
}

const SPEEDS: Record<string, string> = { 'm/second': 'm/s', 'km/hour': 'km/h', 'mi/hour': 'mph' };

const capturesOf = (match: RegExpExecArray | null): string[] => match?.slice(1).filter(Boolean) ?? [];

/** "A month", "/kg/day", 每平方米每月. */
export function readRate(text: string, quantity: Quantity): void {
  const { start, end, boundStart, kind } = quantity;
  const [, count, counted] =
    execAt(englishAt.perCount, text, end) ?? execAt(chineseAt.perCount, text, start) ?? [];
  if (counted) {
    Object.assign(quantity, { per: rateName(counted), perCount: Number(count?.replace(',', '')) });
    return;
  }
  const english = execAt(englishAt.per, text, end);
  const after =
    english && !englishLinks.breaksRate.test(english[0]) ? english : execAt(chineseAt.per, text, end);
  const next = after && end + after[0].length;
  const words = [
    after,
    next ? (execAt(englishAt.nextPer, text, next) ?? execAt(chineseAt.per, text, next)) : null,
    kind === 'duration' ? null : execAt(englishAt.perBefore, text, boundStart ?? start),
    execAt(chineseAt.perBefore, text, start),
  ].flatMap(capturesOf);
  if (!words.length) return;
  const rates = ratesFrom(words);
  const speed = SPEEDS[`${quantity.unit}/${rates.per}`];
  Object.assign(quantity, speed ? { unit: speed } : rates);
}
