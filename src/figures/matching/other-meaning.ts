// A figure is accused only when the claim can mean nothing but the source's figure. These are the signs that it may.

import { cueIn, says } from '../../language/figure-cues.ts';
import { type Figure, isAmount } from '../places/figure.ts';
import { hasWord, type Word } from '../places/words.ts';
import { factor } from '../units.ts';
import { agrees } from '../values.ts';
import { compareFigures } from './agreement.ts';
import type { CheckContext } from './context.ts';
import { allWords, isSamePeriod, subjectOf, unexplainedWords } from './naming.ts';
import { isAmong } from './needs-no-quote.ts';

/** Does the claim call its figure an average, a net amount or the like, where the sources have no such word? */
export function hasModifier(
  stated: Figure,
  sources: readonly Figure[],
  excused?: (word: string) => boolean,
): boolean {
  const known = sources
    .map(({ sentence, phrase, cell }) => `${sentence?.text ?? phrase} ${cell?.heading ?? ''}`)
    .join(' ')
    .toLowerCase();
  let rest = stated.phrase.toLowerCase();
  for (let match = cueIn('modifier', rest); match; match = cueIn('modifier', rest)) {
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

const isContent = ({ weight, stem }: Word): boolean => weight === 1 && !/^\d/.test(stem);

/** "Operating expenses" for the row "Operating income": a word may be added or dropped, but not exchanged. */
function exchangesWord(stated: Figure, sources: readonly Figure[], { titleWords }: CheckContext): boolean {
  const claimed = [...allWords(stated), ...(stated.sentence?.words ?? [])];
  return (
    subjectOf(stated.words).some(
      (word) => isContent(word) && !hasWord([...titleWords, ...sources.flatMap(allWords)], word),
    ) &&
    sources.some(({ cell }) =>
      subjectOf(cell?.rowWords ?? []).some((word) => isContent(word) && !hasWord(claimed, word)),
    )
  );
}

/** "Last year's revenue", against a figure that nothing dates. */
function isForEarlierPeriod(stated: Figure, sources: readonly Figure[]): boolean {
  const isEarlier = (each: Figure): boolean =>
    each.role === 'base' || says('priorPeriod', each.phrase) || isSamePeriod(stated, each);
  return stated.role !== 'change' && says('priorPeriod', stated.phrase) && !sources.some(isEarlier);
}

/** "With 14 people, it costs $73": the claim brings a count of its own, which the figure may depend on. */
function bringsCount(
  stated: Figure,
  sources: readonly Figure[],
  { stated: all, cited, labels }: CheckContext,
): boolean {
  if (stated.quantity.kind !== 'money' && stated.quantity.kind !== 'measure') return false;
  return all.some((each) => {
    const { quantity } = each;
    const isCount =
      isAmount(quantity) &&
      !quantity.loose &&
      each.nameAfter === undefined &&
      !quantity.scale &&
      ['number', 'duration', 'measure'].includes(quantity.kind) &&
      quantity.unit !== stated.quantity.unit;
    const isKnown = (source: Figure): boolean => agrees(compareFigures(each, source));
    return (
      isCount &&
      !each.isInBand &&
      !isAmong(each, labels) &&
      !sources.includes(each) &&
      !sources.some(isKnown) &&
      !cited.some(isKnown)
    );
  });
}

/** "The dose for patients over 65", where another cited sentence has those words and may change the figure. */
function drawsOnOtherSentence(
  stated: Figure,
  sources: readonly Figure[],
  { cited, titleWords }: CheckContext,
): boolean {
  const words = unexplainedWords(stated, sources, titleWords).filter(isContent);
  const rules = cited.filter(
    ({ sentence }) =>
      sentence &&
      sources.every((each) => each.sentence !== sentence) &&
      (says('doubling', sentence.text) ||
        sentence.figures.some(({ quantity }) => quantity.kind === 'percent')),
  );
  return rules.some(({ sentence }) => words.some((word) => hasWord(sentence?.words ?? [], word)));
}

const hasRate = ({ quantity, phrase }: Figure): boolean =>
  Boolean(quantity.per) || says('rateCaption', phrase) || says('aPeriod', phrase);

/**
 * A slip is usually near the right value, or has other zeros. A value of another size, with any word or rate that the
 * source lacks, is more often another quantity.
 */
function isOtherSize(
  stated: Figure,
  sources: readonly Figure[],
  { titleWords, cited }: CheckContext,
): boolean {
  const [source] = sources;
  if (
    !source ||
    sources.length > 1 ||
    !isAmount(stated.quantity) ||
    cited.some((each) => compareFigures(stated, each) === 'same' && !hasRate(stated))
  )
    return false;
  const powers = Math.abs(
    Math.log10(
      Math.abs(stated.quantity.value / (source.quantity.value * factor(source.quantity, stated.quantity))),
    ),
  );
  if (powers < Math.log10(1.9) || Math.abs(powers - Math.round(powers)) < 0.02) return false;
  return (
    (hasRate(stated) && !hasRate(source)) ||
    (source.cell !== undefined && unexplainedWords(stated, sources, titleWords).some(isContent))
  );
}

/** `sources` is the figure that the claim seems to name, or the terms of the sum. `excused` picks the sum's own words. */
export function mayMeanOther(
  stated: Figure,
  sources: readonly Figure[],
  context: CheckContext,
  excused?: (word: string) => boolean,
): boolean {
  return (
    hasModifier(stated, sources, excused) ||
    exchangesWord(stated, sources, context) ||
    isForEarlierPeriod(stated, sources) ||
    isOtherSize(stated, sources, context) ||
    bringsCount(stated, sources, context) ||
    drawsOnOtherSentence(stated, sources, context)
  );
}
