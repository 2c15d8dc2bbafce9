import type { Landmark } from '../model/document.ts';
import { inEnglish } from '../model/messages/phrase.ts';
import { between, placeOf } from '../model/place.ts';
import { tokensIn } from '../request/size.ts';
import { isTableRow } from './blocks.ts';
import type { SearchUnit } from './pieces.ts';

/** A chunk as it is stored: the blocks of a search result, and the place of each in its file. */
export interface Cut {
  blocks: string[];
  map: Landmark[];
  /** How many of the first blocks are repeated from further up: its headings, and the header of its table. */
  carried: number;
}

/** In tokens. A chunk takes whole paragraphs up to the first size, and is cut inside one only past the second. */
const SIZE = 250;
const LARGEST = 500;
const LONGEST_HEADING = 20;

const MARKDOWN_HEADING = /^(#{1,6}) /;
const NUMBERED =
  /^(?:(\d{1,2}(?:\.\d{1,2})*)(?:[.、]\s*|\s+)[\p{Lu}\p{Lo}]|(?:article|section|clause|chapter) [\dIVX]|第.{1,6}[章条节])/iu;
const TABLE_RULE = /^[-|:\s]+$/;

/** A heading, page or sheet starts a chunk, and long text is cut between clauses, paragraphs or rows. Nothing is left out. */
export function cutChunks(pieces: readonly SearchUnit[]): Cut[] {
  const cuts: Cut[] = [];
  let headings: { piece: SearchUnit; level: number }[] = [];
  let header: SearchUnit[] = [];
  let [carried, own]: [SearchUnit[], SearchUnit[]] = [[], []];
  let [size, hasBody] = [0, false];

  for (const [index, piece] of pieces.entries()) {
    const before = pieces[index - 1];
    const level = headingLevel(piece, pieces[index + 1]);
    const coming = piece.startsLine ? lineSize(pieces, index) : 0;
    const isFull = size > LARGEST || (hasBody && (level > 0 || (coming > 0 && size + coming > SIZE)));
    if (level) headings = headings.filter((each) => each.level < level);
    if (!isTableRow(piece.text)) header = [];
    if (before && (isFull || piece.section !== before.section)) {
      cuts.push(cutOf(carried, own));
      [carried, own, size, hasBody] = [[...headings.map((each) => each.piece), ...header], [], 0, false];
    }
    if (level) headings.push({ piece, level });
    // A spreadsheet's rows name their own columns. In a table of text, only the first row does.
    const opensTable =
      !header.length && isTableRow(piece.text) && !/row \d+$/.test(piece.places[0]?.label ?? '');
    if (opensTable || (header.length === 1 && TABLE_RULE.test(piece.text))) header.push(piece);
    own.push(piece);
    size += tokensIn(piece.text);
    hasBody ||= !level;
  }
  return own.length ? [...cuts, cutOf(carried, own)] : cuts;
}

/** From 1, or 0 for what is no heading. */
function headingLevel({ text, startsLine, endsLine, places }: SearchUnit, next?: SearchUnit): number {
  if (!startsLine || !endsLine || !next) return 0;
  const marked = MARKDOWN_HEADING.exec(text)?.[1];
  if (marked && text.length < 200) return marked.length;
  const isShort = tokensIn(text) <= LONGEST_HEADING && /^[\p{L}\d]/u.test(text) && /\p{L}/u.test(text);
  if (!isShort || /[.!?,;:。！？，；：]$|[:：\t]/.test(text) || isTableRow(text)) return 0;
  const number = NUMBERED.exec(text);
  if (number) return 6 + (number[1]?.split('.').length ?? (text.includes('章') ? 0 : 1));
  // A short line is a heading if prose follows it, and not more short lines. On a PDF page it may be a footer, so it
  // is not.
  const isProse =
    !next.endsLine || /[.。]$/.test(next.text) || isTableRow(next.text) || NUMBERED.test(next.text);
  return isProse && !places[0]?.page && !/row \d+$/.test(places[0]?.label ?? '') ? 6 : 0;
}

function lineSize(pieces: readonly SearchUnit[], from: number): number {
  let size = 0;
  for (let index = from; size <= SIZE; index++) {
    const piece = pieces[index] as SearchUnit;
    size += tokensIn(piece.text);
    if (piece.endsLine || index + 1 === pieces.length) break;
  }
  return size;
}

function cutOf(carried: readonly SearchUnit[], own: readonly SearchUnit[]): Cut {
  const pieces = [...carried, ...own];
  const map = pieces.flatMap(({ places }, start) =>
    places.map((place) => ({ start, end: start + 1, ...place })),
  );
  return { blocks: pieces.map(({ text }) => text), map, carried: carried.length };
}

/** A chunk as one text, with the stretch of its file that it covers. */
export function chunkText({ blocks, map, carried }: Cut): { text: string; place?: string; page?: number } {
  const [first, last] = [map.find(({ start }) => start >= carried), map.at(-1)];
  const text = blocks.map((block) => (block.endsWith(' ') ? block : `${block}\n`)).join('');
  const place = first && last && inEnglish(between(placeOf(first.label), placeOf(last.label)));
  return { text: text.trimEnd(), place, page: first?.page };
}
