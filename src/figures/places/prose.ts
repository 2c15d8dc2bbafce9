import { cueIn, says } from '../../language/figure-cues.ts';
import type { Quantity } from '../../model/quantity.ts';
import { sentences } from '../../text/sentences.ts';
import { plainForm, quantities } from '../quantities.ts';
import { type Figure, isAmount, type Sentence, seriesOf } from './figure.ts';
import { isPeriod } from './periods.ts';
import { itemsOf, listsOf, type Piece, piecesOf, startOf } from './pieces.ts';
import { placeInTime } from './timing.ts';
import { blanked, namingWords, valueWord, type Word } from './words.ts';

/** A capitalised word or a hyphen before a number makes it a name: "Windows 11", "COVID-19". So does a letter after. */
const NAME_BEFORE = /(?:(?<=\S\s+)([A-Z][\w.]*) #?|([A-Z]{2,}) |([A-Za-z]+)-)$/;
const NAME_AFTER = /^(?:-?[A-Z](?![a-z])|[a-wyz]\b|xx|\([a-z]\)|\/\d)/;
/** The words of a figure are looked for no farther than this, so that a sentence with no end stays cheap. */
const REACH = 300;

/** Tells the values that name a thing, such as a row's label, from those that measure it. */
export type IsLabel = (value: Quantity) => boolean;

/** The sentences of a text that have figures. Offsets count from the start of the text. */
export function readProse(written: string, isLabel: IsLabel = () => false): Sentence[] {
  const all = quantities(written);
  if (!all.length) return [];
  const plain = plainForm(written);
  const found: Sentence[] = [];
  let [next, start] = [0, 0];
  for (const { end } of sentences(plain)) {
    const first = next;
    while (next < all.length && (all[next] as Quantity).start < end) next++;
    // "Rs. 500" and "Dec. 31" do not end a sentence.
    if (next > first && (all[next - 1] as Quantity).end > end) next = first;
    else {
      const values = all.slice(first, next).map((value) => moved(value, -start));
      if (values.length)
        found.push(readSentence(written.slice(start, end), plain.slice(start, end), values, start, isLabel));
      start = end;
    }
  }
  return found;
}

function moved(value: Quantity, by: number): Quantity {
  if (!by) return value;
  const { start, end, boundStart } = value;
  return {
    ...value,
    start: start + by,
    end: end + by,
    boundStart: boundStart === undefined ? undefined : boundStart + by,
  };
}

function nameAfter(text: string, { kind, start, end, scale, bound, step }: Quantity): string | undefined {
  if ((kind !== 'number' && kind !== 'version') || scale || bound || (step === 1 && end - start > 4))
    return undefined;
  const before = NAME_BEFORE.exec(text.slice(Math.max(0, start - 30), start));
  if (before) return (before[1] ?? before[2] ?? before[3] ?? '').toLowerCase();
  return NAME_AFTER.test(text.slice(end, end + 4)) ? '' : undefined;
}

function readSentence(
  written: string,
  text: string,
  values: Quantity[],
  offset: number,
  isLabel: IsLabel,
): Sentence {
  const bare = blanked(text, values);
  const sentence: Sentence = { text, words: namingWords(bare), periods: [], figures: [] };
  const measures = (value: Quantity): boolean =>
    isAmount(value) &&
    !(value.loose && !value.unit) &&
    !isLabel(value) &&
    nameAfter(text, value) === undefined &&
    !says('afterSpan', text.slice(value.end, value.end + 16));
  const amounts = new Set(values.filter(measures));
  const labels = values.filter((value) => !amounts.has(value) && !isPeriod(value) && !value.reference);
  sentence.words.push(...labels.filter(({ loose }) => !loose).map(valueWord));
  const placed = new Map<Quantity, Figure>();

  // Amounts divide the sentence among themselves, and then so do dates and the rest.
  const groups = [[...amounts], values.filter((value) => !amounts.has(value) && !value.reference)];
  for (const group of groups) {
    const pieces = piecesOf(bare, group);
    let previous: Naming | undefined;
    for (const piece of pieces) {
      const naming = namingOf(text, bare, piece, previous);
      previous = naming;
      const near = [
        ...(group === groups[0] ? piece.values : []),
        ...labels.filter(({ start }) => start >= piece.start && start < piece.end),
      ].slice(0, 12);
      for (const value of piece.values) {
        const others = near.filter(
          (other) =>
            other !== value &&
            !other.loose &&
            other.value !== value.value &&
            !(value.range && other.range === value.range),
        );
        placed.set(value, {
          ...naming,
          words: [...naming.words, ...others.map(valueWord)],
          ...roleOf(bare, piece, value),
          quantity: moved(value, offset),
          written: written.slice(value.start, value.end),
          periods: [],
          cited: true,
          sentence,
          nameAfter: nameAfter(text, value),
        });
      }
    }
    if (group !== groups[0]) continue;
    lendDirection(group.map((value) => placed.get(value) as Figure));
    placeInTime(sentence, bare, values, pieces, placed);
    if (says('respectively', text)) nameInOrder(text, bare, group, placed);
  }
  sentence.figures = values.flatMap((value) => placed.get(value) ?? []);
  return sentence;
}

interface Naming extends Pick<Figure, 'phrase' | 'topic' | 'words' | 'shared' | 'series'> {
  /** The words before its value. */
  opening: Word[];
}

const isSubject = ({ arithmetic }: Word): boolean => !arithmetic;

/** A piece takes what it leaves out from the one before: "Revenue was 5 in Europe and 3 in Asia, up 4%". */
function namingOf(text: string, bare: string, piece: Piece, previous: Naming | undefined): Naming {
  const at = startOf(piece.values[0] as Quantity);
  const [start, end] = [Math.max(piece.start, at - REACH), Math.min(piece.end, at + REACH)];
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
  const opening = before.some(isSubject) ? before : previous.opening;
  const words = opening === before ? own : [...opening, ...own];
  return { phrase, words, shared, opening, series: seriesOf(words.filter(isSubject)) };
}

function roleOf(bare: string, piece: Piece, value: Quantity): Pick<Figure, 'role' | 'direction'> {
  const before = bare.slice(Math.max(piece.start, value.start - REACH), value.start).replace(/\s+/g, ' ');
  const after = cueIn('afterChange', bare.slice(value.end, value.end + 12))?.[0];
  const near = after ?? before;
  const [isUp, isDown] = [says('up', near), says('down', near)];
  const direction = isUp === isDown ? undefined : isUp ? 1 : -1;
  if (after) return { role: 'change', direction };
  if (says('beforeBase', before)) return { role: 'base', direction };
  if (says('beforeLevel', before) && !value.range) return { role: 'level', direction };
  return { role: says('beforeChange', before) ? 'change' : undefined, direction };
}

/** In "fell from 14% to 11%", both figures fell. */
function lendDirection(figures: readonly Figure[]): void {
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
function nameInOrder(text: string, bare: string, amounts: Quantity[], placed: Map<Quantity, Figure>): void {
  const [list] = listsOf(text, amounts);
  if (
    !list ||
    list[0] !== amounts[0] ||
    (placed.get(list[0] as Quantity)?.periods.length === 1 && !placed.get(list[1] as Quantity)?.isPeriodLent)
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
    const words = items?.[index] ?? (figure.sentence as Sentence).words;
    Object.assign(figure, { words, shared: figure.sentence?.words, series: seriesOf(words) });
  }
}
