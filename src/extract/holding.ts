import { hasWord, indexed } from '../claims/alignment.ts';
import type { Bound, Quantity } from '../claims/quantity.ts';
import { read, type Token } from '../claims/reading.ts';
import { checkClaim, type Evidence } from '../claims/support.ts';
import { checkValues } from '../claims/value-checks.ts';
import { sameValue } from '../claims/values.ts';
import type { FieldSpec, FieldStatus } from '../model/field.ts';
import { wordsOfName } from '../request/field-prompt.ts';
import { excerpt } from '../text/excerpt.ts';
import { fold } from '../text/fold.ts';
import { sameWordBreaks, splitsToken } from '../text/word-breaks.ts';
import { contradicts, otherChoice } from './denial.ts';
import { rivalOf } from './roles.ts';
import { AMBIGUOUS, asNumber, type DateOrder, inOrder, readBoolean } from './values.ts';

/** How a value stands to its quote. A fault's `problem` goes on from the value: `"900" is not in its quote.` */
export type Holding = { inferred: boolean } | Fault;

export interface Fault {
  status: Exclude<FieldStatus, 'found' | 'not-stated'>;
  problem: string;
}

const unsupported = (problem: string): Fault => ({ status: 'unsupported', problem });
const ABSENT = unsupported('is not in its quote.');
const OPPOSITE = unsupported('is not what its quote says.');
/** A code such as INV-001 or an account number: another spelling would be another code. */
const CODE = /^(?=.*\d)[\w/#.-]+$/;
/** With this many content words, a string that is not in its quote may be a fair paraphrase of it. */
const SENTENCE_WORDS = 4;
const CLAUSE_NUMBER = /(?<=(?:^|\n)[ \t(（]{0,9})\d{1,3}(?:[.)）]\s+(?=\D)|、)|(?<=第)[^条]{1,5}条/y;
const SIDES: Partial<Record<Bound, number>> = { 'at-least': 1, over: 1, 'at-most': -1, under: -1 };

export function holding(
  { value, quantity }: { value: unknown; quantity?: Quantity },
  spec: FieldSpec,
  quote: Evidence,
  order?: DateOrder,
): Holding {
  const text = String(value);
  if (quantity) return holdingQuantity(quantity, spec, quote, order);
  if (spec.type === 'summary') return holdingSummary(text, quote);
  const mayAnswer = spec.type !== 'string' && (spec.type !== 'text' || text.length <= 5);
  const answer = mayAnswer ? readBoolean(text) : undefined;
  if (answer !== undefined)
    return contradicts(quote.reading(), wordsOfName(spec.name), answer) ? OPPOSITE : { inferred: true };
  if (spec.type !== 'enum') return holdingText(text, spec, quote);
  const other = otherChoice(quote.reading(), text, spec.choices ?? []);
  if (other) return unsupported(`is not what its quote says: "${other}".`);
  return contradicts(quote.reading(), wordsOfName(text), true) ? OPPOSITE : { inferred: true };
}

/** The places where a quote has a quantity, apart from the numbers of its clauses. */
function placesOf(stated: Quantity, quote: Evidence, order?: DateOrder): Token[] {
  const values = quote.reading().values.filter(({ start }) => {
    CLAUSE_NUMBER.lastIndex = start;
    return stated.kind === 'ordinal' || !CLAUSE_NUMBER.test(quote.text);
  });
  // A bare number may be in any unit, unless the quote spells that kind of unit out elsewhere.
  const needsUnit =
    stated.unit && values.some(({ quantity }) => quantity?.kind === stated.kind && !quantity.loose);
  return values.filter((token) => {
    const source = inOrder(token.quantity as Quantity, order);
    const sides = (SIDES[stated.bound ?? 'about'] ?? 0) * (SIDES[source.bound ?? 'about'] ?? 0);
    if (sides < 0 || (needsUnit && !source.unit)) return false;
    const isYear = stated.kind === 'number' && source.date?.year === stated.value;
    return isYear || sameValue(stated, stated.date ? source : asNumber(source));
  });
}

function holdingQuantity(stated: Quantity, spec: FieldSpec, quote: Evidence, order?: DateOrder): Holding {
  const places = placesOf(stated, quote, order);
  const written = ({ start, end }: Token): string => excerpt(quote.text.slice(start, end), 60);
  if (!places[0]) return ABSENT;
  if (!order && !stated.ambiguous && stated.date?.day && places.every(({ quantity }) => quantity?.ambiguous))
    return { status: 'invalid', problem: `is a guess: "${written(places[0])}" ${AMBIGUOUS}` };
  const rival = rivalOf(quote.reading(), places, wordsOfName(spec.name));
  if (rival) {
    const problem = `is in its quote as something else. For this field the quote has "${written(rival)}".`;
    return { status: 'conflicting', problem };
  }
  return { inferred: spec.type === 'money' && !places.some(({ quantity }) => quantity?.unit) };
}

function holdingText(text: string, spec: FieldSpec, quote: Evidence): Holding {
  const value = read(text);
  const stated = value.values.flatMap(({ quantity }) =>
    quantity && !quantity.loose ? [asNumber(quantity)] : [],
  );
  const isLiteral = holdsWords(quote.text, text);
  const isQuantity = value.tokens.length === 1 && stated.length === 1 && !/^0\d+$|\d{10}/.test(text);
  if (CODE.test(text) && !isQuantity && !/^[\d.]+-[a-z]+$/.test(text))
    return isLiteral ? { inferred: false } : ABSENT;
  // Even a literal match needs its quantities: 三十日 is in 一百三十日.
  if (!stated.every((each) => placesOf(each, quote).length)) return ABSENT;

  const name = read(wordsOfName(spec.name)).words;
  const { places, tokens } = quote.reading();
  const isThere = (token: Token): boolean =>
    token.word.role === 'negation' || token.word.negative
      ? tokens.some(({ word }) => word.id === token.word.id && word.negative === token.word.negative)
      : !token.weight || places.has(token.word.id) || hasWord(name, token);
  if (isLiteral || (stated.length && value.tokens.every(isThere))) {
    const [only, other] = stated;
    if (only && !other && value.words.length <= 2) return holdingQuantity(only, spec, quote);
    return !isLiteral && checkClaim(text, quote).status === 'contradicted' ? OPPOSITE : { inferred: false };
  }
  const isSentence = value.words.length >= SENTENCE_WORDS * (value.language === 'zh' ? 2 : 1);
  // In a name every word counts, so one that differs is no paraphrase.
  const mayParaphrase = isSentence && value.tokens.every((token) => !token.name || isThere(token));
  return mayParaphrase && checkClaim(text, quote).status === 'consistent' && !isHanName(value.text)
    ? { inferred: true }
    : ABSENT;
}

const isHanName = (text: string): boolean => /(?:公司|集团|银行|中心|[厂院所局部号室楼层路街])$/.test(text);

function holdingSummary(text: string, quote: Evidence): Holding {
  const { status, reason } = checkClaim(text, quote);
  if (status === 'contradicted') return unsupported(`conflicts with its quote. ${reason}`);
  const { absent } = checkValues(indexed(read(text)), quote.reading());
  if (!absent[0]) return { inferred: true };
  return unsupported(`has "${text.slice(absent[0].start, absent[0].end)}", which is not in its quote.`);
}

/** As whole words, apart from case and layout. */
function holdsWords(quote: string, text: string): boolean {
  const [source, value] = [fold(quote.toLowerCase()), fold(text.toLowerCase().replace(/\.$/, ''))];
  if (!value.text) return false;
  for (let at = source.text.indexOf(value.text); at >= 0; at = source.text.indexOf(value.text, at + 1)) {
    const end = at + value.text.length;
    const [before, after] = [source.text.slice(Math.max(0, at - 2), at), source.text.slice(end, end + 2)];
    const isPartOfCode = CODE.test(text) && (/\d[-/]$/.test(before) || /^[-/]\d/.test(after));
    if (
      !isPartOfCode &&
      !splitsToken(source, at) &&
      !splitsToken(source, end) &&
      sameWordBreaks(source, at, value)
    )
      return true;
  }
  return false;
}
