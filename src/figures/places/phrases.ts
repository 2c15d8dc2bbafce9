import { cueIn, says } from '../../language/figure-cues.ts';
import type { Quantity } from '../../model/quantity.ts';
import { singleSpaced } from '../../text/sentences.ts';
import { type Figure, type FigureSentence, seriesOf } from './figure.ts';
import { itemsOf, listsOf, type SentencePart, startOf } from './sentence-parts.ts';
import { namingWords, type Word } from './words.ts';

/** The words of a figure are looked for no farther than this, so that a sentence with no end stays cheap. */
const REACH = 300;

export interface PartWords extends Pick<Figure, 'phrase' | 'topic' | 'words' | 'shared' | 'series'> {
  /** The words before its value. */
  opening: Word[];
}

const isSubject = ({ arithmetic }: Word): boolean => !arithmetic;

/** A part takes what it leaves out from the one before: "Revenue was 5 in Europe and 3 in Asia, up 4%". */
export function wordsOfPart(
  text: string,
  bare: string,
  part: SentencePart,
  previous: PartWords | undefined,
): PartWords {
  const at = startOf(part.values[0] as Quantity);
  const [start, end] = [Math.max(part.start, at - REACH), Math.min(part.end, at + REACH)];
  const [before, after] = [namingWords(bare.slice(start, at)), namingWords(bare.slice(at, end))];
  const [own, phrase] = [[...before, ...after], text.slice(start, end)];
  if (!previous)
    return { phrase, words: own, shared: [], opening: before, series: seriesOf(own.filter(isSubject)) };
  const shared = previous.shared.length ? previous.shared : previous.opening;
  if (!own.some(isSubject)) {
    const words = [
      ...previous.words
        .filter((word) => isSubject(word) || !own.length || !says('change', word.stem))
        .slice(0, 60),
      ...own,
    ];
    return {
      ...previous,
      words,
      topic: previous.topic ?? previous.phrase,
      phrase: own.length ? phrase : `${previous.phrase.slice(-REACH)}${phrase}`,
    };
  }
  const opening = !before.some(isSubject) || says('participle', phrase) ? previous.opening : before;
  const words = opening === before ? own : [...opening, ...own];
  return { phrase, words, shared, opening, series: seriesOf(words.filter(isSubject)) };
}

export function roleOf(
  bare: string,
  part: SentencePart,
  value: Quantity,
): Pick<Figure, 'role' | 'direction'> {
  const before = singleSpaced(bare.slice(Math.max(part.start, value.start - REACH), value.start));
  const after = cueIn('afterChange', bare.slice(value.end, value.end + 24))?.[0];
  const near = after ?? before;
  const [isUp, isDown] = [says('up', near), says('down', near)];
  const direction = isUp === isDown ? undefined : isUp ? 1 : -1;
  if (after) return { role: 'change', direction };
  if (value.kind === 'percent' && says('beforeGain', before)) return { role: 'change', direction: 1 };
  if (says('beforeBase', before)) return { role: 'base', direction };
  if (!isUp && !isDown && !says('mayMove', before)) return {};
  if (says('beforeLevel', before) && !value.range) return { role: 'level', direction };
  return { role: says('beforeChange', before) ? 'change' : undefined, direction };
}

/** In "fell from 14% to 11%", both figures fell. */
export function shareDirection(figures: readonly Figure[]): void {
  for (const [at, figure] of figures.entries()) {
    const before = figures[at - 1];
    if (
      figure.role &&
      before?.role &&
      before.role !== figure.role &&
      before.series === figure.series &&
      figure.role !== 'change'
    )
      figure.direction ??= before.direction;
  }
}

/** "Sales and costs were 5 and 3, respectively". */
export function nameInOrder(
  text: string,
  bare: string,
  amounts: Quantity[],
  placed: Map<Quantity, Figure>,
): void {
  const [list] = listsOf(text, amounts);
  if (
    !list ||
    list[0] !== amounts[0] ||
    (placed.get(list[0] as Quantity)?.periods.length === 1 &&
      !placed.get(list[1] as Quantity)?.isPeriodInherited)
  )
    return;
  const [first, last] = [list[0], list.at(-1)] as [Quantity, Quantity];
  const items = [
    bare.slice(Math.max(0, first.start - REACH), first.start),
    bare.slice(last.end, last.end + REACH),
  ]
    .map((side) =>
      itemsOf(side)
        .map(namingWords)
        .filter((words) => words.length),
    )
    .find(({ length }) => length === list.length);
  for (const [index, value] of list.entries()) {
    const figure = placed.get(value) as Figure;
    const words = items?.[index] ?? (figure.sentence as FigureSentence).words;
    Object.assign(figure, { words, shared: figure.sentence?.words, series: seriesOf(words) });
  }
}
