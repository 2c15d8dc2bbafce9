import type { Span } from '../model/geometry.ts';

const CITE_TAG = /(?:<|&lt;)\/?(?:\w{1,10}:)?cite\b[^<>\n]{0,200}?(?:>|&gt;)|\(cite index=[^<>\n]{0,60}>/gi;

/** The model's internal cite tags, where they arrived as text. */
export function citeTags(text: string): Span[] {
  if (!text.includes('cite')) return [];
  return Array.from(text.matchAll(CITE_TAG), ({ index, 0: tag }) => ({
    start: index,
    end: index + tag.length,
  }));
}

/** A claim's words, without emphasis, cite tags, link targets and footnote marks. */
export function plainWords(text: string): string {
  if (!/[*`<[&_#]/.test(text)) return text.trim();
  return text
    .replace(CITE_TAG, '')
    .replace(/\[([^[\]]{1,500})\]\([^()\s]{0,2000}\)/g, '$1')
    .replace(/\[\^?\d{1,3}\]|<br ?\/?>/g, ' ')
    .replace(/^#+ |(\d\*{1,2}(?=\d))|(?<! )\*{1,3}|\*{2,3}|\*(?! )|`|__/g, '$1')
    .trim();
}

export const cellsOf = (row: string): string[] =>
  row
    .replace(/^\||\|$/g, '')
    .split(/(?<!\\)\|/)
    .map((cell) => cell.trim());
