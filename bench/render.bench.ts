import { mkdtempSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { reportPage, toHtml, toMarkdown, verify } from '../dist/index.js';
import { findChromium, launch } from '../test/browser.ts';
import { atPages, exchange, pdfDoc, quoting, says, textDoc } from '../test/exchanges.ts';
import { makePdf } from '../test/pdfs.ts';
import { CLI, peakMemory, type Row, race } from './measure.ts';

const SENTENCES = {
  English: (n: number) => `The fee for item ${n} is **${n + 100} dollars**.`,
  Chinese: (n: number) => `第${n}项的费用为**${n + 100}元**。`,
};

function answerOf(count: number, sentence = SENTENCES.English, between = '\n\n', padding = '') {
  const lines = Array.from({ length: count }, (_, n) => sentence(n));
  const text = padding + lines.join('\n').replaceAll('*', '');
  const blocks = lines.flatMap((line) => [
    says(between),
    says(line, quoting(text, line.replaceAll('*', ''))),
  ]);
  return verify(exchange([textDoc(text)], blocks), { context: true });
}

async function scaling(work: string, small: () => unknown, large: () => unknown, rounds = 5): Promise<Row> {
  const [theirs, ours] = await race([small, large], rounds);
  return { work, against: 'a tenth of it', ours, theirs, target: { atMost: 12 } };
}

/** An answer that cites every page of a PDF of 500 full pages. */
function* pagesReport(): Generator<Row> {
  const lineOf = (page: number, row: number): string =>
    `Clause ${page}.${row}: the fee for item ${page * 45 + row} is ${((page + 3) * (row + 7) * 7919) % 99_991} dollars, payable on delivery.`;
  const pages = Array.from({ length: 500 }, (_, page) =>
    Array.from({ length: 45 }, (_, row) => lineOf(page, row)),
  );
  const blocks = pages.map(([, line], page) => says(`${line}\n\n`, atPages(line, page + 1, page + 2)));
  const folder = mkdtempSync(join(tmpdir(), 'citetrail-'));
  try {
    writeFileSync(join(folder, 'in.json'), JSON.stringify(exchange([pdfDoc(makePdf(pages))], blocks)));
    const start = performance.now();
    const used = peakMemory([CLI, 'verify', 'in.json', '--reader', 'off', '-f', 'html', '-o', 'out.html'], {
      cwd: folder,
    });
    const ours = performance.now() - start;
    const size = statSync(join(folder, 'out.html')).size / 1e6;
    if (size > 30) throw new Error(`The page is ${size} MB.`);
    yield {
      work: `An HTML report that cites 500 PDF pages (${size.toFixed(0)} MB)`,
      against: 'ten seconds',
      ours,
      theirs: 10_000,
      target: { atMost: 1 },
      megabytes: { used, atMost: 400 },
    };
  } finally {
    rmSync(folder, { recursive: true });
  }
}

export default async function* rows(): AsyncGenerator<Row> {
  for (const [language, sentence] of Object.entries(SENTENCES)) {
    for (const [shape, between] of [
      ['paragraphs', '\n\n'],
      ['bullets', '\n- '],
    ]) {
      const [small, large] = [await answerOf(50, sentence, between), await answerOf(500, sentence, between)];
      const render = shape === 'bullets' ? toHtml : toMarkdown;
      yield scaling(
        `\`${render === toHtml ? 'toHtml' : 'toMarkdown'}\`, 500 cited ${shape}, ${language}`,
        () => render(small),
        () => render(large),
      );
    }
  }
  const one = await answerOf(5);
  const pageOf = (count: number) => reportPage({ reports: Array(count).fill(one) });
  yield scaling(
    '`reportPage`, 1,000 exchanges',
    () => pageOf(100),
    () => pageOf(1000),
    3,
  );

  yield* pagesReport();

  const chromium = findChromium();
  if (!chromium) return;
  const [browser, folder] = [await launch(chromium), mkdtempSync(join(tmpdir(), 'citetrail-'))];
  try {
    /** From the click to the next frame, in the last answer of a page. */
    const opening = async (html: string): Promise<number> => {
      writeFileSync(join(folder, 'report.html'), html);
      const page = await browser.newPage();
      await page.goto(pathToFileURL(join(folder, 'report.html')).href);
      await page.locator('article').last().scrollIntoViewIfNeeded();
      const marker = page.locator('article:last-child citetrail-answer .marker').first();
      const time = await marker.evaluate(async (button: HTMLElement) => {
        await new Promise((resume) => setTimeout(resume, 500));
        const start = performance.now();
        button.click();
        await new Promise((resume) => requestAnimationFrame(() => setTimeout(resume)));
        return performance.now() - start;
      });
      await page.locator('mark.cited').waitFor();
      await page.close();
      return time;
    };
    const pages = {
      'a report of 1,000 exchanges': await pageOf(1000),
      'a 5 MB source': await reportPage({
        reports: [await answerOf(5, undefined, undefined, 'Filler text. '.repeat(400_000))],
      }),
    };
    for (const [name, html] of Object.entries(pages)) {
      yield {
        work: `Open a citation in ${name}`,
        against: 'a wait that people notice',
        ours: await opening(html),
        theirs: 100,
        target: { atMost: 1 },
      };
    }
  } finally {
    await browser.close();
    rmSync(folder, { recursive: true });
  }
}
