import type { Span } from '../../model/geometry.ts';
import type { Cause } from '../../model/report.ts';
import type { Body, Location } from '../../sources/body.ts';
import type { Source } from '../../sources/open.ts';
import type { Target } from '../../sources/target.ts';

/** Completes "Likely cause: ...", and says what to do. */
export const causes: Record<Cause, { says: string; fix: string }> = {
  'utf16-offsets': {
    says: 'the offsets count UTF-16 units, not code points',
    fix: 'Keep the offsets that the API gave, and slice by code point.',
  },
  'line-ends': {
    says: 'the offsets were counted with LF line ends, and this copy has CRLF',
    fix: 'Keep the text exactly as it was sent.',
  },
  'byte-offsets': {
    says: 'the offsets count UTF-8 bytes, not code points',
    fix: 'Keep the offsets that the API gave.',
  },
  'inclusive-end': {
    says: 'the end is inclusive, where the API’s is exclusive',
    fix: 'Keep the end that the API gave: page 5 alone is 5..6.',
  },
  'pages-from-zero': {
    says: 'pages were counted from 0, where the API counts from 1',
    fix: 'Keep the page numbers that the API gave.',
  },
  'printed-page-labels': {
    says: 'the citation gives the printed page number, not the position in the file',
    fix: 'Keep the page numbers that the API gave.',
  },
  'blocks-reordered': {
    says: 'the blocks were reordered, sorted or filtered after they were sent',
    fix: 'Resolve citations against the list exactly as it was sent.',
  },
  'sources-renumbered': {
    says: 'the documents or search results were renumbered, as when history is trimmed',
    fix: 'Count sources over all turns of the request that was sent, tool results included.',
  },
  'source-edited': {
    says: 'the source was edited after the answer, or the citation was rewritten on the way',
    fix: 'Check against the version that was sent, or ask again with the new one.',
  },
  'damaged-in-transport': {
    says: 'a character was split between two chunks on the way, and decoded as U+FFFD',
    fix: 'Decode the stream with one decoder, not chunk by chunk.',
  },
  'title-quoted': {
    says: 'it quotes the title or context, which cannot be cited',
    fix: 'Put that text in the document itself if it should be citable.',
  },
  'wrong-type': {
    says: 'the citation’s type does not fit this kind of source',
    fix: 'Check against the source in the form in which it was sent: text, blocks or PDF.',
  },
  'wrong-range': {
    says: 'the range was changed by a gateway or adapter, or the source was edited',
    fix: 'Compare this citation with the API’s raw response.',
  },
};

/** Why a quote that was cited at `target` is at `location` instead. */
export function causeOfMove(target: Target, source: Source, location: Location): Cause {
  const body = source.body as Body;
  const [cited, found] = [target.range, location.range];
  if (source.kind !== target.kind || source.index !== target.index) return 'sources-renumbered';
  if (body.unit !== target.unit) return 'wrong-type';
  if (location.scattered) return 'blocks-reordered';
  if (found.start === cited.start && found.end === cited.end + 1) return 'inclusive-end';
  if (body.unit === 'char' && isInBytes(body, cited, found)) return 'byte-offsets';
  if (body.unit !== 'block' && isNewVersion(source)) return 'source-edited';
  if (body.unit === 'page' && cited.start === 0 && found.start === 1) return 'pages-from-zero';
  if (found.end - found.start !== cited.end - cited.start) return 'wrong-range';
  if (body.unit === 'block') return 'blocks-reordered';
  if (body.unit === 'page' && found.start === cited.start + 1) return 'pages-from-zero';
  return location.pages?.[0]?.label === `${cited.start}` ? 'printed-page-labels' : 'source-edited';
}

/** A copy of an uploaded PDF is most likely the file itself. One that replaces what was sent is another version. */
function isNewVersion({ replaced, body, block }: Source): boolean {
  return replaced && (body?.unit === 'char' || Object(block.source).type === 'base64');
}

/** For each code point of a text, and for its end, the offset in UTF-8. */
const byteOffsets = new WeakMap<Body, Uint32Array>();

function isInBytes(body: Body, cited: Span, found: Span): boolean {
  if (cited.start < found.start || cited.end <= found.end) return false;
  let offsets = byteOffsets.get(body);
  if (!offsets) {
    const text = body.text();
    offsets = new Uint32Array(body.size + 1);
    for (let unit = 0, count = 0, bytes = 0; unit < text.length; unit++) {
      const point = text.codePointAt(unit) as number;
      if (point > 0xffff) unit++;
      bytes += point < 0x80 ? 1 : point < 0x800 ? 2 : point < 0x10000 ? 3 : 4;
      offsets[++count] = bytes;
    }
    byteOffsets.set(body, offsets);
  }
  return offsets[found.start] === cited.start && offsets[found.end] === cited.end;
}
