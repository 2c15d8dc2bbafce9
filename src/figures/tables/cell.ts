import type { Span } from '../../model/geometry.ts';

/** Its offsets count from the start of its line. */
export interface PrintedCell extends Span {
  text: string;
  /** How far across it lies: its index between bars or tabs, or else its characters in the line. */
  left: number;
  right: number;
  /** Its header, in a row that names each cell. */
  key?: string;
}

export function cellAt(line: string, from: number, to: number, index?: number): PrintedCell {
  const written = line.slice(from, to);
  const start = from + written.length - written.trimStart().length;
  const end = Math.max(start, from + written.trimEnd().length);
  const text = written.trim().replace(/\*\*|__/g, '');
  return { text, start, end, left: index ?? start, right: index ?? end };
}

export const partsOf = (line: string, pattern: RegExp): PrintedCell[] =>
  [...line.matchAll(pattern)].map(({ index, 0: part }) => cellAt(line, index, index + part.length));
