import type { Landmark } from '../model/document.ts';
import type { Span } from '../model/geometry.ts';
import { inEnglish, phrase, phraseIn, type Wording } from '../model/messages/phrase.ts';
import { between, numbered, onPage, placeOf, rangePlace } from '../model/place.ts';
import type { Passage, PassagePage } from '../model/report.ts';
import { codePoints } from '../text/code-points.ts';
import { excerpt } from '../text/excerpt.ts';
import { partitionPoint } from '../text/sorted.ts';
import type { Body, Location } from './body.ts';
import { type Source, titleOf, urlOf } from './open.ts';

/** Describes a location for a reader. With `context`, that many characters on each side come too. */
export function passageAt(source: Source, location: Location, context = 0): Passage {
  const { info } = source;
  const { unit } = source.body as Body;
  const marks = landmarksIn(info.map ?? [], unit === 'char' ? trimmed(location) : location.range);
  const pages = location.pages ?? scannedPages(marks);
  const blockIds =
    unit === 'block' ? info.blockIds?.slice(location.range.start, location.range.end) : undefined;
  const ids = (blockIds ?? [info.id]).filter((id) => typeof id === 'string');
  const title = titleOf(source);
  const place = location.pages
    ? pagePlace(location.pages)
    : (landmarkPlace(marks) ?? plainPlace(source, location));
  const passage: Passage = {
    text: unit === 'page' ? readable(location.text) : location.text,
    title: inEnglish(title),
    place: inEnglish(place),
    source: source.ordinal,
    range: { unit, ...location.range },
  };
  if (typeof title !== 'string') passage.titlePhrase = title;
  if (typeof place !== 'string') passage.placePhrase = place;
  const url = urlOf(source);
  if (url) passage.url = url;
  if (pages.length) passage.pages = pages;
  if (ids.length) passage.ids = ids;
  if (!context) return passage;
  const { before, after } = location.around(context);
  const tidy = (texts: string[]): string[] => (unit === 'page' ? texts.map(readable) : texts);
  const rows = marks.flatMap(({ label, row }) =>
    row ? [{ label, phrase: phraseIn(placeOf(label)), ...row }] : [],
  );
  return { ...passage, before: tidy(before), after: tidy(after), ...(rows.length > 0 && { rows }) };
}

/** A passage, for the gaps of a message. */
export function footnoteOf(passage: Passage): Record<'title' | 'place' | 'text', Wording> {
  const { title, titlePhrase, place, placePhrase, text } = passage;
  return { title: titlePhrase ?? title, place: placePhrase ?? place, text: excerpt(text) };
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

function landmarkPlace(marks: Landmark[]): Wording | undefined {
  const [first, last] = [marks[0], marks.at(-1)];
  return first && last && between(placeOf(first.label), placeOf(last.label));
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

function pagePlace(pages: PassagePage[]): Wording {
  const [first, last] = [pages[0], pages.at(-1)] as [PassagePage, PassagePage];
  if (first === last) return onPage(first.page, first.label);
  const physical = `${first.page}-${last.page}`;
  const printed = `${first.label ?? first.page}-${last.label ?? last.page}`;
  return printed === physical
    ? between(onPage(first.page), onPage(last.page))
    : phrase('sources.printed-pages', { printed, pages: physical });
}

const lineEnds = new WeakMap<Body, number[]>();

function plainPlace(source: Source, location: Location): Wording {
  const body = source.body as Body;
  if (!source.info.lines || body.unit !== 'char') return rangePlace(body.unit, location.range);
  let ends = lineEnds.get(body);
  if (!ends) {
    const points = codePoints(body.text());
    ends = Array.from(body.text().matchAll(/\n|\r(?!\n)/g), (match) => points.toPoint(match.index));
    lineEnds.set(body, ends);
  }
  const { start, end } = trimmed(location);
  const lineAt = (point: number): Wording =>
    numbered('line', partitionPoint(ends, (each) => each < point) + 1);
  return between(lineAt(start), lineAt(end - 1));
}
