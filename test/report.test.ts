import { readFileSync } from 'node:fs';
import { pathToFileURL } from 'node:url';
import { describe, expect, test } from 'vitest';
import { reportPage, verify } from '../src/index.ts';
import { citetrail, folder } from './cli.ts';
import { atPages, exchange, LEASE, pdfDoc, quoting, says, textDoc } from './exchanges.ts';
import { axeViolations, chromium, isRevealed, pageOpener, scrollsSideways } from './pages.ts';
import { makePdf } from './pdfs.ts';

const checked = (sources, blocks) => verify(exchange(sources, blocks), { context: true });
const example = (name) =>
  verify(JSON.parse(readFileSync(`examples/${name}.json`, 'utf8')), { context: true });
const saved = (html) => pathToFileURL(`${folder({ 'report.html': html })}/report.html`).href;
const rent = (text = LEASE) =>
  checked([textDoc(text)], [says('Rent is 900.', quoting(text, 'Rent is 900. '))]);
const verdictOf = async (options) => /<header>.*?data-tone="(\w+)"/.exec(await reportPage(options))[1];

const citingPages = (count) => {
  const lines = Array.from(
    { length: count },
    (_, index) => `The fee for item ${index} is ${index + 100} dollars.`,
  );
  const blocks = lines.map((line, index) => says(`${line} `, atPages(line, index + 1, index + 2)));
  return checked([pdfDoc(makePdf(lines.map((line) => [line])))], blocks);
};

test('it holds the text around a passage, not the document, and each cited page once', async () => {
  const long = await rent(`SECRET ${'filler '.repeat(750_000)}${LEASE}`);
  const pdf = await checked(
    [pdfDoc(makePdf([['SECRET'], ['Rent is 900.']]))],
    [says('Rent is 900.', atPages('Rent is 900.', 2, 3))],
  );
  const html = await reportPage({ reports: [long, pdf, pdf] });
  expect(html).not.toContain('SECRET');
  expect(html.match(/data:image\/png/g)).toHaveLength(1);
  expect(html).toContain('It does not hold whole documents');
  expect(html.length).toBeLessThan(400_000);
});

test('the verdict is a pass only when something passed and nothing failed', async () => {
  const measures = (passed, total) => [
    { type: 'measures', measures: [{ label: 'A', passed, total, threshold: 1 }] },
  ];
  const reports = [await rent()];
  expect(await verdictOf({ reports })).toBe('good');
  expect(await verdictOf({ reports: [], sections: measures(0, 0) })).toBe('warning');
  expect(await verdictOf({ reports, sections: measures(9999, 10_000) })).toBe('error');
  expect(
    await verdictOf({
      reports,
      sections: [{ type: 'findings', findings: [{ severity: 'error', message: 'm', path: 'p' }] }],
    }),
  ).toBe('error');
  expect(await verdictOf({ reports, ok: false })).toBe('error');
  expect(await reportPage({ reports, sections: measures(9999, 10_000) })).toContain('<strong>99.9%</strong>');
});

describe.skipIf(!chromium)('in a browser', () => {
  const open = pageOpener();
  const HOSTILE = '</script><!--<script><img src=https://t.example/x onerror=alert(1)>';
  const sectionsWith = (text) => [
    { type: 'measures', title: text, measures: [{ label: text, passed: 1, total: 2, threshold: 1 }] },
    { type: 'bars', title: text, rows: [{ label: text, count: 2 }] },
    {
      type: 'table',
      title: text,
      columns: [text, 'rent'],
      rows: [[text, { text: '900', tone: 'warning', status: text, link: { report: 1, citation: 0 } }]],
    },
    {
      type: 'findings',
      title: text,
      findings: [{ rule: 'api-error', severity: 'error', message: text, path: text }],
    },
  ];

  test('the command writes a file that opens offline, where a problem leads to its source', async () => {
    const output = `${folder()}/report.html`;
    expect(
      (await citetrail(['verify', 'examples/faulty.json', '--format', 'html', '--output', output])).code,
    ).toBe(1);
    const page = await open(pathToFileURL(output).href, { offline: true });
    await page.locator('.index a', { hasText: 'Quote altered' }).click();
    expect(await page.locator('mark.cited').textContent()).toBe('The tenant may not sublet the flat.');
    expect(await isRevealed(page.locator('mark.cited'))).toBe(true);
  });

  test('past the limit on pictures, a cited page is shown as its text', async () => {
    const html = await reportPage({ reports: [await citingPages(60)] });
    expect(html.match(/data:image\/png/g)).toHaveLength(48);
    const page = await open(saved(html));
    await page.locator('citetrail-answer .answer .marker').last().click();
    expect(await page.locator('.paper mark.cited').textContent()).toBe('The fee for item 59 is 159 dollars.');
    expect(await page.locator('.paper .banner').textContent()).toContain('too many pages');
  });

  test('markup stays text everywhere, and a cell opens its citation', async () => {
    const report = {
      ...(await rent(`${HOSTILE} ${LEASE}`)),
      question: HOSTILE,
      origin: { name: HOSTILE, offline: true },
    };
    const page = await open(
      saved(
        await reportPage({
          title: HOSTILE,
          reports: [await rent(), report],
          sections: sectionsWith(HOSTILE),
        }),
      ),
    );
    await page.locator('.grid a').click();
    expect(await page.locator('#answer-2 .paper').textContent()).toContain(HOSTILE);
    expect(await page.locator('#answer-2 .banner:visible').textContent()).toContain(
      'passage search, not Claude',
    );
    expect([await page.title(), await page.locator('img').count()]).toEqual([HOSTILE, 0]);
  });

  test('among 1,000 answers, only those near the screen get a viewer, and keys reach a far problem', async () => {
    const reports = Array(1000).fill(await rent());
    reports[900] = await example('faulty');
    const page = await open(saved(await reportPage({ reports })));
    await page.keyboard.press('n');
    await expect.poll(() => page.locator('citetrail-answer').count()).toBeGreaterThan(3);
    expect(await isRevealed(page.locator('#answer-901 mark.cited'))).toBe(true);
    expect(await page.locator('citetrail-answer').count()).toBeLessThan(20);
  });

  test('in print, and with no script, each answer is whole with its quotes', async () => {
    const url = saved(await reportPage({ reports: [await example('faulty')] }));
    const [printed, still] = [await open(url), await open(url, { javaScriptEnabled: false })];
    await printed.locator('citetrail-answer').waitFor();
    await printed.emulateMedia({ media: 'print' });
    for (const page of [printed, still]) {
      expect(await page.locator('.answer:visible').count()).toBe(1);
      expect(await page.locator('.sources blockquote:visible').count()).toBe(4);
    }
  });

  test.each([
    ['en', 1280, 'light'],
    ['zh', 390, 'dark'],
  ])('in %s at %i pixels, %s, it has no axe violation and fits', async (language, width, colorScheme) => {
    const reports = [await example('faulty'), await example('contract-zh')];
    const page = await open(saved(await reportPage({ reports, language, sections: sectionsWith('Label') })), {
      width,
      colorScheme,
    });
    await page.locator('.grid a').click();
    expect(await axeViolations(page)).toEqual([]);
    expect(await scrollsSideways(page)).toBe(false);
  });
});
