import { terms } from '../figures/read.ts';
import { isChinese } from '../language/grammar.ts';
import { recent } from '../language/recent.ts';
import { HAN } from '../text/han.ts';

export type Terms = ReadonlySet<string>;

export const termsOf = recent((text): Terms => new Set(terms(text)));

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

/** A long Chinese line was wrapped, and goes on with no space. A short one is a line of its own. */
const WRAP = new RegExp(`(?<=[^\\n|]{28}[${HAN}，、]) ?\\r?\\n(?=[${HAN}])`, 'g');

export const oneLine = (text: string): string =>
  (text.includes('\n') ? text.replace(WRAP, '') : text).replace(/\s+/g, ' ').trim();
