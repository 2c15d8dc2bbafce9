import type { Span } from '../model/geometry.ts';
import { furnitureOf, reversedLines } from '../pdf/furniture.ts';
import type { Pdf } from '../pdf/pdf.ts';
import type { PageReading } from './pdf-window.ts';

type PageReader = (page: number) => PageReading;

/** Other readings of some pages, the cheapest first: with other line breaks, in another line order, without footers. */
export function retypedReadings(pdf: Pdf): (pages: Span, asQuoted: PageReader) => Iterable<PageReader> {
  const glyphText = oncePerPage((page) => pdf.glyphs(page).text);
  const furniture = oncePerPage((page) => furnitureOf(pdf, page));
  const reversed = oncePerPage((page) => ({ lines: reversedLines(pdf, page) }));
  const upright = (page: number, text: string): PageReading => {
    const { lines } = reversed(page);
    if (!lines) return { text, plain: glyphText(page) };
    const reorder = (of: string): string => lines.map(({ start, end }) => of.slice(start, end)).join('\n');
    const offsets = lines.flatMap(({ start, end }) =>
      Array.from({ length: end - start + 1 }, (_, at) => start + at),
    );
    return { text: reorder(text), plain: reorder(glyphText(page)), offsets };
  };
  return function* ({ start, end }, asQuoted) {
    yield asQuoted;
    yield (page) => ({ text: glyphText(page), plain: glyphText(page) });
    const numbers = Array.from({ length: end - start }, (_, index) => start + index);
    if (numbers.some((page) => reversed(page).lines)) yield (page) => upright(page, glyphText(page));
    if (numbers.length < 2) return;
    // Only a header or footer between two of the pages may be skipped. The first page's header counts as such if the
    // PDF stores it after that page's text, and likewise the last page's footer.
    const tops = (page: number): Span[][] =>
      furniture(page).top.map((spans) => spans.filter((span) => page > start || span.start > 0));
    const bottoms = (page: number): Span[][] =>
      furniture(page).bottom.map((spans) =>
        spans.filter((span) => page < end - 1 || span.end < glyphText(page).length),
      );
    const most = (choices: typeof tops): number => Math.max(...numbers.map((page) => choices(page).length));
    const pick = (choices: Span[][], nth: number): Span[] => choices[nth] ?? choices.at(-1) ?? [];
    for (let top = 0; top < most(tops); top++) {
      for (let bottom = top ? 0 : 1; bottom < most(bottoms); bottom++) {
        yield (page) =>
          upright(page, blanked(glyphText(page), [...pick(tops(page), top), ...pick(bottoms(page), bottom)]));
      }
    }
  };
}

function blanked(text: string, spans: Span[]): string {
  return spans.reduce(
    (rest, { start, end }) => rest.slice(0, start) + ' '.repeat(end - start) + rest.slice(end),
    text,
  );
}

function oncePerPage<T>(read: (page: number) => T): (page: number) => T {
  const known: T[] = [];
  return (page) => {
    known[page] ??= read(page);
    return known[page];
  };
}
