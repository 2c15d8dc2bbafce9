// Writes small PDFs by hand, so that a test controls exactly what the text layer holds.

const hex = (text) => Buffer.from(text, 'utf16le').swap16().toString('hex');
const stream = (body) => `<< /Length ${body.length} >>\nstream\n${body}\nendstream`;

/**
 * Each page is a list of lines, or `{lines, rotate}`. A line is a string, or `{text, x, y}` in points from the
 * bottom left of a 612 by 792 page. `labels` is the body of a /PageLabels number tree.
 */
export function makePdf(pages, { labels = undefined } = {}) {
  const characters = [];
  const codes = new Map();
  const codeOf = (character) => {
    if (!codes.has(character)) codes.set(character, characters.push(character));
    return codes.get(character).toString(16).padStart(4, '0');
  };
  const pageObjects = pages.flatMap((page, index) => {
    const { lines, rotate = 0 } = Array.isArray(page) ? { lines: page } : page;
    const body = lines.map((line, row) => {
      const { text, x = 72, y = 700 - row * 15 } = typeof line === 'string' ? { text: line } : line;
      return `BT /F1 11 Tf ${x} ${y} Td <${[...text].map(codeOf).join('')}> Tj ET`;
    });
    return [
      `<< /Type /Page /Parent 2 0 R /MediaBox [0 0 612 792] /Rotate ${rotate} ` +
        `/Resources << /Font << /F1 3 0 R >> >> /Contents ${8 + index * 2} 0 R >>`,
      stream(body.join('\n')),
    ];
  });
  const unicode = characters.map(
    (character) => `1 beginbfchar <${codeOf(character)}> <${hex(character)}> endbfchar`,
  );
  const objects = [
    `<< /Type /Catalog /Pages 2 0 R ${labels ? `/PageLabels << /Nums [${labels}] >>` : ''} >>`,
    `<< /Type /Pages /Count ${pages.length} /Kids [${pages.map((_, index) => `${7 + index * 2} 0 R`).join(' ')}] >>`,
    '<< /Type /Font /Subtype /Type0 /BaseFont /Helvetica /Encoding /Identity-H /DescendantFonts [4 0 R] /ToUnicode 6 0 R >>',
    '<< /Type /Font /Subtype /CIDFontType2 /BaseFont /Helvetica /DW 550 /FontDescriptor 5 0 R ' +
      '/CIDSystemInfo << /Registry (Adobe) /Ordering (Identity) /Supplement 0 >> >>',
    '<< /Type /FontDescriptor /FontName /Helvetica /Flags 32 /FontBBox [0 -200 1000 800] /Ascent 800 /Descent -200 >>',
    stream(
      `begincmap\n1 begincodespacerange <0000> <ffff> endcodespacerange\n${unicode.join('\n')}\nendcmap`,
    ),
    ...pageObjects,
  ];
  let file = '%PDF-1.7\n';
  const entries = objects.map((object, index) => {
    const entry = `${`${file.length}`.padStart(10, '0')} 00000 n \n`;
    file += `${index + 1} 0 obj\n${object}\nendobj\n`;
    return entry;
  });
  const size = objects.length + 1;
  const table = `xref\n0 ${size}\n0000000000 65535 f \n${entries.join('')}`;
  return Buffer.from(
    `${file}${table}trailer << /Size ${size} /Root 1 0 R >>\nstartxref\n${file.length}\n%%EOF\n`,
  );
}
