import { says } from '../../language/figure-cues.ts';
import { has } from '../../language/grammar.ts';
import { HAN } from '../../text/han.ts';
import { type Figure, isAmount } from '../places/figure.ts';
import { covers, isPeriod, periodOf } from '../places/periods.ts';
import { blanked, hasStem, type Word } from '../places/words.ts';
import { quantities } from '../quantities.ts';
import { agrees } from '../values.ts';
import { compareFigures } from './agreement.ts';
import type { CheckContext } from './context.ts';
import { allWords, isOtherPeriod, isSamePeriod, subjectOf, wordMatcher } from './naming.ts';
import type { Resolutions } from './resolution.ts';

/** Does the claim say nothing but that its figures have their values? Then no reader is needed. */
export function isProven(resolutions: Resolutions, context: CheckContext): boolean {
  const { stated, text } = context;
  const all = [...resolutions.values()];
  if (all.some((resolution) => resolution.is === 'given' && (resolution.isUnread || resolution.working)))
    return false;
  const words = [...new Set(stated.map(({ sentence }) => sentence))].flatMap(
    (sentence) => sentence?.words ?? [],
  );
  const bare = blanked(
    text,
    stated.map(({ quantity }) => quantity),
  );
  const isOneSentence = stated.every(({ sentence }) => sentence?.text.trim() === text.trim());
  if (!isOneSentence || says('negation', bare) || /[?？]/.test(bare)) return false;

  const known: Word[] = [...context.titleWords];
  let hasAmount = false;
  for (const [figure, resolution] of resolutions) {
    if (resolution.is !== 'found' && resolution.is !== 'derived') continue;
    // A period is proven with the amount that it dates.
    if (
      resolution.is === 'found' &&
      isPeriod(figure.quantity) &&
      stated.some(({ periods }) => periods.some((each) => covers(each, periodOf(figure.quantity))))
    )
      continue;
    const sources =
      resolution.is === 'found'
        ? [resolution.source]
        : resolution.sum.terms.filter((term) => !stated.includes(term));
    const { bound, per } = figure.quantity;
    if (
      resolution.is === 'found' &&
      ((bound !== resolution.source.quantity.bound && bound !== 'about') ||
        (per && per !== resolution.source.quantity.per))
    )
      return false;
    if (
      resolution.is === 'derived' &&
      (!resolution.sum.isCertain || (figure.direction && !resolution.sum.isSigned))
    )
      return false;
    const isNamed = (source: Figure): boolean =>
      source.cell
        ? isItsCell(figure, source, resolution.is === 'found', context)
        : resolution.is === 'derived'
          ? !subjectOf(words).length
          : isItsClause(figure, source);
    if (!sources.every(isNamed)) return false;
    known.push(...sources.flatMap((source) => [...allWords(source), ...(source.cell?.captionWords ?? [])]));
    hasAmount ||= isAmount(figure.quantity);
  }
  const isSummed = all.some(({ is }) => is === 'derived');
  const isCompared =
    stated.some(({ role }) => role === 'base') &&
    stated.every(({ role, direction }) => !direction || role === 'level' || role === 'base');
  const isSigned = all.some((resolution) => resolution.is === 'found' && resolution.source.role === 'change');
  const isAccounted = (word: Word): boolean =>
    hasStem(known, word) ||
    says('genericHeader', word.stem) ||
    (word.arithmetic &&
      (isSummed || ((isCompared || isSigned) && !says('total', word.stem) && !says('average', word.stem))));
  const directions = [says('up', bare), says('down', bare)].filter(Boolean).length;
  const isDirectionRead =
    !directions ||
    (directions === 1 && stated.some(({ direction }) => direction)) ||
    words.every((word) => hasStem(known, word));
  return hasAmount && isDirectionRead && words.every(isAccounted);
}

/** Do the words name this cell in full, and no other? */
function isItsCell(stated: Figure, source: Figure, isCopied: boolean, { sources }: CheckContext): boolean {
  const { cell } = source;
  const claimed = allWords(stated);
  if (!cell || cell.isColumnUnknown || source.quantity.range || says('qualifier', source.phrase))
    return false;
  // Accounts are seldom in single dollars, so their scale may be stated somewhere that was not seen.
  if (cell.isScaleUnseen && stated.quantity.kind === 'money' && source.periods.length) return false;
  const label = source.words.filter(
    (word) => !word.arithmetic || (source.role !== 'change' && !says('total', word.stem)),
  );
  if (!source.words.length && !source.shared.length) return false;
  if (!label.every((word) => hasStem(claimed, word) || (says('loss', word.stem) && cell.name.includes('('))))
    return false;
  if (source.words.length && !source.words.some((word) => hasStem(claimed, word))) return false;
  // The words are also the whole label of another row, which this one's label does not include.
  const isOtherRow = ({ cell: other }: Figure): boolean =>
    Boolean(
      other?.rowWords.every((word) => hasStem(stated.words, word)) &&
        other.rowWords.some((word) => !word.arithmetic && !hasStem(source.words, word)),
    );
  if (isCopied && sources.some(isOtherRow)) return false;
  if (!isCopied)
    return wordMatcher(stated)
      .best(sources)
      .every((each) => each.series === source.series || !hasAll(each, source));
  if (
    stated.periods.length > 1 ||
    (stated.periods.length && !isSamePeriod(stated, source) && source.role !== 'change')
  )
    return false;
  if ((stated.role === 'change') !== (source.role === 'change')) return false;
  const rivals = wordMatcher(stated).best(
    sources.filter(
      (each) =>
        each.cell &&
        compareFigures(stated, each) !== 'unrelated' &&
        each.role === source.role &&
        !isOtherPeriod(stated, each),
    ),
  );
  // With no year named, the latest column is meant.
  const isOtherYear = (each: Figure): boolean =>
    each.series === source.series &&
    !stated.periods.length &&
    isOtherPeriod(source, each) &&
    (stated.role === 'base' || (each.periods[0]?.year ?? 0) < (source.periods[0]?.year ?? 0));
  return (
    rivals.includes(source) &&
    rivals.every((each) => agrees(compareFigures(stated, each)) || isOtherYear(each))
  );
}

const WORD_OR_MARK = new RegExp(String.raw`[${HAN}]|[\p{L}'’]+|[+*]`, 'gu');

const skeletonOf = (phrase: string): string =>
  (blanked(phrase, quantities(phrase)).toLowerCase().match(WORD_OR_MARK) ?? [])
    .filter((word) => !says('weightless', word))
    .join(' ');

/** Is it the source's own clause, word for word apart from articles and the like, with no condition on it? */
function isItsClause(stated: Figure, source: Figure): boolean {
  const text = source.sentence?.text ?? '';
  if (
    source.shared.length ||
    [stated, source].some(({ words }) => words.some(({ stem }) => /^-?\d/.test(stem)))
  )
    return false;
  if (
    has('condition', text) ||
    has('negation', text) ||
    says('qualifier', text.replace(source.phrase, '')) ||
    says('forWhom', text.replace(source.phrase, ''))
  )
    return false;
  const [claimed, actual] = [stated.periods, source.periods];
  const isSameTime =
    claimed.length === actual.length &&
    claimed.length < 2 &&
    claimed.every((period) => covers(actual[0] ?? {}, period));
  const skeleton = skeletonOf(withoutHeaders(stated.phrase));
  return (
    isSameTime &&
    stated.role === source.role &&
    skeleton !== '' &&
    skeleton === skeletonOf(source.phrase) &&
    stated.quantity.bound === source.quantity.bound &&
    !source.quantity.range &&
    Math.sign(stated.quantity.value) === Math.sign(source.quantity.value)
  );
}

/** "Term: Notice; Value: 30 days" says no more than "Notice: 30 days". */
const withoutHeaders = (phrase: string): string =>
  phrase.replace(/([\p{L}]+)[:：]/gu, (header, word) => (says('genericHeader', word) ? '' : header));

/** The same row under another heading. */
const hasAll = (a: Figure, b: Figure): boolean =>
  a.words.length === b.words.length && b.words.every((word) => hasStem(a.words, word));
