import type { Span } from '../model/geometry.ts';
import { isHan } from './han.ts';
import { sentences } from './sentences.ts';

/** The texts are indexed in windows of about this many characters, which end with a sentence where they can. */
const WINDOW = 400;
const LONGEST_WINDOW = 1200;
/** Words that agree in this many first letters are taken for forms of one word. */
const ROOT = 5;
/** How many windows one query looks into, and how many sentences it gives. */
const WINDOWS = 16;
const RESULTS = 8;

/** Calls `visit` with a hash of each word's root, and of each two neighbouring Chinese characters. */
function eachKey(text: string, { start, end }: Span, visit: (key: number) => void): void {
  let [key, letters, han] = [0, 0, 0];
  for (let at = start; at <= end; at++) {
    const code = at < end ? text.charCodeAt(at) : 32;
    const lower = code | 32;
    if ((lower >= 97 && lower <= 122) || (code > 0xbf && code < 0x2000)) {
      if (letters++ < ROOT) key = Math.imul(key, 131) + lower;
      han = 0;
      continue;
    }
    // Without a final "s", so that "fees" finds "fee".
    if (letters)
      visit(letters <= ROOT && (text.charCodeAt(at - 1) | 32) === 115 ? ((key - 115) / 131) | 0 : key);
    if (han && isHan(code)) visit((han << 16) | code);
    key = letters = 0;
    han = isHan(code) ? code : 0;
  }
}

function keysOf(text: string, span: Span = { start: 0, end: text.length }): Set<number> {
  const keys = new Set<number>();
  eachKey(text, span, (key) => keys.add(key));
  return keys;
}

const SENTENCE_END = /[.!?]\s|[。！？\n]/g;

function* windowsOf(text: string): Iterable<Span> {
  for (let start = 0; start < text.length; ) {
    SENTENCE_END.lastIndex = 0;
    const found = SENTENCE_END.test(text.slice(start + WINDOW, start + LONGEST_WINDOW));
    const end = Math.min(
      text.length,
      found ? start + WINDOW + SENTENCE_END.lastIndex : start + LONGEST_WINDOW,
    );
    yield { start, end };
    start = end;
  }
}

/** An index of some texts. A query gives the sentences that have most of its words, and at least half. */
export function sentenceSearch(
  parts: readonly string[],
): (query: string, accept: (part: number) => boolean) => (Span & { part: number })[] {
  const windows: (Span & { part: number })[] = [];
  const postings = new Map<number, number[]>();
  for (const [part, text] of parts.entries()) {
    for (const span of windowsOf(text)) {
      const id = windows.push({ ...span, part }) - 1;
      eachKey(text, span, (key) => {
        const list = postings.get(key);
        if (!list) postings.set(key, [id]);
        else if (list[list.length - 1] !== id) list.push(id);
      });
    }
  }

  return (query, accept) => {
    const keys = [...keysOf(query)];
    const hits = new Uint16Array(windows.length);
    for (const key of keys) for (const id of postings.get(key) ?? []) hits[id] = (hits[id] as number) + 1;
    /** Indexed by how many of the query's words a window has: the first few windows with that many. */
    const byCount: number[][] = [];
    for (let id = 0; id < hits.length; id++) {
      const count = hits[id] as number;
      if (
        !count ||
        count * 2 < keys.length ||
        byCount[count]?.length === WINDOWS ||
        !accept(windows[id]?.part ?? 0)
      )
        continue;
      byCount[count] = [...(byCount[count] ?? []), id];
    }
    const found = byCount
      .reverse()
      .flat()
      .slice(0, WINDOWS)
      .flatMap((id) => {
        const { part, start, end } = windows[id] as Span & { part: number };
        const text = (parts[part] as string).slice(start, end);
        return sentences(text).map((span) => {
          const own = keysOf(text, span);
          return {
            part,
            start: start + span.start,
            end: start + span.end,
            shared: keys.filter((key) => own.has(key)).length,
          };
        });
      });
    return found
      .filter(({ shared }) => shared * 2 >= keys.length && shared > 0)
      .sort((a, b) => b.shared - a.shared)
      .slice(0, RESULTS);
  };
}
