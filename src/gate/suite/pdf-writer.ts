// Text as a PDF. Recordings hold these bytes, so any change in what this writes makes them stale. Nothing here may
// depend on the clock, a compressor, a font file or the engine's Unicode tables.

import { CitetrailError } from '../../model/error.ts';
import { phrase } from '../../model/messages/phrase.ts';

/** In thousandths of an em. Both fonts have a fixed pitch, so lines wrap with no table of widths. */
const [NARROW, WIDE, LINE] = [600, 1000, 48_000];
const LINES_A_PAGE = 48;
/**
 * Wide characters are numbered from here, past the end of Adobe's Chinese collection. Every reader then takes them
 * from our own map, and needs no language pack to extract them.
 */
const FIRST_WIDE_CODE = 0x8000;
/** Where Windows-1252 differs from Latin-1, from 0x80 on. */
const WINDOWS = '€\0‚ƒ„…†‡ˆ‰Š‹Œ\0Ž\0\0‘’“”•–—˜™š›œ\0žŸ';
/** Spaces, a wide character with the punctuation that closes after it, or a word. */
const PIECES = / +|[\u2e80-\u{10ffff}][，。、；：！？）》」』”’]{0,3}|[^ \u2e80-\u{10ffff}]{1,80}/gu;

const hex = (code: number, digits: number): string => code.toString(16).padStart(digits, '0');
const stream = (body: string): string => `<< /Length ${body.length} >>\nstream\n${body}\nendstream`;

/** Its code in Courier, or 0 when it needs the other font. */
function narrowCode(character: string): number {
  if (character <= '\xff') return character.charCodeAt(0);
  return WINDOWS.includes(character) ? 0x80 + WINDOWS.indexOf(character) : 0;
}

/** A form feed starts a page. Both fonts are ones that PDF readers supply, so none is embedded. */
export function textToPdf(text: string): Uint8Array {
  const pages = text
    .replace(/[\0-\t\v\r-\x1f\x7f-\x9f]/g, ' ')
    .trimEnd()
    .split(/\n?\f\n?/)
    .flatMap((page) => groups(page.split('\n').flatMap(wrapped), LINES_A_PAGE));
  const wide = new Map<string, string>();
  const wideCode = (character: string): string => {
    const next = FIRST_WIDE_CODE + wide.size;
    if (next > 0xffff)
      throw new CitetrailError('too-large', phrase('gate.too-many-characters'), {
        next: phrase('gate.too-many-characters.next'),
      });
    if (!wide.has(character)) wide.set(character, hex(next, 4));
    return wide.get(character) as string;
  };
  const drawn = (line: string): string => {
    let [out, font] = ['', ''];
    for (const character of line) {
      const code = narrowCode(character);
      const next = code ? '/F1' : '/F2';
      if (next !== font) out += `${font && '> Tj '}${next} 10 Tf <`;
      font = next;
      out += code ? hex(code, 2) : wideCode(character);
    }
    return `${out}${font && '> Tj '}T*`;
  };
  const pageObjects = pages.flatMap((lines, index) => [
    `<< /Type /Page /Parent 2 0 R /MediaBox [0 0 595 842] /Contents ${9 + index * 2} 0 R ` +
      '/Resources << /Font << /F1 3 0 R /F2 4 0 R >> >> >>',
    stream(`BT 15 TL 57 775 Td\n${lines.map(drawn).join('\n')}\nET`),
  ]);
  return fileOf([
    '<< /Type /Catalog /Pages 2 0 R >>',
    `<< /Type /Pages /Count ${pages.length} /Kids [${pages.map((_, at) => `${8 + at * 2} 0 R`).join(' ')}] >>`,
    '<< /Type /Font /Subtype /Type1 /BaseFont /Courier /Encoding /WinAnsiEncoding >>',
    '<< /Type /Font /Subtype /Type0 /BaseFont /SimSun /Encoding /Identity-H ' +
      '/DescendantFonts [5 0 R] /ToUnicode 7 0 R >>',
    '<< /Type /Font /Subtype /CIDFontType2 /BaseFont /SimSun /DW 1000 /FontDescriptor 6 0 R ' +
      '/CIDSystemInfo << /Registry (Adobe) /Ordering (GB1) /Supplement 4 >> >>',
    '<< /Type /FontDescriptor /FontName /SimSun /Flags 6 /FontBBox [0 -200 1000 900] /ItalicAngle 0 ' +
      '/Ascent 880 /Descent -120 /CapHeight 880 /StemV 80 >>',
    stream(unicodeMap(wide)),
    ...pageObjects,
  ]);
}

function wrapped(paragraph: string): string[] {
  const lines: string[] = [];
  let [line, width] = ['', 0];
  for (const piece of paragraph.match(PIECES) ?? []) {
    const more = [...piece].reduce((sum, character) => sum + (narrowCode(character) ? NARROW : WIDE), 0);
    if (width + more > LINE && line && piece[0] !== ' ') {
      if (line.trim()) lines.push(line.trimEnd());
      [line, width] = ['', 0];
    }
    line += piece;
    width += more;
  }
  return [...lines, line.trimEnd()];
}

function groups<T>(items: T[], size: number): T[][] {
  return Array.from({ length: Math.ceil(items.length / size) }, (_, at) =>
    items.slice(at * size, (at + 1) * size),
  );
}

function unicodeMap(codes: Map<string, string>): string {
  const pairs = [...codes].map(
    ([character, code]) => `<${code}> <${Buffer.from(character, 'utf16le').swap16().toString('hex')}>`,
  );
  return [
    '/CIDInit /ProcSet findresource begin 12 dict begin begincmap /CMapName /Text def /CMapType 2 def',
    '1 begincodespacerange <0000> <ffff> endcodespacerange',
    ...groups(pairs, 100).map((group) => `${group.length} beginbfchar\n${group.join('\n')}\nendbfchar`),
    'endcmap CMapName currentdict /CMap defineresource pop end end',
  ].join('\n');
}

function fileOf(objects: string[]): Uint8Array {
  let file = '%PDF-1.7\n';
  let table = `xref\n0 ${objects.length + 1}\n0000000000 65535 f \n`;
  for (const [index, object] of objects.entries()) {
    table += `${`${file.length}`.padStart(10, '0')} 00000 n \n`;
    file += `${index + 1} 0 obj\n${object}\nendobj\n`;
  }
  const trailer = `trailer << /Size ${objects.length + 1} /Root 1 0 R >>\nstartxref\n${file.length}\n%%EOF\n`;
  return Buffer.from(file + table + trailer, 'latin1');
}
