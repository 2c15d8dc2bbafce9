import type { Span } from '../model/geometry.ts';
import { type Quantity, valueKey } from '../model/quantity.ts';
import { HAN, isHan } from '../text/han.ts';
import { matchesAt, sentences } from '../text/sentences.ts';
import { type Lexeme, lexeme, lookUp, lookUpHan } from './lexicon.ts';
import { narrow } from './narrow.ts';
import { simplify } from './zh/script.ts';

/** A word, a quantity, or a Chinese character that is in no listed word. */
export interface Token extends Span {
  word: Lexeme;
  /** Its index in `Tokenized.tokens`. */
  index: number;
  clause: Clause;
  /** What it counts for: nothing for a function word, half for a Chinese character. */
  weight: number;
  quantity: Quantity | undefined;
}

interface Clause {
  tokens: Token[];
}

export interface Tokenized {
  text: string;
  language: 'en' | 'zh' | 'other';
  tokens: Token[];
  /** The tokens that are content words, and those that are quantities. */
  words: Token[];
  values: Token[];
}

/** The weight of a Chinese character that is in no listed word. */
export const LONE_CHARACTER = 0.5;

/** After "up" or "down", these make it a direction: "up 8%". */
const CHANGE = / (?:(?:by|about|nearly|roughly|almost) )*[\d$€£]| from\b/y;
/** A denial reaches the whole of a list: "may not copy, sell or rent". */
const MORE_DENIED = /(?:, \w+(?: \w+)?){0,6},? or /y;
const NOT_TO =
  /(?:yet|declin(?:e[sd]?|ing)) to (?!about|around|under|below|just|\w+ly|an? |the |its |zero)[a-z]+ (?!per)/y;
const WORD = new RegExp(String.raw`Party [A-D]\b|(?:(?![${HAN}])[\p{L}\p{M}\d])+(?:(?<=n)['’]t\b)?`, 'uy');
const CLAUSE_MARKS = new Set([...',;，；—–'].map((mark) => mark.charCodeAt(0)));

/** A bound is part of its value's token, so that "no more than" is not read as a denial. */
const startOf = (quantity: Quantity | undefined): number =>
  quantity?.boundStart ?? quantity?.start ?? 2 ** 30 - 1;
const isWideMark = (code: number): boolean =>
  code === 0x3001 || code === 0x3002 || (code > 0xff00 && code < 0xff20);
const isLetter = (code: number): boolean => (code | 32) >= 97 && (code | 32) <= 122;

/** Cuts a text into sentences, clauses and tokens. Each of `amounts`, the values found in it, is one token. */
export function tokenize(written: string, amounts: readonly Quantity[] = []): Tokenized {
  const text = simplify(narrow(written));
  const reading: Tokenized = { text: written, language: 'en', tokens: [], words: [], values: [] };
  const counts = { han: 0, latin: 0, foreign: 0, function: 0 };
  let next = 0;
  let nextStart = startOf(amounts[0]);
  let at = 0;
  for (const { end: stop } of sentences(text)) {
    let clause: Clause | undefined;
    let isDenial = false;
    while (at < stop) {
      const start = at;
      const code = text.charCodeAt(at);
      const quantity = nextStart <= at ? amounts[next++] : undefined;
      let word: Lexeme;
      if (quantity) {
        at = quantity.end;
        word = lexeme(valueKey(quantity), 'value');
        nextStart = startOf(amounts[next]);
      } else if (isHan(code)) {
        const [listed, found] = lookUpHan(text, at);
        at += listed.length;
        word = (text[at] === '至' && turnOf(listed)) || found;
        counts.han += listed.length;
      } else {
        at = code === 32 ? at : wordEnd(text, at);
        if (at === start) {
          if (code !== 32 && CLAUSE_MARKS.has(code) && !(isDenial && matchesAt(MORE_DENIED, text, at)))
            clause = undefined;
          at++;
          continue;
        }
        word = lookUp(text.slice(start, at));
        if ((word.key === 'up' || word.key === 'down') && matchesAt(CHANGE, text, at))
          word = lookUp(word.key === 'up' ? 'rise' : 'fall');
        else if ((word.key === 'yet' || word.key === 'fall') && matchesAt(NOT_TO, text, start))
          word = lookUp('not');
        counts.latin++;
        if (word.foreign || (code > 0x36f && code < 0xf900)) counts.foreign++;
        else if (word.role !== 'content' && at - start > 1) counts.function++;
      }
      if (!clause || (word.role === 'joiner' && !(isDenial && word.key === 'or'))) {
        isDenial = false;
        clause = { tokens: [] };
      }
      if (word.role === 'negation') isDenial = true;
      const weight = word.role !== 'content' ? 0 : isHan(code) && at - start === 1 ? LONE_CHARACTER : 1;
      const token = { start, end: at, word, index: reading.tokens.length, clause, weight, quantity };
      clause.tokens.push(token);
      reading.tokens.push(token);
      if (quantity) reading.values.push(token);
      else if (weight) reading.words.push(token);
    }
  }
  if (
    counts.foreign > Math.max(counts.function, counts.han / 6, counts.latin / 8) &&
    (counts.foreign > 1 || counts.latin < 7)
  )
    reading.language = 'other';
  else if (counts.han > counts.function * 2 && counts.han * 4 > counts.latin) reading.language = 'zh';
  return reading;
}

/** Before 至, one character is a direction: 增至. */
function turnOf(character: string): Lexeme | undefined {
  const direction = '增升涨'.includes(character) ? '增长' : '减降跌'.includes(character) ? '下降' : undefined;
  return direction && lookUpHan(direction, 0)[1];
}

/** Where the word at an offset ends. Plain letters, the usual case, need no pattern. */
function wordEnd(text: string, start: number): number {
  let end = start;
  while (isLetter(text.charCodeAt(end))) end++;
  const code = text.charCodeAt(end);
  const isPlain =
    code === 39 || code === 0x2019
      ? text[end + 1] !== 't'
      : isWideMark(code) || !(code > 127 || (code >= 48 && code <= 57));
  if (isPlain && !(end - start === 5 && text.startsWith('Party', start))) return end;
  WORD.lastIndex = start;
  return WORD.test(text) ? WORD.lastIndex : start;
}
