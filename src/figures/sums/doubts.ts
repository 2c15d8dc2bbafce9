// Why a sum that gives the stated figure may still not be what the claim says.

import { says } from '../../language/figure-cues.ts';
import { allWords, isOtherPeriod, labelCoverage, subjectOf, wordMatcher } from '../matching/naming.ts';
import type { Figure } from '../places/figure.ts';
import { hasStem, hasWord } from '../places/words.ts';
import { isAlike, type Sum } from './sum.ts';
import type { SumTask } from './terms.ts';

/** A change of the right size, between columns with no header, or in a loss that moves the other way. */
export function isDirectionUnclear(
  { operation, isSigned, terms }: Sum,
  { direction, phrase }: Figure,
): boolean {
  if (!direction || isSigned || operation !== 'change') return false;
  const [now = 0, base = 0] = terms.map(({ quantity }) => quantity.value);
  return (
    terms.some(({ cell }) => cell?.isColumnUnknown) ||
    (terms.every(({ cell, periods }) => cell && !periods.length) &&
      now > 0 &&
      base > 0 &&
      !says('difference', phrase)) ||
    (now < 0 &&
      base < 0 &&
      (says('loss', phrase) || says('expense', phrase)) &&
      Math.sign(base - now) !== direction)
  );
}

/** Does it take a value of a sentence that the claim does not name, and leave out one that it names in full? */
export function hasStrayTerm({ terms, isCertain }: Sum, { stated, sources }: SumTask): boolean {
  if (isCertain) return false;
  const { isNamed } = wordMatcher(stated);
  const inProse = sources.filter(
    (each) => !each.cell && isAlike(stated.quantity, each.quantity) && !isOtherPeriod(stated, each),
  );
  const isLeftOut = (each: Figure): boolean =>
    labelCoverage(each, stated) === 1 &&
    terms.every(({ series, quantity }) => series !== each.series && quantity.value !== each.quantity.value);
  return inProse.some((each) => terms.includes(each) && !isNamed(each)) && inProse.some(isLeftOut);
}

/** Are they cells of one row and period that could be added? */
export const isBeside = (a: Figure, b: Figure): boolean =>
  a.cell?.rowWords === b.cell?.rowWords &&
  a.role === b.role &&
  !isOtherPeriod(a, b) &&
  isAlike(a.quantity, b.quantity);

/** Does it take a cell from a column that the claim does not name, when it names another of that row and period? */
export function hasStrayCell({ terms }: Sum, { stated, sources }: SumTask): boolean {
  const claimed = subjectOf(allWords(stated));
  const namesColumn = (a: Figure, b: Figure): boolean =>
    claimed.some(
      (word) => hasStem(a.cell?.columnWords ?? [], word) && !hasStem(b.cell?.columnWords ?? [], word),
    );
  return terms.some((term) =>
    sources.some(
      (each) =>
        isBeside(each, term) && !terms.includes(each) && namesColumn(each, term) && !namesColumn(term, each),
    ),
  );
}

/** Does it take a cell from the column "U.S." beside "Non-U.S.", when the claim names neither? */
export function hasUnchosenColumn({ terms }: Sum, { stated, sources }: SumTask): boolean {
  const claimed = allWords(stated);
  const isUnchosen = ({ cell }: Figure): boolean => {
    const words = subjectOf(cell?.columnWords ?? []);
    return words.length > 0 && !words.some((word) => hasWord(claimed, word));
  };
  const hasOtherBeside = (term: Figure): boolean =>
    sources.some((each) => isBeside(each, term) && each.series !== term.series && !terms.includes(each));
  return terms.some((term) => isUnchosen(term) && hasOtherBeside(term));
}
