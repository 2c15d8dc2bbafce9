import type { Page } from 'tesseract.js';
import type { PageLine } from '../layer-lines.ts';

export interface RecognisedLine extends PageLine {
  /** From 0 to 100, for the line and for each of its words. */
  confidence: number;
  words: { text: string; confidence: number }[];
}

const CHINESE_GAP =
  /(?<=[\u3000-\u9fff\uff00-\uffef]) +(?=[\u3000-\u9fff\uff00-\uffef\d])|(?<=\d) +(?=[\u3000-\u9fff\uff00-\uffef])/g;

/** `turns` says how the image was turned. The boxes are for the page as it is displayed. */
export function linesOfImage(
  page: Page,
  { width, height }: { width: number; height: number },
  turns: number,
): RecognisedLine[] {
  const lines = (page.blocks ?? [])
    .flatMap((block) => block.paragraphs)
    .flatMap((paragraph) => paragraph.lines.map((line, index) => ({ ...line, opens: index === 0 })))
    .filter(({ text }) => text.trim());
  return lines.map(({ text, bbox, confidence, words }, index) => {
    const next = lines[index + 1];
    // OCR takes wide line spacing for a new paragraph, which would cut a sentence in two.
    const ending = !next || (next.opens && !/^\p{Ll}/u.test(next.text)) ? '\n\n' : '\n';
    let [left, top, right, bottom] = [bbox.x0 / width, bbox.y0 / height, bbox.x1 / width, bbox.y1 / height];
    for (let turn = 0; turn < turns; turn++) [left, top, right, bottom] = [top, 1 - right, bottom, 1 - left];
    return {
      text: text.trim().replace(/\s+/g, ' ').replace(CHINESE_GAP, '') + ending,
      rect: { x: round(left), y: round(top), width: round(right - left), height: round(bottom - top) },
      confidence,
      words: words.map(({ text, confidence }) => ({ text, confidence })),
    };
  });
}

const round = (share: number): number => Math.round(share * 10_000) / 10_000;

/** At this confidence and above, OCR very seldom has a word or line wrong. */
export const SURE = 80;

/** How much of a page's text lies in such words. */
export function sureShare(lines: readonly RecognisedLine[]): number {
  const words = lines.flatMap((line) => line.words);
  const length = (list: typeof words): number => list.reduce((sum, { text }) => sum + text.length, 0);
  return length(words.filter(({ confidence }) => confidence >= SURE)) / (length(words) || 1);
}

/** What OCR gives for a photograph or for handwriting is noise, which must not become evidence. */
export function isReadable(lines: readonly RecognisedLine[]): boolean {
  return lines.some(({ text }) => /\p{L}{2}/u.test(text)) && sureShare(lines) >= 0.5;
}
