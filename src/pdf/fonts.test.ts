import { afterEach, expect, test, vi } from 'vitest';
import { atPages, exchange, pdfDoc, says } from '../../test/exchanges.ts';
import { verify } from '../verify/verify.ts';
import { discardEngine } from './engine.ts';
import { forgetHandles } from './handles.ts';
import { openPdf } from './pdf.ts';

/** A page that names a Chinese font and does not hold it. PDFium rebuilds the missing cross-reference table. */
function songPdf(text) {
  const content = `BT /F 24 Tf 20 100 Td <${Buffer.from(text, 'utf16le').swap16().toString('hex')}> Tj ET`;
  const objects = [
    '<< /Type /Catalog /Pages 2 0 R >>',
    '<< /Type /Pages /Count 1 /Kids [3 0 R] >>',
    '<< /Type /Page /Parent 2 0 R /MediaBox [0 0 400 200] /Contents 4 0 R /Resources << /Font << /F 5 0 R >> >> >>',
    `<< /Length ${content.length} >>\nstream\n${content}\nendstream`,
    '<< /Type /Font /Subtype /Type0 /BaseFont /STSong-Light /Encoding /UniGB-UCS2-H /DescendantFonts [6 0 R] >>',
    '<< /Type /Font /Subtype /CIDFontType0 /BaseFont /STSong-Light /FontDescriptor 7 0 R /CIDSystemInfo << /Registry (Adobe) /Ordering (GB1) /Supplement 4 >> >>',
    '<< /Type /FontDescriptor /FontName /STSong-Light /Flags 6 /FontBBox [0 -200 1000 880] /Ascent 880 /Descent -120 >>',
  ];
  return Buffer.from(
    `%PDF-1.7\n${objects.map((each, index) => `${index + 1} 0 obj\n${each}\nendobj\n`).join('')}trailer << /Root 1 0 R >>\n%%EOF\n`,
  );
}

const cite = (text) =>
  verify(exchange([pdfDoc(songPdf(text))], [says(text, atPages(text, 1, 2))]), { context: true });

afterEach(() => {
  vi.restoreAllMocks();
  discardEngine();
  forgetHandles();
});

test('a Chinese font that the PDF does not hold is drawn with the optional one', async () => {
  const report = await cite('合同总价为壹佰万元。');
  expect([report.citations[0].position, report.pageImages.length]).toEqual(['exact', 1]);
  // Blank pages, or rows of empty boxes, would be the same picture.
  const [one, other] = await Promise.all(
    ['合同总价', '付款期限'].map(async (text) => (await openPdf(songPdf(text))).png(1, 200)),
  );
  expect(one.bytes).not.toEqual(other.bytes);
});

test('without it the quote is still checked, and there is no blank picture', async () => {
  const real = process.getBuiltinModule;
  vi.spyOn(process, 'getBuiltinModule').mockImplementation((name) =>
    name === 'node:module' ? undefined : real(name),
  );
  const report = await cite('违约金为百分之五。');
  expect([report.citations[0].position, report.pageImages]).toEqual(['exact', []]);
});
