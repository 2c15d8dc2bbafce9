// Teaches the reader which value or sum a figure stands for. The rows come from true claims: what gives the figure is
// meant, and neither what gives another value nor the right sum among wrong words is.

import { lotOf } from '../eval/data/sample.ts';
import { type Case, quotesOf } from '../eval/figures/cases.ts';
import { type CheckContext, contextOf } from '../src/figures/matching/context.ts';
import { isInQuestion } from '../src/figures/matching/needs-no-quote.ts';
import { resolve } from '../src/figures/matching/resolve.ts';
import { CONSTANTS } from '../src/figures/meanings/combinations.ts';
import {
  conflictingMeanings,
  fittingMeanings,
  type Meaning,
  ruledMeaning,
  taskFor,
} from '../src/figures/meanings/meanings.ts';
import type { Figure } from '../src/figures/places/figure.ts';
import { quantities } from '../src/figures/quantities.ts';
import type { Sum } from '../src/figures/sums/sum.ts';
import { DIGITS } from '../src/figures/sums/working.ts';
import { roundness } from '../src/figures/values.ts';
import { spelledOutQuery } from '../src/support/query.ts';

const OPPOSITES = [
  ...[
    'rose fell',
    'grew shrank',
    'up down',
    'higher lower',
    'increased decreased',
    'increase decrease',
    'more less',
  ],
  ...['增长 下降', '增加 减少', '上升 下滑', '提高 降低', '高出 低了', '多了 少了', '增長 減少', '贵 便宜'],
].map((pair) => pair.split(' '));

/** The claim with its rise turned into a fall, or the other way round. */
function turned(text: string): string | undefined {
  for (const pair of OPPOSITES)
    for (const [from, to] of [pair, pair.toReversed()]) {
      const word = new RegExp(`(?<![a-z])${from}(?![a-z]| to)`);
      if (word.test(text)) return text.replace(word, to);
    }
  return undefined;
}

const numbersIn = (text: string) =>
  (text.match(/\d[\d,]*(?:\.\d+)?/g) ?? []).map((each) => Number(each.replaceAll(',', '')));

/** Has it the terms of the writer's own working? Other sums may give the figure by chance. */
function hasTermsOf({ terms, date }: Sum, working: string): boolean {
  const wanted = numbersIn(working);
  const forms = terms.map(({ written, quantity: { value } }) => [
    ...numbersIn(written),
    Math.abs(value),
    value / 100,
  ]);
  const isAny = (numbers: number[], number: number) => numbers.some((each) => Math.abs(each - number) < 1e-9);
  return (
    forms.every((numbers) => wanted.some((each) => isAny(numbers, each))) &&
    (Boolean(date) || wanted.every((each) => isAny([1, ...CONSTANTS, ...forms.flat()], each)))
  );
}

const contextFor = (subject: Case, text = subject.claim): CheckContext =>
  contextOf({ text, quotes: quotesOf(subject), question: subject.question });

/** The same sum among the wrong words, as the model would be asked about it. */
function miswordedMeaning(subject: Case, { written }: Figure, { resolution }: Meaning) {
  if (!subject.misworded || resolution.is !== 'derived') return undefined;
  const context = contextFor(subject, subject.misworded);
  const stated = context.stated.find((each) => each.written === written);
  return stated && ruledMeaning(stated, resolution, context);
}

/** The sums that would give the figure if it were wrong. */
function chanceMeanings(subject: Case, { quantity, written }: Figure) {
  const { start, end, value, scale = 1 } = quantity;
  if (quantity.date || !DIGITS.test(written)) return [];
  const place = roundness(quantity);
  const times = [0.6, 0.75, 0.9, 1.1, 1.25, 1.5, 2][lotOf(subject.claim) % 7];
  const wrong = Math.round((Math.abs(value) * times) / place) * place;
  if (!wrong || wrong === Math.abs(value)) return [];
  const figure = written.replace(DIGITS, `${Number((wrong / scale).toPrecision(10))}`);
  const context = contextFor(subject, subject.claim.slice(0, start) + figure + subject.claim.slice(end));
  const stated = context.stated.find((each) => each.quantity.start === start);
  return stated && !isInQuestion(stated, context) ? fittingMeanings(taskFor(stated, context)) : [];
}

/** One of some items, the first two more often than the rest. */
function drawn<T>(items: T[], seed: string): T[] {
  const lot = lotOf(seed);
  return items.length ? [items[lot % (lot < 60 ? Math.min(2, items.length) : items.length)]] : [];
}

export function meaningRows(subject: Case) {
  const { claim, working } = subject;
  const context = contextFor(subject);
  const figures = [...resolve(context)].filter(
    ([each]) => !each.quantity.loose && !isInQuestion(each, context),
  );
  const worked = figures.filter(([, { is }]) => is !== 'found' && is !== 'given');
  const found = figures.filter(
    ([{ quantity }, { is }]) => is === 'found' && (!quantity.date || quantity.date.day),
  );
  const [chosen] = drawn(worked.length || working ? worked : found, claim);
  if (!chosen) return [];
  const [stated, ruled] = chosen;
  const task = taskFor(stated, context);

  const byRules = [ruledMeaning(stated, ruled, context)].filter((each) => each !== undefined);
  const meant = working
    ? [...byRules, ...fittingMeanings(task)].find(
        ({ resolution }) => resolution.is === 'derived' && hasTermsOf(resolution.sum, working),
      )
    : byRules[0];
  const others = conflictingMeanings(task);
  const [values, sums] = [false, true].map((isSum) =>
    others.filter(({ resolution }) => ('working' in resolution && Boolean(resolution.working)) === isSum),
  );
  const lot = lotOf(`wrong ${claim}`);
  const wrong = [
    ...drawn(ruled.is === 'found' ? values : sums, claim),
    ...drawn(lot < 50 ? chanceMeanings(subject, stated) : ruled.is === 'found' ? sums : values, claim),
  ].map(({ text }) => text);
  const reversed = meant && stated.direction && lot % 2 ? turned(meant.text) : undefined;

  const misworded = meant && miswordedMeaning(subject, stated, meant);

  return [meant?.text, ...wrong, misworded?.text ?? reversed].flatMap((text, at) => {
    if (!text) return [];
    const { pairs, language } = spelledOutQuery(
      { text, quotes: context.claim.quotes },
      claim,
      subject.question ?? '',
    );
    return { ...pairs[0], set: 'Meanings', language, truth: at === 0, weight: 1 };
  });
}

/** A row of another set with one of its figures in brackets, so that the model still reads the words around them. */
export function bracketed<Row extends { set: string; premise: string; hypothesis: string }>(row: Row): Row[] {
  const figures = row.set === 'Meanings' ? [] : quantities(row.hypothesis);
  return drawn(
    figures.filter(({ start, end }) => row.premise.includes(row.hypothesis.slice(start, end))),
    row.hypothesis,
  ).map(({ start, end }) => {
    const { hypothesis: text } = row;
    return { ...row, hypothesis: `${text.slice(0, start)}[${text.slice(start, end)}]${text.slice(end)}` };
  });
}
