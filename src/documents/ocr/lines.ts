import type { Page } from 'tesseract.js';
import type { Rect } from '../../model/geometry.ts';
import type { Pdf } from '../../pdf/pdf.ts';

export interface PageLine {
  /** With what follows it: a line end, an empty line after a paragraph, or nothing inside a word. */
  text: string;
  rect?: Rect;
  /** From 0 to 100, for a line that was recognised, and for each of its words. */
  confidence?: number;
  words?: { text: string; confidence: number }[];
}

const CHINESE_GAP =
  /(?<=[\u3000-\u9fff\uff00-\uffef]) +(?=[\u3000-\u9fff\uff00-\uffef\d])|(?<=\d) +(?=[\u3000-\u9fff\uff00-\uffef])/g;

export function linesOfImage(page: Page, { width, height }: { width: number; height: number }): PageLine[] {
  const share = (pixels: number, of: number): number => Math.round((pixels / of) * 10_000) / 10_000;
  return (page.blocks ?? [])
    .flatMap((block) => block.paragraphs)
    .flatMap(({ lines }) =>
      lines.flatMap(({ text, bbox: { x0, y0, x1, y1 }, confidence, words }, index): PageLine[] => {
        const tidy = text.trim().replace(/\s+/g, ' ').replace(CHINESE_GAP, '');
        if (!tidy) return [];
        const rect = {
          x: share(x0, width),
          y: share(y0, height),
          width: share(x1 - x0, width),
          height: share(y1 - y0, height),
        };
        return [{ text: tidy + (index === lines.length - 1 ? '\n\n' : '\n'), rect, confidence, words }];
      }),
    );
}

/** The lines of a page that has its own text. A word that was hyphenated over a line end is joined again. */
export function linesOfLayer(pdf: Pdf, page: number): PageLine[] {
  const { text, indexes } = pdf.glyphs(page);
  return [...text.matchAll(/(\S[^\r\n\x02]*)(\x02)?/g)].flatMap(({ 1: line = '', 2: hyphen, index }) => {
    const rects = pdf.rects(page, indexes.slice(index, index + line.length));
    return [{ text: hyphen ? line : `${line}\n`, rect: rects.length ? rects.reduce(union) : undefined }];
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

/** Below this, what OCR gives for a photograph or an upside-down page is noise, which must not become evidence. */
const READABLE = 60;

export function isReadable(lines: readonly PageLine[]): boolean {
  const sum = (weight: (line: PageLine) => number): number =>
    lines.reduce((total, line) => total + line.text.length * weight(line), 0);
  return (
    lines.some(({ text }) => /\p{L}{2}/u.test(text)) &&
    sum((line) => line.confidence ?? 0) >= sum(() => READABLE)
  );
}
