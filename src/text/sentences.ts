import type { Span } from '../model/geometry.ts';

/** A stop with the quotes, brackets and emphasis that close after it, or a line end. */
const STOP = /[.!?]+["'”’)\]*_]*|[。！？؟।]+[”’」』）)】*_]*|[\n\r]/g;
const SPACE = /\s*/y;
/** Titles and the like, which never end a sentence, and initials. */
const ABBREVIATION =
  /(?<=(?:^|[^\p{L}\d'’°])(?:Mrs?|Ms|Dr|Prof|St|Mt|Gen|Gov|Sen|Rep|Rev|Lt|Col|Capt|Sgt|Messrs|vs?|cf|e\.g|i\.e|[Aa]pprox|incl|excl|(?<!(?:Party|Annex|Appendix|Exhibit|Schedule|Plan|Class|Series|[Vv]itamin) )[A-Z]))\./uy;
/** These end a sentence unless a number or a bracket follows. */
const BEFORE_NUMBER =
  /(?<=\b(?:nos?|art|sec|para|pp?|fig|vol|ch|cl|ca?|est|rs|inc|ltd|co|corp|jr|sr|etc|al|jan|feb|mar|apr|jun|jul|aug|sept?|oct|nov|dec))\.\s+[\d($€£]/iy;
const ITEM_NUMBER = /(?<=(?:^|[\n\r])[ \t#*]{0,8}(?:\d{1,3}(?:\.\d{1,3}){0,4}|[a-z]|[ivx]{2,4}))\./y;
const ITEM =
  /[-*+•·▪]\s|[#|>]|\(?(?:\d{1,3}(?:\.\d+)*|[a-z])[.)、]\s?\D|\d+\.\d+\s+[A-Z]|（.{1,3}）|第.{1,6}[条章节]|[^\s:：]{1,20}[:：]/y;
const LOWER_CASE = /\p{Ll}/uy;
/** A line of at least this many columns with no stop was probably wrapped, as in a PDF or an email. */
const WRAPPED_WIDTH = 50;

export function matchesAt(pattern: RegExp, text: string, at: number): boolean {
  pattern.lastIndex = at;
  return pattern.test(text);
}

/** Cuts a text into sentences, list items and headings. They cover all of it, and keep trailing whitespace. */
export function sentences(text: string): Span[] {
  const spans: Span[] = [];
  let start = 0;
  let lineStart = 0;
  matchesAt(SPACE, text, 0);
  for (let from = SPACE.lastIndex; from < text.length; ) {
    STOP.lastIndex = from;
    const stop = STOP.exec(text);
    if (!stop) break;
    const after = STOP.lastIndex;
    matchesAt(SPACE, text, after);
    from = SPACE.lastIndex;
    if (from === text.length) break;
    const gap = text.slice(stop[0] === '\n' || stop[0] === '\r' ? stop.index : after, from);
    const lineEnds = gap === ' ' ? 0 : (gap.match(/\r\n?|\n/g)?.length ?? 0);
    const ends =
      lineEnds > 1 ||
      (stop[0].trim()
        ? endsAtStop(text, stop.index, after, from)
        : endsAtLine(text, lineStart, stop.index, from)) ||
      (lineEnds > 0 && matchesAt(ITEM, text, from));
    if (lineEnds) lineStart = from;
    if (!ends) continue;
    spans.push({ start, end: from });
    start = from;
  }
  if (start < text.length) spans.push({ start, end: text.length });
  return spans;
}

function endsAtStop(text: string, at: number, after: number, next: number): boolean {
  if (text.charCodeAt(at) > 127) return true;
  if (text.charCodeAt(next) >= 0x3400 && text.charCodeAt(at - 1) >= 0x3400) return true;
  if (next === after) return false;
  if (text[after] === ' ' && matchesAt(LOWER_CASE, text, next)) return false;
  return (
    !matchesAt(ABBREVIATION, text, at) &&
    !matchesAt(BEFORE_NUMBER, text, at) &&
    !matchesAt(ITEM_NUMBER, text, at)
  );
}

function endsAtLine(text: string, start: number, end: number, next: number): boolean {
  const line = text.slice(start, end).trimEnd();
  if (/^#|[|:：;；]$|\t/.test(line)) return true;
  if (
    matchesAt(LOWER_CASE, text, next) ||
    /[,，、\u0002-]$|\b(?:the|of|an?|and|or|to|in|is|by|for)$/.test(line.slice(-5))
  )
    return false;
  const isWide = line.charCodeAt(line.length - 1) >= 0x3400;
  return line.length * (isWide ? 2 : 1) < WRAPPED_WIDTH;
}

/** The first test settles most texts, and spares a pattern that is slow to compile. */
export const hasLetterOrDigit = (text: string): boolean =>
  /[a-z\d\u4e00-\u9fa5]/.test(text) || /[\p{L}\p{N}]/u.test(text);

/** Each run of whitespace as one space. A lone space is not matched, so most texts need no copy. */
export const singleSpaced = (text: string): string => text.replace(/\s{2,}|[^\S ]/g, ' ');

/** A sentence without the marks and spaces at its end. */
export function withoutStop(text: string): string {
  let end = text.length;
  while (/[\s.,;!。，；！]/.test(text.charAt(end - 1))) end--;
  return text.slice(0, end);
}
