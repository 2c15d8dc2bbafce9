import type { Rect, Span } from '../model/geometry.ts';
import type { Pdf } from './pdf.ts';

/** `top` and `height` are shares of the page, turned so that its text is upright. */
interface PlacedLine {
  start: number;
  text: string;
  top: number;
  height: number;
}

const PAGE_NUMBER =
  /^[^\p{L}\d]*(?:(?:page|p\.|第)\s*)?(?:\d+|(?=[ivx])x{0,3}(?:ix|iv|v?i{0,3}))\s*页?(?:[^\p{L}\d]*(?:of|\/|共)\s*\d+\s*页?)?[^\p{L}\d]*$/iu;
const NAMED_PAGE = /(?:\bpage|第)\s*(\d+)(?!\s*[条章节款项])/i;
const NOTE_MARK = /^(?:[\d*†‡¹²³⁴-⁹①-⑳]|[[(〔]\d)/;
/** A running header or footer has at most this many lines. Footnotes may have any number. */
const MAX_LINES = 4;

/**
 * What a sentence may skip on its way to the next page, as spans of the page's glyph text. A lone line of body text
 * can look like furniture, so each edge gives choices: nothing, then more and more, counted from the edge.
 */
export interface Furniture {
  top: Span[][];
  bottom: Span[][];
}

/** Finds the header, footnotes and footer. Running text must stay out, or a quote could skip a word unnoticed. */
export function furnitureOf(pdf: Pdf, page: number): Furniture {
  const lines = linesOf(pdf, page);
  const neighbours = [page - 1, page + 1].filter((each) => each >= 1 && each <= pdf.pageCount);
  const elsewhere = neighbours.flatMap((each) => linesOf(pdf, each));
  const repeats = (line: PlacedLine): boolean =>
    elsewhere.some((other) => Math.abs(other.top - line.top) < 0.005 && shape(other) === shape(line));

  const fromBottom = lines.toReversed();
  const footers = runningLines(fromBottom, false, page, repeats).flatMap((count) => [
    count,
    count + footnoteLines(fromBottom.slice(count)),
  ]);
  const choices = (fromEdge: PlacedLine[], counts: number[]): Span[][] =>
    [...new Set(counts)].map((count) => fromEdge.slice(0, count).map(spanOf));
  return {
    top: choices(lines, runningLines(lines, true, page, repeats)),
    bottom: choices(fromBottom, footers),
  };
}

/** PDFium lists the lines of a page that lies on its right side last to first. This gives them first to last. */
export function reversedLines(pdf: Pdf, page: number): Span[] | undefined {
  const lines = linesOf(pdf, page);
  const reversed =
    lines.length > 1 &&
    lines.slice(1).every((line, index) => line.start < (lines[index] as PlacedLine).start);
  return reversed ? lines.map(spanOf) : undefined;
}

const spanOf = ({ start, text }: PlacedLine): Span => ({ start, end: start + text.length });

/** How many lines, counted from the top or the bottom edge, may be a header or a footer. */
function runningLines(
  lines: PlacedLine[],
  top: boolean,
  page: number,
  repeats: (line: PlacedLine) => boolean,
): number[] {
  const counts = [0];
  for (const [index, line] of lines.slice(0, Math.min(MAX_LINES, lines.length - 1)).entries()) {
    const depth = top ? line.top + line.height : 1 - line.top;
    const step = Math.abs((lines[index + 1] as PlacedLine).top - line.top);
    // The gap is measured in the body's own line spacing, so that the last line of double-spaced text is not taken for
    // a footer.
    const apart = step / usualStep(lines.slice(index + 1), line.height);
    const marked =
      Number(NAMED_PAGE.exec(line.text)?.[1]) === page ||
      (apart > 1.3 && (PAGE_NUMBER.test(line.text) || repeats(line))) ||
      (depth < 0.1 && repeats(line));
    // Body text starts about 8% down the page.
    const inMargin = depth < (top ? 0.07 : 0.085) && apart > 1.5;
    const farOff = depth < (top ? 0.12 : 0.4) && apart > (top ? 2.5 : 3.5);
    if ((index === counts.at(-1) && marked) || inMargin || farOff) counts.push(index + 1);
  }
  return counts;
}

function usualStep(lines: PlacedLine[], height: number): number {
  const steps = lines
    .slice(1, 8)
    .map((line, index) => Math.abs(line.top - (lines[index] as PlacedLine).top))
    .filter((step) => step > height * 0.7 && step < height * 2.6)
    .sort((a, b) => a - b);
  return steps[(steps.length - 1) >> 1] ?? height * 1.7;
}

/** Footnotes are the lowest lines, in smaller type than the line above them, and begin with a mark. */
function footnoteLines(fromBottom: PlacedLine[]): number {
  let tallest = 0;
  for (const [index, line] of fromBottom.entries()) {
    if (index && line.height > tallest * 1.08) {
      return fromBottom.slice(Math.max(0, index - 2), index).some(({ text }) => NOTE_MARK.test(text))
        ? index
        : 0;
    }
    if (line.top < 0.4) break;
    tallest = Math.max(tallest, line.height);
  }
  return 0;
}

const shape = (line: PlacedLine): string => line.text.replace(/\d+/g, '#').trim();

function linesOf(pdf: Pdf, page: number): PlacedLine[] {
  const { text, indexes } = pdf.glyphs(page);
  const boxOf = (at: number): Rect | undefined => pdf.rects(page, indexes.slice(at, at + 1))[0];
  const matches = [...text.matchAll(/\S[^\r\n\u0002]*\u0002?/g)];
  const longest = matches.toSorted((a, b) => b[0].length - a[0].length)[0];
  if (!longest) return [];
  const across = acrossLines(
    longest[0],
    boxOf(longest.index),
    boxOf(longest.index + longest[0].trimEnd().length - 1),
  );
  return matches
    .flatMap(({ 0: line, index: start }) => {
      // The line is measured at its first letter, because it may begin with a raised footnote mark.
      const box = boxOf(start + Math.max(0, line.search(/\p{L}/u)));
      return box ? [{ start, text: line, ...across(box) }] : [];
    })
    .sort((a, b) => a.top - b.top);
}

/** Measures boxes from the top of the text, whichever way the line from `first` to `last` runs on the page. */
function acrossLines(
  line: string,
  first?: Rect,
  last?: Rect,
): (box: Rect) => Pick<PlacedLine, 'top' | 'height'> {
  const [right, down] = first && last ? [last.x - first.x, last.y - first.y] : [0, 0];
  if (Math.abs(down) > Math.abs(right))
    return ({ x, width }) => ({ top: down > 0 ? 1 - x - width : x, height: width });
  const upsideDown = right < 0 && !/[\p{sc=Arabic}\p{sc=Hebrew}]/u.test(line);
  return ({ y, height }) => ({ top: upsideDown ? 1 - y - height : y, height });
}
