import type { Landmark } from '../model/document.ts';
import type { Span } from '../model/geometry.ts';
import type { Passage, PassagePage, Unit } from '../model/report.ts';
import { codePoints } from '../text/code-points.ts';
import { partitionPoint } from '../text/sorted.ts';
import type { Body, Location } from './body.ts';
import { nameOf } from './numbering.ts';
import { type Source, urlOf } from './open.ts';

/** Describes a location for a reader. With `context`, that many characters on each side come too. */
export function passageAt(source: Source, location: Location, context = 0): Passage {
  const { info } = source;
  const { unit } = source.body as Body;
  const marks = landmarksIn(info.map ?? [], unit === 'char' ? trimmed(location) : location.range);
  const pages = location.pages ?? scannedPages(marks);
  const blockIds =
    unit === 'block' ? info.blockIds?.slice(location.range.start, location.range.end) : undefined;
  const ids = (blockIds ?? [info.id]).filter((id) => typeof id === 'string');
  const passage: Passage = {
    text: unit === 'page' ? readable(location.text) : location.text,
    title: source.title ?? info.name ?? urlOf(source) ?? nameOf(source),
    place: location.pages
      ? pagePlace(location.pages)
      : (landmarkPlace(marks) ?? plainPlace(source, location)),
    source: source.ordinal,
    range: { unit, ...location.range },
  };
  const url = urlOf(source);
  if (url) passage.url = url;
  if (pages.length) passage.pages = pages;
  if (ids.length) passage.ids = ids;
  if (!context) return passage;
  const { before, after } = location.around(context);
  const tidy = (texts: string[]): string[] => (unit === 'page' ? texts.map(readable) : texts);
  const rows = marks.flatMap(({ label, row }) => (row ? [{ label, ...row }] : []));
  return { ...passage, before: tidy(before), after: tidy(after), ...(rows.length > 0 && { rows }) };
}

/** "characters 13-31", "blocks 1-2", "page 4". Blocks and pages are inclusive here, as people write them. */
export function rangeName(unit: Unit, { start, end }: Span): string {
  if (unit === 'char') return `characters ${start}-${end}`;
  return end - start === 1 ? `${unit} ${start}` : `${unit}s ${start}-${end - 1}`;
}

/** Undoes PDFium's marks: its line-end hyphen, and the gap left by a skipped footer. */
function readable(text: string): string {
  return text
    .replace(/[\u0002\ufffe]\s*/g, '')
    .replace(/\s{2,}/g, (gap) => (gap.includes('\n') ? '\n' : ' '));
}

/** A quote's trailing newline must not bring in the next line or row. */
function trimmed({ text, range }: Location): Span {
  if (!text.trim()) return range;
  return {
    start: range.start + text.length - text.trimStart().length,
    end: range.end - (text.length - text.trimEnd().length),
  };
}

function landmarksIn(map: readonly Landmark[], { start, end }: Span): Landmark[] {
  const first = partitionPoint(map, (mark) => mark.end <= start);
  return map.slice(
    first,
    partitionPoint(map, (mark) => mark.start < end),
  );
}

/** A counted place, and whatever stands before it: "Prices, " and "row" and "14". */
const COUNTED = /^(.*, )?(row|line|paragraph|clause|footnote|p\.) (\S+)$/;

/** "Prices, rows 14-16", "clauses 2.1-2.3", or else both ends in full. */
function landmarkPlace(marks: Landmark[]): string | undefined {
  const [first, last] = [marks[0]?.label, marks.at(-1)?.label];
  if (first === last) return first;
  const [from, to] = [first, last].map((label) => COUNTED.exec(label ?? ''));
  if (!from || !to || from[1] !== to[1] || from[2] !== to[2]) return `${first} to ${last}`;
  return `${from[1] ?? ''}${from[2] === 'p.' ? 'pp.' : `${from[2]}s`} ${from[3]}-${to[3]}`;
}

function scannedPages(marks: Landmark[]): PassagePage[] {
  const pages: PassagePage[] = [];
  for (const { page, rect } of marks) {
    if (!page) continue;
    if (pages.at(-1)?.page !== page) pages.push({ page, rects: [] });
    if (rect) pages.at(-1)?.rects.push(rect);
  }
  return pages;
}

function pagePlace(pages: PassagePage[]): string {
  const ends = pages.length > 1 ? [pages[0], pages.at(-1)] : pages;
  const physical = ends.map((each) => each?.page).join('-');
  const printed = ends.map((each) => each?.label ?? each?.page).join('-');
  const [short, long] = pages.length > 1 ? ['pp.', 'pages'] : ['p.', 'page'];
  return printed === physical ? `${short} ${physical}` : `${short} ${printed} (PDF ${long} ${physical})`;
}

const lineEnds = new WeakMap<Body, number[]>();

function plainPlace(source: Source, location: Location): string {
  const body = source.body as Body;
  if (!source.info.lines || body.unit !== 'char') return rangeName(body.unit, location.range);
  let ends = lineEnds.get(body);
  if (!ends) {
    const points = codePoints(body.text());
    ends = Array.from(body.text().matchAll(/\n|\r(?!\n)/g), (match) => points.toPoint(match.index));
    lineEnds.set(body, ends);
  }
  const { start, end } = trimmed(location);
  const [first, last] = [start, end - 1].map((point) => partitionPoint(ends, (each) => each < point) + 1);
  return first === last ? `line ${first}` : `lines ${first}-${last}`;
}
