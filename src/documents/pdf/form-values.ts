// Writes a form's values into the lines of its page, where a reader sees them.
import type { Rect } from '../../model/geometry.ts';
import type { Annotation } from '../../pdf/annotations.ts';
import type { Pdf } from '../../pdf/pdf.ts';
import { NOT_FILLED_IN } from '../conversion/emphasis.ts';
import { type LayerLine, linesOfLayer, type PageLine } from './layer-lines.ts';

type FormValue = Annotation & { rect: Rect };

interface PlacedWord {
  line: LayerLine;
  start: number;
  end: number;
  rect: Rect;
}

/** As a share of the page. A taller field holds several lines, and its label stands beside the first. */
const TALLEST_ROW = 0.03;

export function linesWithValues(pdf: Pdf, page: number, annotations: readonly Annotation[]): PageLine[] {
  const lines = linesOfLayer(pdf, page);
  const rows = rowsOf(annotations.filter((each): each is FormValue => each.page === page && !!each.rect));
  const words = rows.length ? lines.flatMap((line) => wordsOf(line, pdf, page)) : [];
  const inserted = new Map(lines.map((line) => [line, [] as { at: number; value: FormValue }[]]));
  /** Rows that have no printed text, by the line above them. */
  const below = new Map<LayerLine | undefined, PageLine[]>();
  for (const row of rows) {
    const alone: FormValue[] = [];
    for (const value of row) {
      const place = placeBeside(value, words);
      if (place) inserted.get(place.line)?.push({ at: place.at, value });
      else alone.push(value);
    }
    if (!alone[0]) continue;
    const above = lineAbove(alone[0].rect, lines);
    below.set(above, [...(below.get(above) ?? []), ...asLine(alone.map(shown), ' | ', '\n')]);
  }
  return [
    ...(below.get(undefined) ?? []),
    ...lines.flatMap((line) => [...withInserted(line, inserted.get(line) ?? []), ...(below.get(line) ?? [])]),
  ];
}

function shown({ kind, text, rect }: FormValue): PageLine {
  if (kind === 'ticked' || kind === 'unticked') return { text: kind === 'ticked' ? '☑' : '☐', rect };
  const value = text.replace(/\r\n?/g, '\n');
  // Typed text may amend what is printed beside it, so the two must not read as one.
  return { text: kind === 'typed' ? `[typed: ${value}]` : value || NOT_FILLED_IN, rect };
}

const middleOf = ({ y, height }: Rect): number => y + Math.min(height, TALLEST_ROW) / 2;

const shareRow = (a: Rect, b: Rect): boolean =>
  Math.abs(middleOf(a) - middleOf(b)) < Math.min(Math.max(a.height, b.height), TALLEST_ROW) / 2;

/** From the top down, and each from left to right. */
function rowsOf(values: readonly FormValue[]): FormValue[][] {
  const rows: FormValue[][] = [];
  for (const value of values.toSorted((a, b) => middleOf(a.rect) - middleOf(b.rect))) {
    const row = rows.at(-1);
    if (row?.[0] && shareRow(row[0].rect, value.rect)) row.push(value);
    else rows.push([value]);
  }
  return rows.map((row) => row.sort((a, b) => a.rect.x - b.rect.x));
}

/** The underscores of a blank are no word. */
function wordsOf(line: LayerLine, pdf: Pdf, page: number): PlacedWord[] {
  return [...line.text.matchAll(/[^\s_]+/g)].flatMap(({ 0: word, index: start }) => {
    const end = start + word.length;
    const [rect] = pdf.rects(page, line.glyphs.slice(start, end));
    return rect ? [{ line, start, end, rect }] : [];
  });
}

/** After the word on its left. A box goes with the nearer word, since its label often follows it. */
function placeBeside(
  { kind, rect }: FormValue,
  words: readonly PlacedWord[],
): { line: LayerLine; at: number } | undefined {
  const beside = words.filter((word) => shareRow(word.rect, rect)).sort((a, b) => a.rect.x - b.rect.x);
  const isLeft = (word: PlacedWord): boolean => word.rect.x + word.rect.width / 2 < rect.x + rect.width / 2;
  const [left, right] = [beside.findLast(isLeft), beside.find((word) => !isLeft(word))];
  const isBox = kind === 'ticked' || kind === 'unticked';
  if (right && (!left || (isBox && gapBetween(rect, right.rect) < gapBetween(left.rect, rect))))
    return { line: right.line, at: right.start };
  return left && { line: left.line, at: left.end };
}

const gapBetween = (left: Rect, right: Rect): number => right.x - left.x - left.width;

function lineAbove(rect: Rect, lines: readonly LayerLine[]): LayerLine | undefined {
  const heightOf = (line: LayerLine): number => (line.rect ? middleOf(line.rect) : Infinity);
  return lines
    .filter((line) => heightOf(line) < middleOf(rect))
    .sort((a, b) => heightOf(a) - heightOf(b))
    .at(-1);
}

/** Each value keeps its own box, and takes the place of the blank that it is written on. */
function withInserted({ text, rect }: PageLine, values: { at: number; value: FormValue }[]): PageLine[] {
  if (!values.length) return [{ text, rect }];
  const parts: PageLine[] = [];
  let from = 0;
  const printedUpTo = (end: number): void => {
    const printed = text.slice(from, end).replace(/^[\s_]+|(?<![\s_])[\s_]+$/g, '');
    if (printed) parts.push({ text: printed, rect });
    from = end;
  };
  for (const { at, value } of values.sort((a, b) => a.at - b.at)) {
    printedUpTo(at);
    parts.push(shown(value));
  }
  printedUpTo(text.length);
  return asLine(parts, ' ', text.endsWith('\n') ? '\n' : '');
}

const asLine = (parts: readonly PageLine[], joint: string, end: string): PageLine[] =>
  parts.map(({ text, rect }, at) => ({ text: text + (at === parts.length - 1 ? end : joint), rect }));
