import { says } from '../../language/figure-cues.ts';
import { ratesOf } from '../../model/quantity.ts';
import type { Figure } from '../places/figure.ts';
import { clash, fits } from '../places/periods.ts';
import { blanked, hasStem, hasWord, shareIn, type Word, weightOf } from '../places/words.ts';
import { quantities } from '../quantities.ts';
import { rateName } from '../reading/qualifiers.ts';

/** The words that a claim has for a figure. */
export type Naming = Pick<Figure, 'words' | 'shared'>;

const SYNONYM = 0.6;

export const allWords = ({ words, shared }: Naming): Word[] => [...words, ...shared];
/** The words that say what is measured, without those that say how: "revenue", but not "rose". */
export const subjectOf = (words: readonly Word[]): Word[] => words.filter(({ arithmetic }) => !arithmetic);

/** How much of a cell's row label, or of a figure's part of its sentence, the claim has. */
export function labelCoverage(source: Figure, naming: Naming): number {
  const label = source.cell?.rowWords.length ? source.cell.rowWords : source.words;
  const needed = subjectOf(label).length ? subjectOf(label) : label;
  const words = allWords(naming);
  if (!source.cell) return shareIn(needed, words);
  return needed.length ? needed.filter((word) => hasWord(words, word)).length / needed.length : 1;
}

/**
 * Compares figures by how well a claim's words fit them. Words count in three tiers: those beside the stated figure,
 * those of the whole sentence, and those of arithmetic. A tier decides only if the one before it is a tie.
 */
export function wordMatcher(naming: Naming) {
  const claimed = allWords(naming);
  const tiers = [
    subjectOf(naming.words),
    subjectOf(naming.shared),
    claimed.filter(({ arithmetic }) => arithmetic),
  ];
  const known = new Map<string | Word[], { hits: number[][]; lacking: number }>();
  const fitOf = (source: Figure) => {
    const key = source.cell?.wording ?? source.words;
    let fit = known.get(key);
    if (!fit) {
      const words = source.cell ? allWords(source) : source.words;
      // In a label every word counts: "Other income" is not "Income".
      const hit = (word: Word): number =>
        (hasStem(words, word) ? 1 : hasWord(words, word) ? SYNONYM : 0) * (source.cell ? 1 : word.weight);
      fit = {
        hits: tiers.map((tier) => tier.map(hit)),
        lacking: source.words.filter((word) => !hasWord(claimed, word)).length,
      };
      known.set(key, fit);
    }
    return fit;
  };

  /** Does the claim have a word that only `a` has, and none that only `b` has? */
  const fitsBetter = (a: Figure, b: Figure): boolean => {
    const [first, second] = [fitOf(a), fitOf(b)];
    if (first === second) return false;
    const [least, most] = a.cell ? [0.1, 0.1] : [1, 0.5];
    for (const [tier, hits] of first.hits.entries()) {
      let [gain, loss] = [0, 0];
      for (const [index, hit] of hits.entries()) {
        const lead = hit - (second.hits[tier]?.[index] ?? 0);
        if (lead > 0) gain += lead;
        else loss -= lead;
      }
      if (loss >= most) return false;
      if (gain >= least) return true;
    }
    // "In network" is not "Out of network", and "peak" is not "off-peak".
    const isDenied = (each: Figure): boolean =>
      Boolean(each.cell?.columnWords.some((word) => says('denial', word.stem) && !hasWord(claimed, word)));
    if (
      isDenied(b) &&
      !isDenied(a) &&
      a.cell?.rowWords === b.cell?.rowWords &&
      subjectOf(a.cell?.columnWords ?? []).some((word) => hasWord(claimed, word) && hasWord(b.words, word))
    )
      return true;
    // On a tie, the label with fewer words left over wins: "Income" before "Other income".
    const isHit = first.hits.some((hits) => hits.some(Boolean));
    return (
      isHit &&
      a.cell !== undefined &&
      b.cell !== undefined &&
      first.lacking < second.lacking &&
      // The column "2026" has no words, and is no likelier than "Total" for that.
      (!a.periods.length || b.periods.length > 0 || a.cell.rowWords !== b.cell.rowWords) &&
      labelCoverage(a, naming) === 1
    );
  };

  /** Those that no other fits better. */
  const best = (figures: readonly Figure[]): Figure[] => {
    const kinds = [...new Map(figures.map((each) => [fitOf(each), each])).values()];
    const hit = kinds.filter(isNamed).slice(0, 200);
    const beaten = new Set(kinds.filter((each) => hit.some((other) => fitsBetter(other, each))).map(fitOf));
    return figures.filter((each) => !beaten.has(fitOf(each)));
  };
  const isNamed = (source: Figure): boolean => fitOf(source).hits.some((hits) => hits.some(Boolean));
  return { fitsBetter, best, isNamed };
}

/** A claim's words for a figure that none of the sources accounts for. */
export function unexplainedWords(
  stated: Naming & Pick<Figure, 'sentence'>,
  sources: readonly Figure[],
  more: readonly Word[] = [],
): Word[] {
  const known = [
    ...more,
    ...sources.flatMap((each) => [
      ...allWords(each),
      // A term from the claim itself accounts only for its own words.
      ...(each.cell?.captionWords ?? (each.sentence === stated.sentence ? [] : (each.sentence?.words ?? []))),
    ]),
  ];
  const rates = sources.flatMap(({ quantity }) => ratesOf(quantity));
  return subjectOf(stated.words).filter(
    (word) => !hasWord(known, word) && !rates.includes(rateName(word.stem)),
  );
}

export const unexplained = (stated: Naming, sources: readonly Figure[], more?: readonly Word[]): number =>
  weightOf(unexplainedWords(stated, sources, more));

/** Is the source for none of the periods that the claim gives? */
export const isOtherPeriod = (stated: Pick<Figure, 'periods'>, source: Figure): boolean =>
  stated.periods.length > 0 &&
  source.periods.length > 0 &&
  stated.periods.every((a) => source.periods.every((b) => clash(a, b)));

export const isSamePeriod = (stated: Pick<Figure, 'periods'>, source: Figure): boolean =>
  stated.periods.some((a) => source.periods.some((b) => fits(a, b)));

/** A claim may add the company's name to a row's label and still mean that row. More words may mean another figure. */
export const MOST_UNEXPLAINED = 1.5;
/** The share of a claim's words that a sentence needs to be on its topic. Less will do if nothing else could be meant. */
export const [SAME_TOPIC, SIMILAR_TOPIC] = [0.6, 0.34];

/** How much of a claim's words for a figure the source's sentence has, from 0 to 1. */
export function sharedWording(stated: Figure, source: Figure): number {
  const words = subjectOf(stated.words);
  return words.length
    ? 1 - unexplained(stated, [source]) / weightOf(words)
    : shareIn(subjectOf(stated.shared), source.sentence?.words ?? []);
}

export const isSameTopic = (stated: Figure, source: Figure): boolean =>
  sharedWording(stated, source) >= SAME_TOPIC;

/** The "not" of "not more than" is part of the bound. */
export const isNegated = ({ phrase }: Pick<Figure, 'phrase'>): boolean =>
  says('negation', phrase) && says('negation', blanked(phrase, quantities(phrase)));

/** The $18 million of "37% of the $18 million budget". */
export const isWhole = ({ quantity }: Figure, claim: string): boolean =>
  quantity.kind !== 'percent' && says('beforeWhole', claim.slice(0, quantity.start));
