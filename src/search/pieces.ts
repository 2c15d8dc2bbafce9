import type { Document, Landmark } from '../model/document.ts';
import { CitetrailError } from '../model/error.ts';
import { asPhrase, inEnglish, phrase } from '../model/messages/phrase.ts';
import { onPage } from '../model/place.ts';
import type { Pdf } from '../pdf/pdf.ts';
import { sentContent } from '../sources/content.ts';
import { codePoints } from '../text/code-points.ts';
import { partitionPoint } from '../text/sorted.ts';
import { blockSpans, unwrapped } from './blocks.ts';

type UnitPlace = Omit<Landmark, 'start' | 'end'>;

/** A sentence, heading or row of a document, and where it lies there. */
export interface SearchUnit {
  text: string;
  /** The places that it runs over, from first to last. */
  places: UnitPlace[];
  /** It has a line to itself, or begins one. */
  startsLine: boolean;
  endsLine: boolean;
  /** Pieces of different pages or sheets never share a chunk. */
  section?: string | number;
}

const LINE_END = /[\n\r]\s*$/;

export async function piecesOf({ block, info }: Document): Promise<SearchUnit[]> {
  const { body, pdf, problem } = await sentContent({ ...block }, info.copy);
  if (!body)
    throw new CitetrailError('no-content', problem?.phrase ?? asPhrase(`${problem?.message}`), {
      next: phrase('search.no-content.next'),
    });
  if (pdf) return pagePieces(pdf, info.uncitablePages ?? []);
  const placesIn = (start: number, end: number): UnitPlace[] => {
    const map = info.map ?? [];
    const first = partitionPoint(map, (mark) => mark.end <= start);
    const last = partitionPoint(map, (mark) => mark.start < end);
    return map.slice(first, last).map(({ start: _start, end: _end, ...place }) => place);
  };
  if (body.unit === 'block') {
    return Array.from({ length: body.size }, (_, start): SearchUnit => {
      const places = placesIn(start, start + 1);
      const section = places[0]?.label.replace(/row \d+$/, '');
      return {
        text: body.read({ start, end: start + 1 }) ?? '',
        places,
        startsLine: true,
        endsLine: true,
        section,
      };
    }).filter(({ text }) => text.trim());
  }
  const text = body.text();
  const points = codePoints(text);
  const lineEnds = info.lines ? Array.from(text.matchAll(/\n|\r(?!\n)/g), ({ index }) => index) : [];
  const lineAt = (unit: number): string => `line ${partitionPoint(lineEnds, (end) => end < unit) + 1}`;
  return textPieces(text, (start, end) => {
    const places = placesIn(points.toPoint(start), points.toPoint(end));
    if (places.length || !info.lines) return places;
    return [...new Set([lineAt(start), lineAt(end - 1)])].map((label) => ({ label }));
  });
}

function textPieces(text: string, placesIn: (start: number, end: number) => UnitPlace[]): SearchUnit[] {
  let startsLine = true;
  return blockSpans(text).map(({ start, end }) => {
    const raw = text.slice(start, end);
    const from = end - raw.trimStart().length;
    const trimmed = raw.trim();
    const places = placesIn(from, from + trimmed.length);
    const endsLine = LINE_END.test(raw) || end === text.length;
    const space = !endsLine && /\s$/.test(raw) ? ' ' : '';
    const piece = { text: trimmed + space, places, startsLine, endsLine, section: places[0]?.page };
    startsLine = endsLine;
    return piece;
  });
}

function pagePieces(pdf: Pdf, unreadable: readonly number[]): SearchUnit[] {
  return Array.from({ length: pdf.pageCount }, (_, index) => index + 1)
    .filter((page) => !unreadable.includes(page))
    .flatMap((page) => {
      const label = inEnglish(onPage(page, pdf.label(page)));
      return textPieces(pdf.text(page), () => [{ label, page }]);
    })
    .map((piece) => ({ ...piece, text: unwrapped(piece.text) }))
    .filter(({ text }) => text.trim());
}
