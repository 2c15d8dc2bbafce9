import { says } from '../../language/figure-cues.ts';
import type { Span } from '../../model/geometry.ts';
import type { Quantity } from '../../model/quantity.ts';
import type { Figure, FigureSentence } from './figure.ts';
import { type Period, periodsIn } from './periods.ts';
import { listsOf, type SentencePart } from './sentence-parts.ts';

/** Gives each amount of a sentence the periods that it holds for, and those that it is compared with. */
export function placeInTime(
  sentence: FigureSentence,
  bare: string,
  values: readonly Quantity[],
  parts: readonly SentencePart[],
  placed: Map<Quantity, Figure>,
): void {
  const spans = periodsIn(sentence.text, values).slice(0, 50);
  sentence.periods = spans.map(({ period }) => period);
  if (!spans.length) return;
  // In "21% above 2025's $34 million", the year is the amount's.
  const isBase = ({ start, end }: Span): boolean =>
    says('beforeBasePeriod', bare.slice(Math.max(0, start - 40), start)) &&
    !/^['’]s/.test(bare.slice(end, end + 2));
  const bases = spans.filter(isBase);
  let inherited: Period[] = [];
  for (const part of parts) {
    const inside = spans.filter(({ start }) => start >= part.start && start < part.end);
    const own = inside.filter((span) => !bases.includes(span));
    const basePeriods = inside.filter((span) => bases.includes(span)).map(({ period }) => period);
    for (const value of part.values) {
      const figure = placed.get(value) as Figure;
      const periods = own.map(({ period }) => period);
      if (figure.role === 'base') figure.periods = periods.length ? periods : basePeriods;
      else if (periods.length) Object.assign(figure, { periods, basePeriods });
      else if (!says('priorPeriod', figure.phrase) || figure.role === 'change')
        Object.assign(figure, { periods: inherited, basePeriods, isPeriodInherited: true });
      if (!figure.periods.length && inherited[0]?.year && says('priorYear', figure.phrase))
        figure.periods = [{ year: inherited[0].year - 1 }];
    }
    // In "In 2024, sales were 5 and costs 3", the year holds for later parts too. That of "from 4 in 2023" does not.
    const [first] = part.values as [Quantity];
    if (own.length && placed.get(first)?.role !== 'base') inherited = own.map(({ period }) => period);
  }

  // "500 and 400 in 2024 and 2023".
  const periodLists = listsOf(sentence.text, spans);
  for (const list of listsOf(
    sentence.text,
    parts.flatMap((part) => part.values),
  )) {
    const distance = ([span]: typeof spans): number =>
      Math.abs((span?.start ?? 0) - (list[0] as Quantity).start);
    const [periods] = periodLists
      .filter(({ length }) => length === list.length)
      .sort((a, b) => distance(a) - distance(b));
    const { words, series } = placed.get(list[0] as Quantity) as Figure;
    for (const [index, { period }] of periods?.entries() ?? [])
      Object.assign(placed.get(list[index] as Quantity) as Figure, {
        periods: [period],
        isPeriodInherited: false,
        words,
        series,
      });
  }
}
