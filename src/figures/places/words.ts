import { CONTRACTION, englishFigureWords } from '../../language/en/figure-cues.ts';
import { type Lexeme, lookUp, lookUpHan } from '../../language/lexicon.ts';
import { recent } from '../../language/recent.ts';
import { LONE_CHARACTER } from '../../language/tokens.ts';
import { groupsOf, once, wordsOf } from '../../language/word-lists.ts';
import { chineseFigureWords } from '../../language/zh/figure-cues.ts';
import { type Quantity, valueKey } from '../../model/quantity.ts';
import { HAN, hasHan, isHan } from '../../text/han.ts';
import { matchesAt } from '../../text/sentences.ts';

export interface Word {
  /** The same for its singular and plural, and its tenses. */
  stem: string;
  /** The same for its synonyms too. */
  key: string;
  /** Half for a Chinese character, and little for a word that a paraphrase adds or drops freely. */
  weight: number;
  /** It tells of a sum or a comparison: "rose", "total". */
  arithmetic: boolean;
}

const SHORT = { ...englishFigureWords.short, ...chineseFigureWords.short };
const LIGHT = 0.25;
const WORD = new RegExp(String.raw`(?:(?![${HAN}])[\p{L}\p{M}])+(?:\d+(?![\d,.]*%))?`, 'uy');

function stemOf(word: string): string {
  return word.length < 4
    ? word
    : word
        .replace(/ies$/, 'y')
        .replace(/(?<![su])s$|(?<=...)(?:ing|ed)$/, '')
        .replace(/(?<=...)e$/, '');
}

const lists = once(() => ({
  short: new RegExp(`(?<![a-z])(?:${Object.keys(SHORT).join('|').replaceAll('.', '\\.')})(?![a-z])`, 'g'),
  neutral: new Set(wordsOf(`${englishFigureWords.neutral} ${chineseFigureWords.neutral}`)),
  arithmetic: new Set(
    wordsOf(`${englishFigureWords.arithmetic} ${chineseFigureWords.arithmetic}`).map(stemOf),
  ),
  plain: new Set(wordsOf(`${englishFigureWords.plain} ${chineseFigureWords.plain}`).map(stemOf)),
  alike: new Map(
    groupsOf(englishFigureWords.alike).flatMap((group) =>
      wordsOf(group).map((word) => [stemOf(word), group] as const),
    ),
  ),
}));

/** Null for a word that says nothing about which figure is meant. */
function wordOf(written: string, lexeme: Lexeme): Word | null {
  const { neutral, arithmetic, alike } = lists();
  if (neutral.has(written)) return null;
  const stem = stemOf(written);
  const isLight = lexeme.light || lexeme.role !== 'content';
  const isCharacter = written.length === 1 && hasHan(written);
  const isContrast = isCharacter && chineseFigureWords.contrasts.includes(written);
  const weight = isContrast ? 1 : isLight ? LIGHT : isCharacter ? LONE_CHARACTER : 1;
  const key = alike.get(stem) ?? (lexeme.negative ? `not ${lexeme.key}` : lexeme.key);
  return { stem, key, weight, arithmetic: arithmetic.has(stem) };
}

const knownWord = recent((written) => {
  if (hasHan(written)) return wordOf(...lookUpHan(written, 0));
  // A digit at the end of a long word is a footnote's mark.
  const spelled = written.replace(/(?<=\D{5})\d$/, '');
  return wordOf(spelled, lookUp(spelled));
}, 5000);

/** Where the word at an offset ends, or that offset if none starts there. Plain letters need no pattern. */
function wordEnd(text: string, start: number): number {
  let end = start;
  while (text.charCodeAt(end) >= 97 && text.charCodeAt(end) <= 122) end++;
  const code = text.charCodeAt(end);
  const mayGoOn = code > 127 || (end > start && code >= 48 && code <= 57);
  return mayGoOn && matchesAt(WORD, text, start) ? WORD.lastIndex : end;
}

/** The words of a text that can say which figure is meant. It must be in plain form, with its values blanked out. */
export function namingWords(plain: string): Word[] {
  const text = plain
    .toLowerCase()
    .replace(CONTRACTION, '')
    .replace(lists().short, (form) => SHORT[form] as string);
  const found: Word[] = [];
  for (let at = 0; at < text.length; ) {
    const written = isHan(text.charCodeAt(at)) ? lookUpHan(text, at)[0] : text.slice(at, wordEnd(text, at));
    const word = written && knownWord(written);
    if (word) found.push(word);
    at += written.length || 1;
  }
  return found;
}

/** A value that helps to name another: the 25 mg of "the 25 mg group". */
export function valueWord(quantity: Quantity): Word {
  const stem = valueKey(quantity);
  return { stem, key: stem, weight: 1, arithmetic: false };
}

/** A text with spaces in place of some of its parts. Offsets stay as they are. */
export function blanked(
  text: string,
  spans: readonly { start: number; end: number; boundStart?: number }[],
): string {
  let [result, at] = ['', 0];
  for (const span of spans) {
    const start = Math.max(at, span.boundStart ?? span.start);
    if (span.end <= start) continue;
    const part = text.slice(start, span.end);
    result +=
      text.slice(at, start) +
      (/[\n|\t]/.test(part) ? part.replace(/[^\n|\t]/g, ' ') : ' '.repeat(part.length));
    at = span.end;
  }
  return result + text.slice(at);
}

export const isPlainWord = ({ stem }: Word): boolean => lists().plain.has(stem);
export const weightOf = (words: readonly Word[]): number =>
  words.reduce((sum, { weight }) => sum + weight, 0);
export const hasWord = (words: readonly Word[], { stem, key }: Word): boolean =>
  words.some((each) => each.stem === stem || each.key === key);
export const hasStem = (words: readonly Word[], { stem }: Word): boolean =>
  words.some((each) => each.stem === stem);

/** How much of `words` is among `others`, from 0 to 1. No words are wholly among any. */
export function shareIn(words: readonly Word[], others: readonly Word[]): number {
  return words.length ? weightOf(words.filter((word) => hasWord(others, word))) / weightOf(words) : 1;
}
