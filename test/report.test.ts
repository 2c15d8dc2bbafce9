import { readFileSync } from 'node:fs';
import { pathToFileURL } from 'node:url';
import { describe, expect, test } from 'vitest';
import { reportPage, verify } from '../src/index.ts';
import { citetrail, folder } from './cli.ts';
import { atChars, atPages, exchange, LEASE, pdfDoc, quoting, says, textDoc } from './exchanges.ts';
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

  const pageOf = async (reports, options?) => open(saved(await reportPage({ reports })), options);

  test('a sentence is one problem, and the words that a quote changed are marked', async () => {
    const page = await pageOf([await example('faulty')]);
    expect(await page.locator('header .counts').textContent()).toBe('4 problems to review');
    const labels = ['✕ Quote moved', '✕ Contradicted', '✕ Quote altered', '! No citation'];
    expect(await page.locator('.index .badge').allTextContents()).toEqual(labels);
    await page.locator('.index a', { hasText: 'Quote altered' }).click();
    expect(await page.locator('.foot .problem .badge').allTextContents()).toEqual(labels);
    expect((await page.locator('.foot .changed').allTextContents()).map((each) => each.trim())).toEqual([
      '',
      'not',
    ]);
    expect((await page.locator('.paper .conflict').textContent()).trim()).toBe('not');
  });

  test.each([1280, 390])(
    'at %i pixels, sources that disagree are marked, and both passages open',
    async (width) => {
      const [old, fresh] = ['The notice period is 30 days.', 'The notice period is 60 days.'];
      const padded = (text) => `${'Filler.\n'.repeat(60)}${text}${'\nFiller.'.repeat(60)}`;
      const sources = [
        textDoc(padded(old), { title: 'Lease' }),
        textDoc(padded(fresh), { title: 'Amendment' }),
      ];
      const page = await pageOf([await checked(sources, [says(old, quoting(padded(old), old))])], { width });
      await page.locator('citetrail-answer .flag', { hasText: 'Sources disagree' }).click();
      expect(await page.locator('.panel cite').allTextContents()).toEqual(['Lease', 'Amendment']);
      expect(await page.locator('.paper .conflict').allTextContents()).toEqual(['30 days', '60 days']);
      for (const passage of await page.locator('mark.cited').all())
        expect(await isRevealed(passage)).toBe(true);
      expect(await page.locator('.foot dt').allTextContents()).toEqual(['Cited source', 'Another source']);
      expect(await page.getByText('Source says').count()).toBe(0);
    },
  );

  test('the quotes of a web search are "Not checked", never 0%', async () => {
    const [url, title] = ['https://example.com/rent', 'Rents'];
    const found = [{ type: 'web_search_result', url, title, encrypted_content: 'x' }];
    const citation = {
      type: 'web_search_result_location',
      url,
      title,
      cited_text: 'Rent is 900.',
      encrypted_index: 'x',
    };
    const blocks = [
      { type: 'web_search_tool_result', tool_use_id: 'srvtoolu_1', content: found },
      says('Rent is 900.', citation),
    ];
    const page = await pageOf([await checked([], blocks)]);
    expect(await page.locator('.figure').first().textContent()).toBe('Not checked 1 in all');
    expect(await page.locator('.figure strong').allTextContents()).not.toContain('0%');
  });

  /** Answers of very different lengths, each with a wrong quote in its last sentence. */
  const longReport = () =>
    Promise.all(
      Array.from({ length: 24 }, async (_, index) => {
        const sound = Array(1 + (index % 4) * 14).fill(
          says('Rent is 900.\n\n', quoting(LEASE, 'Rent is 900. ')),
        );
        const wrong = says(`Pets cost ${index} a month.`, atChars('Pets are welcome here.', 0, 13));
        const report = await checked([textDoc(LEASE)], index % 6 === 5 ? sound : [...sound, wrong]);
        return { ...report, origin: { name: `case-${index}.json` } };
      }),
    );

  test.each([1280, 390])(
    'at %i pixels, one problem link after another lands on its sentence',
    async (width) => {
      const page = await pageOf(await longReport(), { width });
      await page.locator('.index summary').click();
      for (const index of [3, 7, 6, 22, 2, 15, 16]) {
        await page.locator('.index a', { hasText: `Pets cost ${index} a` }).dispatchEvent('click');
        const isInView = await page.locator('.claim.current').evaluate(async (sentence) => {
          for (const _ of Array(6)) await new Promise(requestAnimationFrame);
          const { left, top, height } = sentence.getClientRects()[0];
          return sentence.getRootNode().elementFromPoint(left + 4, top + height / 2) === sentence;
        });
        expect([index, isInView]).toEqual([index, true]);
      }
    },
  );

  test('a long report has a filter, by words and by outcome', async () => {
    const page = await pageOf(await longReport());
    const shown = async () => [
      await page.locator('article:visible').count(),
      await page.locator('.index a:visible').count(),
    ];
    await page.getByRole('searchbox').fill('CASE-22');
    expect(await shown()).toEqual([1, 1]);
    expect(await page.locator('.filter .note').textContent()).toBe('1 of 24 answers shown');
    await page.getByRole('searchbox').fill('quote-missing');
    expect(await shown()).toEqual([20, 20]);
    await page.getByRole('searchbox').fill('');
    await page.getByRole('combobox').selectOption('passed');
    expect(await shown()).toEqual([4, 0]);
    expect(await axeViolations(page)).toEqual([]);
    expect(await (await pageOf([await rent()])).getByRole('searchbox').count()).toBe(0);
  });

  test("a page names files, and holds none of the sender's folders", async () => {
    const faulty = readFileSync('examples/faulty.json', 'utf8');
    const root = folder({
      'kim-private/a/call.json': faulty,
      'kim-private/b/call.json': faulty,
      'kim-private/broken.json': '{"request":',
    });
    const inputs = ['a/call.json', 'b/call.json', 'broken.json', 'gone.json'].map(
      (name) => `${root}/kim-private/${name}`,
    );
    const { stdout } = await citetrail(['verify', ...inputs, '--format', 'html']);
    expect([stdout.includes('kim-private'), stdout.includes(root)]).toEqual([false, false]);
    const page = await open(saved(stdout));
    expect((await page.locator('.grid tbody th').allTextContents()).sort()).toEqual([
      'a/call.json',
      'b/call.json',
      'broken.json',
      'gone.json',
    ]);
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
