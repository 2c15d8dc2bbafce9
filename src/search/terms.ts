import { STOP_WORDS } from '../language/en/search.ts';
import { once, wordsOf } from '../language/word-lists.ts';
import { simplify } from '../language/zh/script.ts';
import { QUESTION_WORDS } from '../language/zh/search.ts';

const UNSPACED = String.raw`\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Hangul}\p{sc=Thai}`;
/** A run of a script that has no spaces, a number such as 2.1 or 1,850, or a word. */
const PIECE = new RegExp(
  String.raw`([${UNSPACED}]+)|\d+(?:\.\d+|,\d{3}(?!\d))*|(?:[a-z]|(?![${UNSPACED}])[\p{L}\p{M}])+`,
  'gu',
);
const LATIN_ACCENTS = /(?<=[a-z])[\u0300-\u036f]+/g;

const stopWords = once(() => new Set(wordsOf(STOP_WORDS)));

function folded(text: string): string {
  return simplify(text.normalize('NFKD').toLowerCase().replace(LATIN_ACCENTS, '').normalize('NFC'));
}

/**
 * Words, and overlapping pairs of Chinese characters. Pairs need no dictionary, so a name or a trade term is found
 * however a dictionary would have cut it. The library then takes the stems of English words.
 */
function termsIn(text: string, lone: (character: string, run: string[]) => string[]): string[] {
  const terms: string[] = [];
  for (const [piece, unspaced] of text.matchAll(PIECE)) {
    if (!unspaced) {
      terms.push(piece.replaceAll(',', ''));
      continue;
    }
    const run = [...unspaced];
    for (let at = 1; at < run.length; at++) terms.push(`${run[at - 1]}${run[at]}`);
    terms.push(...lone(run.at(-1) as string, run));
  }
  return terms;
}

/** The last character of a run stands alone too, so that every character begins a term. */
export function indexTerms(text: string): string[] {
  return termsIn(folded(text), (last) => [last]);
}

/** Each term once. One Chinese character, such as 税, ends in `*`: it stands for every term that it begins. */
export function queryTerms(query: string): string[] {
  const read = (text: string): string[] =>
    termsIn(text, (last, run) => (run.length === 1 ? [`${last}*`] : []));
  const text = folded(query);
  const telling = read(text.replace(QUESTION_WORDS, ' ')).filter((term) => !stopWords().has(term));
  // A lone character beside a number or a question word is usually a particle. Only one typed alone is kept.
  const typed = text.split(/\s+/);
  const whole = telling.filter((term) => !term.endsWith('*') || typed.includes(term.slice(0, -1)));
  return [...new Set([whole, telling].find((terms) => terms.length) ?? read(text))];
}
