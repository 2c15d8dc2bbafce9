import { english } from './en/grammar.ts';
import type { Grammar } from './grammar-type.ts';
import { chinese } from './zh/grammar.ts';
import { hasHan, simplify } from './zh/script.ts';

export function isChinese(text: string): boolean {
  if (!hasHan(text)) return false;
  const sample = text.slice(0, 600);
  return (sample.match(/[\u3400-\u9fff]/g)?.length ?? 0) >= (sample.match(/[a-z]+/gi)?.length ?? 0);
}

/**
 * The patterns of a text's language, and the text as they expect it: in lower case and simplified characters, with
 * a plain apostrophe. Offsets stay as they are.
 */
export function withGrammar(written: string): Grammar & { text: string } {
  const lower = written.replace(/[A-Z]+/g, (letters) => letters.toLowerCase()).replaceAll('’', "'");
  return isChinese(written) ? { ...chinese, text: simplify(lower) } : { ...english, text: lower };
}

/** Does a pattern of the text's own language match it? */
export function has(
  pattern: { [K in keyof Grammar]: Grammar[K] extends RegExp ? K : never }[keyof Grammar],
  written: string,
): boolean {
  const grammar = withGrammar(written);
  return grammar.text.search(grammar[pattern]) >= 0;
}
