import { eastAsianWidth } from 'get-east-asian-width';
import type { Language } from '../../model/messages/template.ts';

export interface TerminalOptions {
  color?: boolean;
  columns?: number;
  /** Default English. */
  language?: Language;
}

export type Paint = (text: string) => string;

export type Palette = Record<'bold' | 'dim' | 'red' | 'green' | 'yellow' | 'cyan' | 'underline', Paint>;

export function palette(color = false): Palette {
  const paint = (open: number, close: number): Paint =>
    color ? (text) => `\x1b[${open}m${text}\x1b[${close}m` : (text) => text;
  return {
    bold: paint(1, 22),
    dim: paint(2, 22),
    underline: paint(4, 24),
    red: paint(31, 39),
    green: paint(32, 39),
    yellow: paint(33, 39),
    cyan: paint(36, 39),
  };
}

const CONTROLS = /\r(?!\n)|[\x00-\x08\x0b\x0c\x0e-\x1f\x7f-\x9f\u2028\u2029\u202a-\u202e\u2066-\u2069]/g;
const COLOUR = /\x1b\[\d+m/g;

/** Users' text must not move the cursor, set a title or reorder a line. Each control shows as a visible sign. */
export function harmless(text: string): string {
  return withoutControls(text).replaceAll('\r\n', '\n').replaceAll('\t', '  ');
}

/** The same, keeping tabs and line ends as they are. */
export function withoutControls(text: string): string {
  return text.replace(CONTROLS, (control) =>
    control < ' ' ? String.fromCharCode(0x2400 + control.charCodeAt(0)) : '\ufffd',
  );
}

/** In terminal columns: two for Chinese and emoji, none for marks and colour codes. */
export function widthOf(text: string): number {
  if (/^[ -~]*$/.test(text)) return text.length;
  let width = 0;
  for (const character of text.replace(COLOUR, '').replace(/[\p{Mn}\p{Cf}]/gu, '')) {
    width += eastAsianWidth(character.codePointAt(0) as number);
  }
  return width;
}

export function pad(text: string, width: number): string {
  return text + ' '.repeat(Math.max(0, width - widthOf(text)));
}

export const columnWidths = (rows: string[][]): number[] =>
  (rows[0] ?? []).map((_, at) => rows.reduce((most, row) => Math.max(most, widthOf(row[at] ?? '')), 0));

/** Rows of cells, in columns. */
export function aligned(rows: string[][]): string {
  const widths = columnWidths(rows);
  return rows
    .map((row) =>
      row
        .map((cell, at) => pad(cell, widths[at] ?? 0))
        .join('  ')
        .trimEnd(),
    )
    .join('\n');
}

const WIDE = '\\u2e80-\\u9fff\\uff00-\\uffef\\u{1f300}-\\u{3ffff}';
/** A run of spaces, or else a wide character or a word with the Chinese punctuation that closes it. A very long word is cut. */
const PIECES = new RegExp(
  ` +|(?:[${WIDE}]|(?:\\x1b\\[\\d+m|[^ ${WIDE}]){1,60})[，。、；：！？）》」』”’]*`,
  'gu',
);

/** Wraps at spaces and between Chinese characters. `lead` starts the first line; the others align under its end. */
export function wrap(text: string, lead: string, columns: number): string {
  const indent = widthOf(lead);
  const room = Math.max(20, columns - indent);
  const lines = text.split('\n').flatMap((paragraph) => {
    if (paragraph.length * 2 <= room) return [paragraph];
    const wrapped: string[] = [];
    let line = '';
    let width = 0;
    for (const piece of paragraph.match(PIECES) ?? []) {
      const more = widthOf(piece);
      if (width > 0 && width + more > room && piece[0] !== ' ') {
        wrapped.push(line);
        [line, width] = ['', 0];
      }
      line += piece;
      width += more;
    }
    return [...wrapped, line];
  });
  return lines.map((line, index) => ((index ? ' '.repeat(indent) : lead) + line).trimEnd()).join('\n');
}
