import { type Phrase, phrase } from '../model/messages/phrase.ts';
import { singleSpaced } from './sentences.ts';

/** One line of at most `length` characters, for a message. */
export function excerpt(text: string, length = 160): string {
  const trimmed = text.trim();
  const line = singleSpaced(trimmed.slice(0, length * 8));
  if (line.length <= length && trimmed.length <= length * 8) return line;
  return `${line.slice(0, length - 1).replace(/[\ud800-\udbff]$/, '')}…`;
}

/** Sorted numbers as runs: "2-3, 7". */
export function numberRuns(numbers: readonly number[]): string {
  const runs: [number, number][] = [];
  for (const number of numbers) {
    const last = runs.at(-1);
    if (last?.[1] === number - 1) last[1] = number;
    else runs.push([number, number]);
  }
  return runs.map(([first, last]) => (first === last ? `${first}` : `${first}-${last}`)).join(', ');
}

/** "page 2", "pages 2-3, 7". */
export function pagesNamed(pages: readonly number[]): Phrase {
  return phrase(pages.length > 1 ? 'common.pages' : 'common.page', { pages: numberRuns(pages) });
}
