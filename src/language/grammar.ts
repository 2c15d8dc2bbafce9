import { hasHan, isHan } from '../text/han.ts';
import { english } from './en/grammar.ts';
import type { Grammar } from './grammar-type.ts';
import { recent } from './recent.ts';
import { chinese } from './zh/grammar.ts';
import { simplify } from './zh/script.ts';

/** Does it have at least as many Chinese characters as Latin words? */
export function isChinese(text: string): boolean {
  if (!hasHan(text)) return false;
  const sample = text.slice(0, 600);
  let characters = 0;
  for (let at = 0; at < sample.length; at++) if (isHan(sample.charCodeAt(at))) characters++;
  return characters >= (sample.match(/[a-z]+/gi)?.length ?? 0);
}

/** Only A to Z, since another letter's lower case may have another length. */
const lowerCase = (text: string): string =>
  /[\u0080-\uffff]/.test(text)
    ? text.replace(/[A-Z]+/g, (letters) => letters.toLowerCase()).replaceAll('’', "'")
    : text.toLowerCase();

/**
 * The patterns of a text's language, and the text as they expect it: in lower case and simplified characters, with
 * a plain apostrophe. Offsets stay as they are.
 */
export const withGrammar = recent((written): Readonly<Grammar & { text: string }> => {
  const isZh = isChinese(written);
  // Inheriting the patterns is many times quicker than copying them.
  const view = Object.create(isZh ? chinese : english);
  view.text = isZh ? simplify(lowerCase(written)) : lowerCase(written);
  return view;
});

/** Does a pattern of the text's own language match it? */
export function has(
  pattern: { [K in keyof Grammar]: Grammar[K] extends RegExp ? K : never }[keyof Grammar],
  written: string,
): boolean {
  const grammar = withGrammar(written);
  return grammar.text.search(grammar[pattern]) >= 0;
}
