import type { Rect } from '../model/geometry.ts';
import { unitsToString } from '../text/code-points.ts';
import { type Engine, readUtf16, withMemory } from './engine.ts';

/** PDFium's handles for one loaded page. */
export interface OpenPage {
  engine: Engine;
  document: number;
  page: number;
  textPage: number;
}

/** [left, top, right, bottom] in page space, where y grows upwards. */
type PageBox = [number, number, number, number];

/** A page's characters in reading order, and PDFium's index for each UTF-16 unit of them. */
export interface Glyphs {
  text: string;
  indexes: number[];
}

/** For calls made once a character: the package's wrapper costs more than they do. Numbers only. */
const direct = (engine: Engine): Engine => engine.pdfium.wasmExports as unknown as Engine;

export function readBox(engine: Engine, fill: (pointer: number) => unknown): PageBox {
  return withMemory(engine, 16, (pointer) => {
    fill(pointer);
    return [0, 1, 2, 3].map((at) => engine.pdfium.HEAPF32[pointer / 4 + at]) as PageBox;
  });
}

const pageBox = ({ engine, page }: OpenPage): PageBox =>
  readBox(engine, (to) => engine.FPDF_GetPageBoundingBox(page, to));

const glyphBox = ({ engine, textPage }: OpenPage, index: number): PageBox =>
  readBox(engine, (to) => direct(engine).FPDFText_GetLooseCharBox(textPage, index, to));

/** The text as Claude quotes it: CRLF at line ends, U+0002 for a hyphen there. */
export function boundedText(open: OpenPage): string {
  const { engine, textPage } = open;
  // Three units a character leave room for astral characters and added line ends, and save a pass to measure.
  const room = Math.max(0, engine.FPDFText_CountChars(textPage)) * 3 + 1;
  return withMemory(engine, room * 2, (pointer) => {
    const units = engine.FPDFText_GetBoundedText(textPage, ...pageBox(open), pointer, room);
    return readUtf16(engine, pointer, units).replace(/\0+$/, '');
  });
}

/** The same characters as `bounded`, but with PDFium's other choice of line breaks, and tied to their boxes. */
export function glyphs(open: OpenPage, bounded: string): Glyphs {
  const { engine, textPage } = open;
  const unicodeAt = direct(engine).FPDFText_GetUnicode;
  const read = (keep?: (index: number) => boolean): Glyphs => {
    const units: number[] = [];
    const indexes: number[] = [];
    for (let index = 0, count = engine.FPDFText_CountChars(textPage); index < count; index++) {
      const point = unicodeAt(textPage, index);
      if (point <= 0 || point > 0x10ffff || (keep && point > 32 && !keep(index))) continue;
      if (point > 0xffff) units.push(0xd7c0 + (point >> 10), 0xdc00 + (point & 0x3ff));
      else units.push(point);
      while (indexes.length < units.length) indexes.push(index);
    }
    return { text: unitsToString(Uint16Array.from(units)), indexes };
  };
  const all = read();
  if (all.text === bounded || all.text.replace(/\s+/g, '').length === bounded.replace(/\s+/g, '').length)
    return all;
  // Some text lies off the page, where neither Claude nor a reader sees it.
  const [left, top, right, bottom] = pageBox(open);
  return read((index) => {
    const box = glyphBox(open, index);
    return box[2] > left && box[0] < right && box[1] > bottom && box[3] < top;
  });
}

/** One rectangle for each line that the glyphs lie on. */
export function lineRects(open: OpenPage, indexes: readonly number[]): Rect[] {
  const lines: PageBox[] = [];
  for (const index of indexes) {
    const box = glyphBox(open, index);
    if (box[0] === box[2] || box[1] === box[3]) continue;
    const line = lines.at(-1);
    const sideways =
      Math.abs(Math.sin(direct(open.engine).FPDFText_GetCharAngle(open.textPage, index))) > 0.7;
    if (line && sameLine(line, box, sideways)) {
      line[0] = Math.min(line[0], box[0]);
      line[1] = Math.max(line[1], box[1]);
      line[2] = Math.max(line[2], box[2]);
      line[3] = Math.min(line[3], box[3]);
    } else lines.push(box);
  }
  return lines.map((line) => displayed(open, line));
}

/** Superscripts overlap their line by about half; the next line overlaps it by little or nothing. */
function sameLine(line: PageBox, box: PageBox, sideways: boolean): boolean {
  const [low, high] = sideways ? ([0, 2] as const) : ([3, 1] as const);
  const overlap = Math.min(line[high], box[high]) - Math.max(line[low], box[low]);
  return overlap > 0.45 * Math.min(line[high] - line[low], box[high] - box[low]);
}

export function displayed({ engine, page }: OpenPage, [left, top, right, bottom]: PageBox): Rect {
  const SCALE = 10_000;
  const corner = (x: number, y: number): [number, number] =>
    withMemory(engine, 8, (pointer) => {
      engine.FPDF_PageToDevice(page, 0, 0, SCALE, SCALE, 0, x, y, pointer, pointer + 4);
      return Array.from(engine.pdfium.HEAP32.subarray(pointer / 4, pointer / 4 + 2)) as [number, number];
    });
  const [[x1, y1], [x2, y2]] = [corner(left, top), corner(right, bottom)];
  return {
    x: Math.min(x1, x2) / SCALE,
    y: Math.min(y1, y2) / SCALE,
    width: Math.abs(x2 - x1) / SCALE,
    height: Math.abs(y2 - y1) / SCALE,
  };
}
