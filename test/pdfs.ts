// Writes small PDFs by hand, so that a test controls exactly what the text layer holds.

const hex = (text) => Buffer.from(text, 'utf16le').swap16().toString('hex');
const stream = (body) => `<< /Length ${body.length} >>\nstream\n${body}\nendstream`;

/**
 * Each page is a list of lines, or `{lines, rotate, annotations}`. A line is a string, or `{text, x, y}` in points from the
 * bottom left of a 612 by 792 page. Annotations are the bodies of their dictionaries, and
 * `formless` leaves their fields out of the form. `labels` is the body of a /PageLabels number tree.
 */
export function makePdf(pages, { labels = undefined, formless = false } = {}) {
  const characters = [];
  const codes = new Map();
  const annotationObjects = [];
  const fields = [];
  const codeOf = (character) => {
    if (!codes.has(character)) codes.set(character, characters.push(character));
    return codes.get(character).toString(16).padStart(4, '0');
  };
  const pageObjects = pages.flatMap((page, index) => {
    const { lines, rotate = 0, annotations = [] } = Array.isArray(page) ? { lines: page } : page;
    const body = lines.map((line, row) => {
      const { text, x = 72, y = 700 - row * 15 } = typeof line === 'string' ? { text: line } : line;
      return `BT /F1 11 Tf ${x} ${y} Td <${[...text].map(codeOf).join('')}> Tj ET`;
    });
    const references = annotations.map((annotation, row) => {
      const place = `/Rect [72 ${400 - row * 30} 400 ${420 - row * 30}] /DA (/Helv 11 Tf 0 g)`;
      const reference = `${6 + pages.length * 2 + annotationObjects.push(`<< /Type /Annot ${place} ${annotation} >>`)} 0 R`;
      if (annotation.includes('/Widget')) fields.push(reference);
      return reference;
    });
    return [
      `<< /Type /Page ${references.length ? `/Annots [${references.join(' ')}] ` : ''}/Parent 2 0 R /MediaBox [0 0 612 792] /Rotate ${rotate} ` +
        `/Resources << /Font << /F1 3 0 R >> >> /Contents ${8 + index * 2} 0 R >>`,
      stream(body.join('\n')),
    ];
  });
  const unicode = characters.map(
    (character) => `1 beginbfchar <${codeOf(character)}> <${hex(character)}> endbfchar`,
  );
  const helvetica = '/Helv << /Type /Font /Subtype /Type1 /BaseFont /Helvetica /Encoding /WinAnsiEncoding >>';
  const form =
    fields.length && !formless
      ? `/AcroForm << /Fields [${fields.join(' ')}] /DR << /Font << ${helvetica} >> >> >>`
      : '';
  const objects = [
    `<< /Type /Catalog /Pages 2 0 R ${form}${labels ? `/PageLabels << /Nums [${labels}] >>` : ''} >>`,
    `<< /Type /Pages /Count ${pages.length} /Kids [${pages.map((_, index) => `${7 + index * 2} 0 R`).join(' ')}] >>`,
    '<< /Type /Font /Subtype /Type0 /BaseFont /Helvetica /Encoding /Identity-H /DescendantFonts [4 0 R] /ToUnicode 6 0 R >>',
    '<< /Type /Font /Subtype /CIDFontType2 /BaseFont /Helvetica /DW 550 /FontDescriptor 5 0 R ' +
      '/CIDSystemInfo << /Registry (Adobe) /Ordering (Identity) /Supplement 0 >> >>',
    '<< /Type /FontDescriptor /FontName /Helvetica /Flags 32 /FontBBox [0 -200 1000 800] /Ascent 800 /Descent -200 >>',
    stream(
      `begincmap\n1 begincodespacerange <0000> <ffff> endcodespacerange\n${unicode.join('\n')}\nendcmap`,
    ),
    ...pageObjects,
    ...annotationObjects,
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
