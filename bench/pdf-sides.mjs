// The two sides of the PDF benchmark. Run as a program, it does one side once, cold.
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';

export const sides = {
  async citetrail(bytes, exchange) {
    const { verify } = await import('../dist/index.js');
    const { citations } = await verify(exchange, { sources: { 0: bytes } });
    assert(citations.every((each) => each.position === 'exact' && each.passage.pages[0].rects.length > 0));
  },
  async pdfjs(bytes, exchange) {
    const { getDocument } = await import('pdfjs-dist/legacy/build/pdf.mjs');
    const task = getDocument({ data: new Uint8Array(bytes), verbosity: 0 });
    const pdf = await task.promise;
    for (const { citations } of exchange.response.content) {
      const page = await pdf.getPage(citations[0].start_page_number);
      assert((await page.getTextContent()).items.length > 0);
    }
    await task.destroy();
  },
};

const [program, side, pdf, exchange] = process.argv.slice(1);
if (program === import.meta.filename)
  await sides[side](readFileSync(pdf), JSON.parse(readFileSync(exchange, 'utf8')));
