import { checkClaim, type Evidence } from '../../claims/support.ts';
import { hasWord } from '../../figures/alignment.ts';
import { read } from '../../figures/read.ts';
import type { Reading, Token } from '../../language/tokens.ts';
import type { FieldSpec } from '../../model/field.ts';
import { wordsOfName } from '../../request/field-prompt.ts';
import { excerpt } from '../../text/excerpt.ts';
import { endOf, type Folded, fold } from '../../text/fold.ts';
import { sameWordBreaks, splitsToken } from '../../text/word-breaks.ts';
import { keyOf } from '../names.ts';
import { asNumber, hidesNumber } from '../values.ts';
import { ABSENT, type Holding, misplaced, OPPOSITE } from './fault.ts';
import { holdingQuantity, placesOf } from './quantity.ts';

/** An invoice number, an account or an address on the net: another spelling would be another one. */
const CODE = /^(?=.*[\d@])[\w/#.@+-]+$/;
/** With this many different content words, a string that is not in its quote may be a fair paraphrase of it. */
const SENTENCE_WORDS = 4;
/** Bounds the search for a value that a repetitive quote has at almost every offset. */
const MOST_COMPARED = 1e7;

export function holdingText(text: string, spec: FieldSpec, quote: Evidence): Holding {
  const value = read(text);
  const stated = value.values.flatMap(({ quantity }) =>
    quantity && !quantity.loose ? [asNumber(quantity)] : [],
  );
  if (value.values.some(({ quantity }) => quantity && hidesNumber(text, quantity)))
    return holdsWords(foldOf(quote), text) ? { inferred: false } : ABSENT;
  const isQuantity = value.tokens.length === 1 && stated.length === 1 && !/^0\d+$|\d{10}/.test(text);
  if (isQuantity && stated[0]) return holdingQuantity(stated[0], spec, quote.reading());

  const isLiteral = holdsWords(foldOf(quote), text);
  const rival = isLiteral && !spec.list ? labelledOtherwise(quote.text, spec.name, text) : undefined;
  if (rival) return misplaced(excerpt(rival, 60));
  if (CODE.test(text) && !/^[\d.]+[-/][a-z]+$/.test(text)) return isLiteral ? { inferred: false } : ABSENT;
  // Even a literal match needs its quantities: 三十日 is in 一百三十日.
  if (!stated.every((each) => placesOf(each, quote.reading()).length)) return ABSENT;

  const name = read(wordsOfName(spec.name)).words;
  const isThere = (token: Token): boolean =>
    token.word.role === 'negation' || token.word.negative
      ? quote
          .reading()
          .tokens.some(({ word }) => word.id === token.word.id && word.negative === token.word.negative)
      : !token.weight || quote.reading().places.has(token.word.id) || hasWord(name, token);
  if (isLiteral || (stated.length && value.tokens.every(isThere))) {
    const [only, other] = stated;
    if (only && !other && value.words.length <= 2) return holdingQuantity(only, spec, quote.reading());
    return !isLiteral && checkClaim(text, quote).status === 'contradicted' ? OPPOSITE : { inferred: false };
  }
  // A paraphrase may reorder, inflect and leave out, but brings no word of its own.
  const mayParaphrase = isSentence(value) && value.tokens.every(isThere);
  return mayParaphrase && checkClaim(text, quote).status === 'consistent' ? { inferred: true } : ABSENT;
}

function isSentence({ words, language }: Reading): boolean {
  const { size } = new Set(words.map(({ word }) => word.id));
  return size >= SENTENCE_WORDS * (language === 'zh' ? 2 : 1);
}

const folds = new WeakMap<Evidence, Folded>();

function foldOf(quote: Evidence): Folded {
  const folded = folds.get(quote) ?? fold(quote.text.toLowerCase());
  folds.set(quote, folded);
  return folded;
}

/** As whole words, apart from case and layout. A code must not go on, as INV-2026 does in INV-2026-001. */
function holdsWords(source: Folded, text: string): boolean {
  const value = fold(text.toLowerCase().replace(/\.$/, ''));
  const { length } = value.text;
  const isCode = CODE.test(text);
  let at = length ? source.text.indexOf(value.text) : -1;
  for (let work = 0; at >= 0 && work < MOST_COMPARED; at = source.text.indexOf(value.text, at + 1)) {
    work += length;
    if (splitsToken(source, at) || splitsToken(source, at + length)) continue;
    const [start, end] = [source.offsets[at] as number, endOf(source, at + length - 1)];
    const [before, after] = [
      source.original.slice(Math.max(0, start - 2), start),
      source.original.slice(end, end + 2),
    ];
    const goesOn =
      /\w[-/_@]$/.test(before) || /^[-/_@]\w/.test(after) || (text.includes('@') && /\w\.$/.test(before));
    if (!(isCode && goesOn) && sameWordBreaks(source, at, value)) return true;
  }
  return false;
}

const LABELLED =
  /([^\s:：.,;，。；、|][^:：\n.,;，。；、|]{0,40})[:：][ \t]*(?=([^:：\n]{1,200}?)(?:[\n;，。；|]|[.,] |\.?$))/g;

/** What stands after the field's own label, when the value stands after another's: "Landlord: Acme. Tenant: Bob." */
function labelledOtherwise(quote: string, name: string, text: string): string | undefined {
  const entries = Array.from(quote.matchAll(LABELLED), ([, label = '', value = '']) => ({
    isOwn: keyOf(label.replace(/[(（].*/, '')) === keyOf(name),
    holds:
      keyOf(value) !== '' && (keyOf(value).includes(keyOf(text)) || keyOf(text).startsWith(keyOf(value))),
    value,
  }));
  const own = entries.filter(({ isOwn }) => isOwn);
  return !own.some(({ holds }) => holds) && entries.some(({ holds }) => holds) ? own[0]?.value : undefined;
}
