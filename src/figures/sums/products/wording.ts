// What the words around a factor, and those of the claim, say of it.
import { type Cue, says } from '../../../language/figure-cues.ts';
import { recent } from '../../../language/recent.ts';
import { subjectOf } from '../../matching/naming.ts';
import type { Figure } from '../../places/figure.ts';
import { hasWord, weightOf } from '../../places/words.ts';
import { textAfter } from '../terms.ts';
import { type Factor, unitsOf } from './factors.ts';

/** The figure to work out, and whether its sentence has any of some cues. */
export interface Goal {
  stated: Figure;
  /** What the figures of the claim and the question measure. */
  asked: string[];
  claimSays(...cues: Cue[]): boolean;
}

export function goalOf(stated: Figure, factors: Factor[]): Goal {
  const saysOne = recent((cue) => says(cue as Cue, stated.sentence?.text ?? ''));
  const asked = factors.filter(({ isGiven }) => isGiven).map(({ dimension }) => dimension);
  return { stated, asked, claimSays: (...cues) => cues.some(saysOne) };
}

export const hasCue = ({ figures }: Factor, cue: Cue): boolean =>
  figures.some(({ phrase }) => says(cue, phrase));

export const isSingle = ({ figures }: Factor): boolean => figures.length <= 1;

/** "Three times the daily wage". A factor with no figure is the 2 of "half" or "a pair". */
export const isMultiple = ({ figures: [figure] }: Factor): boolean =>
  !figure || says('multiple', figure.written + textAfter(figure).slice(0, 6));

const placeOf = ({ figures: [first] }: Factor) => first?.sentence ?? first?.cell?.rowWords;
/** Are they of one sentence, or one row? */
export const standTogether = (a: Factor, b: Factor): boolean => placeOf(a) === placeOf(b);

/** Does the claim have words that `b` has and `a` lacks? */
export function isNamedBeside(a: Factor, b: Factor, { stated }: Goal): boolean {
  const onlyIts = subjectOf(b.figures[0]?.words ?? []).filter(
    (word) => !a.figures.some(({ words }) => hasWord(words, word)),
  );
  return weightOf(onlyIts.filter((word) => hasWord(stated.sentence?.words ?? [], word))) >= 1;
}

/** What a rate starts after: a deductible, the seats included, the first 8,000 miles. */
export function isAllowance({ figures: [figure] }: Factor): boolean {
  if (!figure || figure.quantity.kind === 'percent') return false;
  const { phrase, written, quantity, cell } = figure;
  // "Sales included $185 million from acquisitions" allows nothing.
  if (quantity.scale && says('further', phrase)) return false;
  if (says('allowance', phrase) && (cell || !unitsOf(figure).per)) return true;
  return !cell && says('beforeAllowance', phrase.slice(0, phrase.indexOf(written)));
}
