import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { openPdf } from '../src/pdf/pdf.ts';
import { findChromium, launch } from '../test/browser.ts';
import { atPages, exchange, says, textDoc } from '../test/exchanges.ts';
import { node, peakMemory, race } from './measure.ts';
import { sides } from './pdf-sides.mjs';
import { type Language, prose } from './prose.ts';

async function print(chromium: string, language: Language): Promise<Buffer> {
  const browser = await launch(chromium);
  const page = await browser.newPage();
  const pages = Array.from(
    { length: 600 },
    (_, seed) => `<p style="break-after:page">${prose(3000, language, seed).join('')}</p>`,
  );
  await page.setContent(pages.join(''));
  const bytes = await page.pdf({ margin: { top: '2cm', bottom: '2cm', left: '2cm', right: '2cm' } });
  await browser.close();
  return bytes;
}

export default async function* () {
  const many = (count: number) => [join(import.meta.dirname, 'many-pdfs.mjs'), `${count}`];
  const [thousand, hundred] = await race([() => node(many(1000)), () => node(many(100))], 1);
  yield {
    work: 'Check 1,000 PDFs in one process, a third damaged',
    against: '100 of them',
    ours: thousand,
    theirs: hundred,
    target: { atMost: 12 },
    megabytes: { used: peakMemory(many(1000)), atMost: 200 },
  };

  const chromium = findChromium();
  if (!chromium) return;
  const folder = mkdtempSync(join(tmpdir(), 'citetrail-bench-'));
  for (const language of ['English', 'Chinese'] as const) {
    const bytes = await print(chromium, language);
    const pdf = await openPdf(bytes);
    const content = Array.from({ length: 10 }, (_, index) => {
      const page = 30 + index * 60;
      const quote = pdf
        .text(page)
        .split(/(?<=[.。])/)[5]
        .trim();
      return says(
        quote.replaceAll('\r\n', language === 'English' ? ' ' : ''),
        atPages(quote, page, page + 1),
      );
    });
    const subject = exchange([textDoc('', { source: { type: 'file', file_id: 'file_1' } })], content);
    const files = [join(folder, 'long.pdf'), join(folder, 'exchange.json')];
    writeFileSync(files[0], bytes);
    writeFileSync(files[1], JSON.stringify(subject));

    // A new trailing comment each round keeps our cache of recent PDFs out of the warm figure.
    let round = 0;
    const unseen = () => Buffer.concat([bytes, Buffer.from(`\n%${round++}\n`)]);
    const runs = {
      warm: (side) => () => sides[side](unseen(), subject),
      cold: (side) => () => node([join(import.meta.dirname, 'pdf-sides.mjs'), side, ...files]),
    };
    for (const [state, run] of Object.entries(runs)) {
      const [ours, theirs] = await race([run('citetrail'), run('pdfjs')]);
      const work = `Check 10 citations in a 600-page PDF, with boxes, ${language}, ${state}`;
      yield { work, against: '`pdfjs-dist` reading those pages', ours, theirs, target: { faster: 2 } };
    }
  }
  rmSync(folder, { recursive: true });
}
