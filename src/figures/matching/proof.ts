import { says } from '../../language/figure-cues.ts';
import { ratesOf } from '../../model/quantity.ts';
import { type Figure, isAmount } from '../places/figure.ts';
import { covers, isPeriod, periodOf } from '../places/periods.ts';
import { blanked, hasStem, type Word } from '../places/words.ts';
import type { CheckContext } from './context.ts';
import { copiesClause, namesCellExactly } from './exact-source.ts';
import { allWords, subjectOf } from './naming.ts';
import type { Resolution, Resolutions } from './resolution.ts';

/** The cited figures that prove a stated one. Undefined if a reader should still check what the claim says of it. */
function proofOf(
  figure: Figure,
  resolution: Resolution,
  words: Word[],
  context: CheckContext,
): Figure[] | undefined {
  if (resolution.is === 'found') {
    const { source } = resolution;
    const { bound } = figure.quantity;
    const addsRate = ratesOf(figure.quantity).some((per) => !ratesOf(source.quantity).includes(per));
    if ((bound !== source.quantity.bound && bound !== 'about') || addsRate) return undefined;
    const isExact = source.cell
      ? namesCellExactly(figure, source, true, context)
      : copiesClause(figure, source);
    return isExact ? [source] : undefined;
  }
  if (resolution.is !== 'derived') return undefined;
  const { terms, isCertain, isSigned } = resolution.sum;
  if (!isCertain || (figure.direction && !isSigned)) return undefined;
  const sources = terms.filter((term) => !context.stated.includes(term));
  // Prose may put conditions on a term, so its sum is proven only by a claim that is nothing but arithmetic.
  const isExact = (term: Figure): boolean =>
    term.cell ? namesCellExactly(figure, term, false, context) : !subjectOf(words).length;
  return sources.every(isExact) ? sources : undefined;
}

/** Is each word of the claim in its sources' labels, or about arithmetic that was checked? */
function isEveryWordChecked(
  words: Word[],
  known: Word[],
  bare: string,
  all: Resolution[],
  { stated }: CheckContext,
): boolean {
  const isSummed = all.some(({ is }) => is === 'derived');
  const isCompared =
    (stated.some(({ role }) => role === 'base') &&
      stated.every(({ role, direction }) => !direction || role === 'level' || role === 'base')) ||
    all.some((resolution) => resolution.is === 'found' && resolution.source.role === 'change');
  const isChecked = (word: Word): boolean =>
    hasStem(known, word) ||
    says('genericHeader', word.stem) ||
    (word.arithmetic &&
      (isSummed || (isCompared && !says('total', word.stem) && !says('average', word.stem))));
  // A word such as "rose" counts as checked only if it was tied to a figure.
  const directions = [says('up', bare), says('down', bare)].filter(Boolean).length;
  const isDirectionChecked =
    !directions ||
    (directions === 1 && stated.some(({ direction }) => direction)) ||
    words.every((word) => hasStem(known, word));
  return isDirectionChecked && words.every(isChecked);
}

/** Does the claim say nothing but that its figures have their values? Then no reader is needed. */
export function isProven(resolutions: Resolutions, context: CheckContext): boolean {
  const { stated, text } = context;
  const all = [...resolutions.values()];
  if (all.some((each) => each.is === 'given' && (each.isUnread || each.working))) return false;
  if (!stated.every(({ sentence }) => sentence?.text.trim() === text.trim())) return false;
  const words = stated[0]?.sentence?.words ?? [];

  const known: Word[] = [...context.titleWords];
  let hasAmount = false;
  for (const [figure, resolution] of resolutions) {
    // A period is proven with the amount that it dates.
    const datesAmount =
      resolution.is === 'found' &&
      isPeriod(figure.quantity) &&
      stated.some(({ periods }) => periods.some((each) => covers(each, periodOf(figure.quantity))));
    if (resolution.is === 'given' || datesAmount) continue;
    const sources = proofOf(figure, resolution, words, context);
    if (!sources) return false;
    known.push(...sources.flatMap((source) => [...allWords(source), ...(source.cell?.captionWords ?? [])]));
    hasAmount ||= isAmount(figure.quantity);
  }
  const bare = blanked(
    text,
    stated.map(({ quantity }) => quantity),
  );
  return (
    hasAmount &&
    !says('negation', bare) &&
    !/[?？]/.test(bare) &&
    isEveryWordChecked(words, known, bare, all, context)
  );
}
