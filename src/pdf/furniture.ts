import type { Rect } from '../model/geometry.ts';
import type { Pdf } from './pdf.ts';

interface Line {
  start: number;
  text: string;
  rect: Rect;
}

const PAGE_NUMBER = /^\W*(?:(?:page|p\.|第)\s*)?(?:\d+|[ivxlc]+)\s*页?(?:\W*(?:of|\/|共)\s*\d+\s*页?)?\W*$/i;

/**
 * A page's glyph text with its header and footer blanked, so that a sentence can run on to the next page.
 * Offsets are kept. It must never blank body text, or a quote could skip a word unnoticed.
 */
export function withoutFurniture(pdf: Pdf, page: number): string {
  const lines = linesOf(pdf, page).sort((a, b) => a.rect.y - b.rect.y);
  const neighbours = [page - 1, page + 1].filter((each) => each >= 1 && each <= pdf.pageCount);
  const elsewhere = neighbours.flatMap((each) => linesOf(pdf, each));
  const repeats = (line: Line): boolean =>
    elsewhere.some((other) => Math.abs(other.rect.y - line.rect.y) < 0.005 && shape(other) === shape(line));

  let text = pdf.glyphs(page).text;
  for (const fromEdge of [lines, lines.toReversed()]) {
    for (const line of fromEdge.slice(0, furnitureLines(fromEdge, fromEdge === lines, repeats))) {
      text =
        text.slice(0, line.start) + ' '.repeat(line.text.length) + text.slice(line.start + line.text.length);
    }
  }
  return text;
}

/** How many lines, counted from the top or the bottom edge, are furniture. */
function furnitureLines(lines: Line[], top: boolean, repeats: (line: Line) => boolean): number {
  let count = 0;
  for (const [index, line] of lines.slice(0, 4).entries()) {
    const { y, height } = line.rect;
    const depth = top ? y + height : 1 - y;
    const inner = lines[index + 1]?.rect;
    const gap = inner ? (Math.abs(inner.y - y) - height) / height : 0;
    // A figure that wraps onto its own line is body text, so even a page number must stand a little apart.
    const labelled = index === count && gap > 0.6 && (PAGE_NUMBER.test(line.text) || repeats(line));
    // Body text starts about 8% down the page. Below the body there may be footnotes as well as the footer.
    const apart = top ? depth < 0.07 && gap > 1 : (depth < 0.085 && gap > 1) || (depth < 0.2 && gap > 4);
    if (labelled || apart || (index === count && depth < 0.1 && repeats(line))) count = index + 1;
  }
  return count;
}

const shape = (line: Line): string => line.text.replace(/\d+/g, '#').trim();

function linesOf(pdf: Pdf, page: number): Line[] {
  const { text, indexes } = pdf.glyphs(page);
  return [...text.matchAll(/\S[^\r\n\u0002]*\u0002?/g)].flatMap(({ 0: line, index: start }) => {
    const [rect] = pdf.rects(page, indexes.slice(start, start + 1));
    return rect ? [{ start, text: line, rect }] : [];
  });
}
