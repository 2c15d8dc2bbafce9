import type { Rect } from '../../model/geometry.ts';
import type { Pdf } from '../../pdf/pdf.ts';

export interface PageLine {
  /** With what follows it: a line end, an empty line after a paragraph, or nothing inside a word. */
  text: string;
  rect?: Rect;
}

export interface LayerLine extends PageLine {
  /** PDFium's index for each UTF-16 unit of the text. */
  glyphs: number[];
}

/** The lines of a page that has its own text. A word that was hyphenated over a line end is joined again. */
export function linesOfLayer(pdf: Pdf, page: number): LayerLine[] {
  const { text, indexes } = pdf.glyphs(page);
  return [...text.matchAll(/(\S[^\r\n\x02]*)(\x02)?/g)].map(({ 1: line = '', 2: hyphen, index }) => {
    const glyphs = indexes.slice(index, index + line.length);
    const rects = pdf.rects(page, glyphs);
    return {
      text: hyphen ? line : `${line}\n`,
      rect: rects.length ? rects.reduce(union) : undefined,
      glyphs,
    };
  });
}

function union(a: Rect, b: Rect): Rect {
  const [x, y] = [Math.min(a.x, b.x), Math.min(a.y, b.y)];
  return {
    x,
    y,
    width: Math.max(a.x + a.width, b.x + b.width) - x,
    height: Math.max(a.y + a.height, b.y + b.height) - y,
  };
}
