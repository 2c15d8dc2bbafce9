// When a claim names its source so exactly that no reader need check its words.
import { says } from '../../language/figure-cues.ts';
import { has } from '../../language/grammar.ts';
import { HAN } from '../../text/han.ts';
import type { Figure } from '../places/figure.ts';
import { covers } from '../places/periods.ts';
import { blanked, hasStem } from '../places/words.ts';
import { quantities } from '../quantities.ts';
import { agrees } from '../values.ts';
import { compareFigures, dropsScale } from './agreement.ts';
import type { CheckContext } from './context.ts';
import { allWords, isOtherPeriod, isSamePeriod, wordMatcher } from './naming.ts';

/** Do the words name this cell in full, and no other? `isCopied` is false for a term of a sum. */
export function namesCellExactly(
  stated: Figure,
  source: Figure,
  isCopied: boolean,
  { sources }: CheckContext,
): boolean {
  const { cell } = source;
  const claimed = allWords(stated);
  if (!cell || cell.isColumnUnknown || source.quantity.range || says('qualifier', source.phrase))
    return false;
  if (stated.counts && isCopied && dropsScale(stated, source)) return false;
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
      .every((each) => each.series === source.series || !hasSameLabel(each, source));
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

/** The words of a phrase, without its values, articles and the like. */
const skeletonOf = (phrase: string): string =>
  (blanked(phrase, quantities(phrase)).toLowerCase().match(WORD_OR_MARK) ?? [])
    .filter((word) => !says('weightless', word))
    .join(' ');

/** Is it the source's own clause, word for word apart from articles and the like, with no condition on it? */
export function copiesClause(stated: Figure, source: Figure): boolean {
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

/** Two sections of a table may each have a row with this label. */
const hasSameLabel = (a: Figure, b: Figure): boolean =>
  a.words.length === b.words.length && b.words.every((word) => hasStem(a.words, word));
