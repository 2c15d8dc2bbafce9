import type { Span } from '../../model/geometry.ts';
import type { Cause } from '../../model/report.ts';
import type { Body, Location } from '../../sources/body.ts';
import type { Source } from '../../sources/open.ts';
import type { CitationTarget } from '../../sources/target.ts';

/** Why a quote that was cited at `target` is at `location` instead. */
export function causeOfMove(target: CitationTarget, source: Source, location: Location): Cause {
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

/** Is the local copy another version of what was sent? A copy of an uploaded PDF is taken to be the same file. */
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
