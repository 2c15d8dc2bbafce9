// Markdown as a syntax tree, so that the writer escapes whatever users' text would otherwise do.
import type { RootContent, Text } from 'mdast';
import { gfmToMarkdown } from 'mdast-util-gfm';
import { toMarkdown } from 'mdast-util-to-markdown';
import { excerpt } from '../text/excerpt.ts';
import { harmless } from './terminal/layout.ts';

const text = (value: string): Text[] => [{ type: 'text', value: harmless(excerpt(value, 300)) }];

export const heading = (depth: 2 | 3, value: string): RootContent => ({
  type: 'heading',
  depth,
  children: text(value),
});

export const paragraph = (value: string): RootContent => ({ type: 'paragraph', children: text(value) });

/** The first row is the header. A column of numbers is aligned right. */
export const table = (rows: (string | number)[][]): RootContent => ({
  type: 'table',
  align: rows[1]?.map((cell) => (typeof cell === 'number' ? 'right' : null)),
  children: rows.map((row) => ({
    type: 'tableRow',
    children: row.map((cell) => ({ type: 'tableCell', children: text(`${cell}`) })),
  })),
});

export function writeMarkdown(children: RootContent[]): string {
  return toMarkdown({ type: 'root', children }, { extensions: [gfmToMarkdown({ tablePipeAlign: false })] });
}
