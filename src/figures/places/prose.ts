import { cueIn, says } from '../../language/figure-cues.ts';
import type { Quantity } from '../../model/quantity.ts';
import { isHan } from '../../text/han.ts';
import { sentences } from '../../text/sentences.ts';
import { plainForm, quantities } from '../quantities.ts';
import { type Figure, type FigureSentence, isAmount } from './figure.ts';
import { isPeriod } from './periods.ts';
import { nameInOrder, type PartWords, roleOf, shareDirection, wordsOfPart } from './phrases.ts';
import { sentenceParts } from './sentence-parts.ts';
import { placeInTime } from './timing.ts';
import { blanked, namingWords, valueWord } from './words.ts';

/** A capitalised word or a hyphen before a number makes it a name: "Windows 11", "COVID-19". So does a letter after. */
const NAME_BEFORE = /(?:(?<=\S\s+)([A-Z][\w.]*) #?|([A-Z]{2,}) |([A-Za-z]+)-)$/;
const NAME_AFTER = /^(?:-?[A-Z](?![a-z])|[a-wyz]\b|xx|\([a-z]\)|\/\d)/;
const COUNTED = ['countsTimes', 'countsPills', 'countsThings'] as const;

/** Tells the values that name a thing, such as a row's label, from those that measure it. */
export type IsLabel = (value: Quantity) => boolean;

/** The sentences of a text that have figures. Offsets count from the start of the text. */
export function readProse(written: string, isLabel: IsLabel = () => false): FigureSentence[] {
  const all = quantities(written);
  if (!all.length) return [];
  const plain = plainForm(written);
  const found: FigureSentence[] = [];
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

export const figuresOf = (sentences: readonly FigureSentence[]): Figure[] =>
  sentences.flatMap(({ figures }) => figures);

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
  const numbered = cueIn('numberedName', text.slice(Math.max(0, start - 8), start))?.[1];
  if (numbered) return numbered.toLowerCase();
  if (before) return (before[1] ?? before[2] ?? before[3] ?? '').toLowerCase();
  return NAME_AFTER.test(text.slice(end, end + 4)) ? '' : undefined;
}

function readSentence(
  written: string,
  text: string,
  values: Quantity[],
  offset: number,
  isLabel: IsLabel,
): FigureSentence {
  const bare = blanked(text, values);
  const sentence: FigureSentence = { text, offset, words: namingWords(bare), periods: [], figures: [] };
  const measures = (value: Quantity): boolean =>
    isAmount(value) &&
    !(value.loose && !value.unit) &&
    !isLabel(value) &&
    nameAfter(text, value) === undefined &&
    !says('afterSpan', text.slice(value.end, value.end + 16));
  const amounts = new Set(values.filter(measures));
  const labels = values.filter((value) => !amounts.has(value) && !isPeriod(value) && !value.reference);
  sentence.words.push(...labels.filter(({ loose }) => !loose).map(valueWord));
  // 第二产业 and 第三产业 differ in nothing else, while a lone English "first" often counts nothing.
  const ordinals = labels.filter(({ kind }) => kind === 'ordinal');
  const isNamingOrdinal = (each: Quantity): boolean =>
    ordinals.includes(each) && (ordinals.length > 1 || each.value > 1 || isHan(text.charCodeAt(each.start)));
  const placed = new Map<Quantity, Figure>();

  // The sentence is cut twice: once between its amounts, and once between its dates and other values.
  const groups = [[...amounts], values.filter((value) => !amounts.has(value) && !value.reference)];
  for (const group of groups) {
    const parts = sentenceParts(bare, group);
    let previous: PartWords | undefined;
    for (const part of parts) {
      const naming = wordsOfPart(text, bare, part, previous);
      previous = naming;
      const near = [
        ...(group === groups[0] ? part.values : []),
        ...labels.filter(({ start }) => start >= part.start && start < part.end),
      ].slice(0, 12);
      for (const value of part.values) {
        const others = near.filter(
          (other) =>
            other !== value &&
            (!other.loose || isNamingOrdinal(other)) &&
            other.value !== value.value &&
            !(value.range && other.range === value.range),
        );
        const { role, direction } = roleOf(bare, part, value);
        placed.set(value, {
          phrase: naming.phrase,
          topic: naming.topic,
          shared: naming.shared,
          series: naming.series,
          words: [...naming.words, ...others.map(valueWord)],
          role,
          direction,
          quantity: moved(value, offset),
          written: written.slice(value.start, value.end),
          periods: [],
          cited: true,
          sentence,
          nameAfter: nameAfter(text, value),
          counts: value.unit
            ? undefined
            : COUNTED.find((cue) => says(cue, text.slice(value.end, value.end + 16))),
        });
      }
    }
    if (group !== groups[0]) continue;
    shareDirection(group.map((value) => placed.get(value) as Figure));
    placeInTime(sentence, bare, values, parts, placed);
    if (says('respectively', text)) nameInOrder(text, bare, group, placed);
  }
  sentence.figures = values.map((value) => placed.get(value)).filter((figure) => figure !== undefined);
  return sentence;
}
