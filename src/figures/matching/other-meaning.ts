// A figure is accused only when the claim can mean nothing but the source's figure. These are the signs that it may.

import { cueIn, says } from '../../language/figure-cues.ts';
import { LONE_CHARACTER } from '../../language/tokens.ts';
import { hasHan } from '../../text/han.ts';
import { type Figure, isAmount } from '../places/figure.ts';
import { clash, type Period } from '../places/periods.ts';
import { hasWord, namingWords, type Word, weightOf } from '../places/words.ts';
import { plainForm } from '../quantities.ts';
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

/** A value within this factor of the right one may be a slip. */
const NEAR = 1.4;

/** A slip is usually near the right value, or has other zeros. */
export function mayBeSlip(stated: number, right: number): boolean {
  const powers = Math.abs(Math.log10(Math.abs(stated / right)));
  return powers < Math.log10(NEAR) || Math.abs(powers - Math.round(powers)) < 0.02;
}

const isContent = ({ weight, stem }: Word): boolean => weight === 1 && !/^\d/.test(stem);

/** Does the claim have a content word, or two Chinese characters, that the sources lack? */
export function addsWord(stated: Figure, sources: readonly Figure[], { titleWords }: CheckContext): boolean {
  return (
    weightOf(
      unexplainedWords(stated, sources, titleWords).filter(
        (word) => isContent(word) || word.weight === LONE_CHARACTER,
      ),
    ) >= 1
  );
}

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

/** "From 2026 to 2029", against a figure for 2025 to 2029. */
function isForOtherSpan(stated: Figure, sources: readonly Figure[]): boolean {
  const all = ({ periods, basePeriods = [] }: Figure): Period[] => [...periods, ...basePeriods];
  const known = sources.flatMap(all);
  return (
    all(stated).length > 1 &&
    known.length > 1 &&
    all(stated).some((period) => known.every((each) => clash(period, each)))
  );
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

/** A value of another size is more often another quantity, if the words give any sign of that. */
function isOtherQuantity(stated: Figure, source: Figure, context: CheckContext): boolean {
  const { quantity } = stated;
  if (
    !isAmount(quantity) ||
    mayBeSlip(quantity.value, source.quantity.value * factor(source.quantity, quantity))
  )
    return false;
  const isCopied = context.cited.some((each) => compareFigures(stated, each) === 'same');
  if (hasRate(stated) && !hasRate(source)) return true;
  if (isCopied && !hasRate(stated)) return false;
  const added = unexplainedWords(stated, [source], context.titleWords).filter(isContent);
  // "The first month" is not every month.
  if (source.cell)
    return (
      addsWord(stated, [source], context) ||
      context.stated.some(
        ({ quantity }) => quantity.kind === 'ordinal' && !quantity.unit && !source.cell?.rowValues.length,
      )
    );
  if (quantity.kind !== 'money' && quantity.kind !== 'measure') return false;
  // "Discounts were $10", where the source has "proceeds of $160 after discounts".
  const before = subjectOf(
    namingWords(source.phrase.slice(0, source.phrase.indexOf(plainForm(source.written)))),
  ).filter(isContent);
  const lacksHead =
    before.length > 0 &&
    !before.some((word) => hasWord(allWords(stated), word)) &&
    hasHan(stated.phrase) === hasHan(source.phrase) &&
    !added.length;
  const isFromOtherSentence = (word: Word): boolean =>
    context.cited.some(({ sentence }) => hasWord(sentence?.words ?? [], word));
  return lacksHead || added.some(isFromOtherSentence);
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
    (sources.length === 1 && isOtherQuantity(stated, sources[0] as Figure, context)) ||
    (sources.length === 1 && isForOtherSpan(stated, sources)) ||
    bringsCount(stated, sources, context) ||
    drawsOnOtherSentence(stated, sources, context)
  );
}
