import { terms } from '../figures/read.ts';
import { isChinese } from '../language/grammar.ts';

export type Terms = ReadonlySet<string>;

export const termsOf = (text: string): Terms => new Set(terms(text));

/** The share of `wanted` that is among `had`. */
export function shareOf(wanted: Iterable<string>, had: Terms): number {
  let [found, total] = [0, 0];
  for (const term of wanted) {
    total++;
    if (had.has(term)) found++;
  }
  return total ? found / total : 0;
}

/** About how many tokens the reader makes of a text. */
export const sizeOf = (text: string): number => Math.ceil(text.length * (isChinese(text) ? 0.7 : 0.24));

export const oneLine = (text: string): string =>
  text
    .replace(/(?<=[\u3400-\u9fff，、]) ?\r?\n(?=[\u3400-\u9fff])/g, '')
    .replace(/\s+/g, ' ')
    .trim();
