import { spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { basename } from 'node:path';
import { gzipSync } from 'node:zlib';
import { getRequestListener } from '@hono/node-server';
import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { createRelay, verify } from '../src/index.ts';
import { loadDocument } from '../src/node.ts';
import { folder } from './cli.ts';
import { atBlocks, atPages, blockDoc, exchange, LEASE, pdfDoc, quoting, says, textDoc } from './exchanges.ts';
import { axeViolations, browsers, isRevealed, pageOpener, scrollsSideways } from './pages.ts';
import { makePdf } from './pdfs.ts';

const DROPPED = /net::ERR|NetworkError|input stream/;
const VIEWER = new URL('../dist/viewer.js', import.meta.url);
const checked = (sources, blocks) => verify(exchange(sources, blocks), { context: true });
const example = (name) =>
  verify(JSON.parse(readFileSync(`examples/${name}.json`, 'utf8')), { context: true });

test('the viewer is at most 60 KB gzipped', () => {
  expect(gzipSync(readFileSync(VIEWER)).length).toBeLessThanOrEqual(60_000);
});

test('the viewer carries no catalogue of messages', () => {
  expect(readFileSync(VIEWER, 'utf8')).not.toContain('common.sentences');
});

test('the viewer can be imported where there is no document', () => {
  const run = spawnSync(process.execPath, [
    '-e',
    `import('${VIEWER}').then((it) => console.log(Object.keys(it).join()))`,
  ]);
  expect(`${run.stdout}${run.stderr}`).toBe('CitetrailAnswer\n');
});

describe.each(browsers())('<citetrail-answer> in %s', (_, program) => {
  const open = pageOpener(program);
  const relay = createRelay({ heartbeatMs: 400, keepMs: 4000 });
  const PAGE = `<!doctype html><html lang="en" style="color-scheme: light dark; background: Canvas"><title>Test</title><link rel="icon" href="data:,">
    <main><h1>A</h1><h2>B</h2><h3>C</h3><citetrail-answer></citetrail-answer></main><script type="module" src="/viewer.js"></script>`;
  let [server, url, answer] = [];
  /** The connections that asked for an answer. */
  let sockets = [];
  beforeAll(async () => {
    const send = (body, type) =>
      new Response(body, { headers: { 'content-type': `${type}; charset=utf-8` } });
    const serve = (request, { incoming }) => {
      if (request.url.endsWith('/answer')) {
        sockets.push(incoming.socket);
        return relay(request, answer);
      }
      return request.url.endsWith('.js')
        ? send(readFileSync(new URL(basename(request.url), VIEWER)), 'text/javascript')
        : send(PAGE, 'text/html');
    };
    server = createServer(getRequestListener(serve, { overrideGlobalObjects: false })).listen(0, '127.0.0.1');
    await once(server, 'listening');
    url = `http://127.0.0.1:${server.address().port}/`;
  });
  afterAll(() => server.close().closeAllConnections());

  async function showing(report, options?) {
    const page = await open(url, options);
    await page.evaluate(
      (report) => Object.assign(document.querySelector('citetrail-answer'), { report }) && null,
      report,
    );
    return page;
  }
  const marker = (page, index = 0) => page.locator('.answer .marker').nth(index);
  const connect = (page) =>
    page.evaluate(() =>
      document
        .querySelector('citetrail-answer')
        .connect('/answer')
        .then((report) => report?.answer),
    );

  test('hover and focus show the quote; a click highlights the very words, after emoji and far down', async () => {
    const text = `${'😀 𠮷\n'.repeat(500)}Rent is 900 🏠. Notice is 30 days.${'\nmore'.repeat(200)}`;
    const page = await showing(
      await checked([textDoc(text)], [says('Rent is 900.', quoting(text, 'Rent is 900 🏠. '))]),
    );
    await page.keyboard.press('Tab');
    expect(await page.getByRole('tooltip').textContent()).toContain('Rent is 900 🏠.');
    await page.keyboard.press('Escape');
    expect(await page.getByRole('tooltip').count()).toBe(0);
    await marker(page).hover();
    expect(await page.getByRole('tooltip').textContent()).toContain('Rent is 900 🏠.');
    await page.locator('.claim').first().click();
    expect(await page.locator('mark.cited').textContent()).toBe('Rent is 900 🏠.');
    expect(await isRevealed(page.locator('mark.cited'))).toBe(true);
  });

  test('a block is shown among its neighbours, and Escape returns the focus', async () => {
    const page = await showing(
      await checked(
        [blockDoc(['One.', 'Rent is 900.', 'Three.'])],
        [says('Rent is 900.', atBlocks('Rent is 900.', 1, 2))],
      ),
    );
    await marker(page).press('Enter');
    expect(await page.locator('.block').allTextContents()).toEqual(['One.', 'Rent is 900.', 'Three.']);
    expect(await page.locator('mark.cited').allTextContents()).toEqual(['Rent is 900.']);
    await page.keyboard.press('Escape');
    expect(await page.locator('.panel').isHidden()).toBe(true);
    expect(await marker(page).evaluate((element) => element.matches(':focus'))).toBe(true);
  });

  test('a spreadsheet row is shown under its headers', async () => {
    const { block, info } = await loadDocument(
      `${folder({ 'p.csv': 'Item,Price\nDesk,120\nChair,45\n' })}/p.csv`,
    );
    const index = block.source.content.findIndex((each) => each.text.includes('Chair'));
    const sent = exchange(
      [block],
      [says('A chair is 45.', atBlocks(block.source.content[index].text, index, index + 1))],
    );
    const page = await showing(
      await verify({ ...sent, sources: [{ kind: 'document', index: 0, ...info }] }, { context: true }),
    );
    await marker(page).click();
    expect(await page.locator('.row :is(th, td)').allTextContents()).toEqual([
      'Item',
      'Chair',
      'Price',
      '45',
    ]);
  });

  const LINES = ['A heading', 'The rent is 900 a month.', 'Something else.'];
  test.each([
    ['a real PDF', readFileSync('examples/lease.pdf'), 1, 'The tenant may not sublet the flat.', 'Page 1'],
    [
      'a rotated, labelled page',
      makePdf([['Cover'], { lines: LINES, rotate: 90 }], { labels: '0 << /S /r >>' }),
      2,
      LINES[1],
      'Page ii (PDF page 2)',
    ],
  ])('in %s the rectangle lies where pdf.js finds the words', async (_, bytes, number, quote, caption) => {
    const { getDocument } = await import('pdfjs-dist/legacy/build/pdf.mjs');
    const theirs = await (await getDocument({ data: new Uint8Array(bytes), verbosity: 0 }).promise).getPage(
      number,
    );
    const view = theirs.getViewport({ scale: 1 });
    const centres = (await theirs.getTextContent()).items
      .filter((item) => item.str.trim().length > 8)
      .map(({ str, transform, width, height }) => {
        const [x, y] = view.convertToViewportPoint(transform[4] + width * 0.8, transform[5] + height / 3);
        return { str, x: x / view.width, y: y / view.height };
      });

    const page = await showing(
      await checked([pdfDoc(bytes)], [says(quote, atPages(quote, number, number + 1))]),
    );
    await marker(page).click();
    const [image, box] = [
      await page.locator('.sheet img').boundingBox(),
      await page.locator('rect.cited').boundingBox(),
    ];
    const within = (at, start, length) => at > start && at < start + length;
    const covered = centres.filter(
      ({ x, y }) =>
        within(image.x + x * image.width, box.x, box.width) &&
        within(image.y + y * image.height, box.y, box.height),
    );
    expect(covered.map((each) => each.str)).toEqual([expect.stringContaining(quote)]);
    expect(
      await page
        .locator('.sheet img')
        .evaluate((image) => image.decode().then(() => image.naturalWidth > image.naturalHeight)),
    ).toBe(view.width > view.height);
    expect(await page.locator('figcaption').textContent()).toBe(caption);
    expect(await isRevealed(page.locator('rect.cited'))).toBe(true);
  });

  test('a Chinese page that could not be drawn shows its text, and says what to install', async () => {
    const quote = '租金为900元。';
    const report = await checked([pdfDoc(makePdf([[quote]]))], [says(quote, atPages(quote, 1, 2))]);
    const page = await showing({ ...report, pageImages: [] });
    await marker(page).click();
    expect(await page.locator('.paper .banner').textContent()).toContain('@embedpdf/fonts-sc');
    expect(await page.locator('mark.cited').textContent()).toBe(quote);
  });

  test('problems are named in place, with the conflicting words, and keys step through them', async () => {
    const report = await example('faulty');
    const page = await showing(report);
    expect(await page.locator('.answer .marker').allTextContents()).toEqual(['1', '2✕', '3', '4✕']);
    expect((await page.locator('.flag').allTextContents()).join()).toMatch(
      /Source says “thirty \(30\) days”.*No citation/,
    );
    expect((await page.locator('.answer .conflict').allTextContents()).join()).toContain('60');

    const labels = await page.locator('.foot .problem .badge').allTextContents();
    await marker(page).focus();
    for (const [key, index] of [
      ['n', 0],
      ['n', 1],
      ['p', 0],
      ['p', labels.length - 1],
    ]) {
      await page.keyboard.press(key);
      expect(await page.getByRole('status').textContent()).toContain(
        `Problem ${index + 1} of ${labels.length}`,
      );
      expect(await page.locator('.panel .problem .badge').allTextContents()).toContain(labels[index]);
    }
  });

  test('markup in titles, documents and answers stays text', async () => {
    const hostile = '<img src="https://t.example/a.png" onerror="alert(1)">';
    const text = `${hostile} Rent is 900. ${hostile}`;
    const page = await showing(
      await checked(
        [textDoc(text, { title: hostile })],
        [
          says(
            `${hostile} ![x](https://t.example/b.png) [y](javascript:alert(1))`,
            quoting(text, `${hostile} Rent`),
          ),
        ],
      ),
    );
    await marker(page).click();
    for (const part of ['.answer', '.title', '.paper'])
      expect(await page.locator(part).textContent()).toContain(hostile);
    expect(await page.locator('img, [href^="javascript"]').count()).toBe(0);
  });

  test.each([
    ['faulty', 1280, 'light'],
    ['faulty', 390, 'dark'],
    ['contract-zh', 390, 'light'],
    ['contract-zh', 1280, 'dark'],
  ])('%s at %i pixels, %s, has no axe violation and fits', async (name, width, colorScheme) => {
    const page = await showing(await example(name), { width, colorScheme });
    expect(await axeViolations(page)).toEqual([]);
    await marker(page, 2).click();
    expect(await axeViolations(page)).toEqual([]);
    expect([await scrollsSideways(page), await isRevealed(page.locator('mark.cited'))]).toEqual([
      false,
      true,
    ]);
    expect(await page.getByRole('button', { name: name === 'faulty' ? 'Close' : '关闭' }).isVisible()).toBe(
      true,
    );
  });

  test('a connection dropped mid-answer resumes: nothing twice, nothing redrawn, and the open source stays', async () => {
    const blocks = [
      says('Terms:\n\n'),
      says('Rent is 900.', quoting(LEASE, 'Rent is 900. ')),
      says('\n\n'),
      says('Notice is 30 days.', quoting(LEASE, 'Notice is 30 days.')),
    ];
    const report = await checked([textDoc(LEASE)], blocks);
    const [steps, gates] = [[], []];
    for (const _ of [0, 1]) gates.push(new Promise((resolve) => steps.push(resolve)));
    let asked = 0;
    answer = async function* () {
      asked++;
      yield* [
        { type: 'text', text: 'A first attempt' },
        { type: 'restart' },
        { type: 'text', text: 'Terms:\n\nRent is 900.' },
        { type: 'citation', citation: report.citations[0] },
      ];
      await gates[0];
      yield* [
        { type: 'text', text: '\n\nNotice is 30 days.' },
        { type: 'citation', citation: report.citations[1] },
      ];
      await gates[1];
      yield { type: 'done', report };
    };
    const page = await open(url, { allow: DROPPED });
    const finished = connect(page);
    await marker(page).click();
    const first = await page.locator('.answer p').first().elementHandle();
    server.closeAllConnections();
    steps[0]();
    await marker(page, 1).waitFor();
    expect(await page.locator('.answer p').allTextContents()).toEqual([
      'Terms:',
      'Rent is 900.\u20601',
      'Notice is 30 days.\u20602',
    ]);
    steps[1]();
    expect([await finished, asked]).toEqual([report.answer, 1]);
    expect(await first.evaluate((element) => element.isConnected)).toBe(true);
    expect(await page.locator('mark.cited:visible').textContent()).toBe('Rent is 900.');
  });

  /** An answer that says a few words, and then waits until it is told to finish or is stopped. */
  async function waiting() {
    const report = await checked([textDoc(LEASE)], [says('Rent is 900.', quoting(LEASE, 'Rent is 900. '))]);
    const state = { asked: 0, signal: undefined, finish: undefined };
    const gate = new Promise((finish) => Object.assign(state, { finish }));
    sockets = [];
    answer = async function* (signal) {
      Object.assign(state, { asked: state.asked + 1, signal });
      yield { type: 'text', text: 'Rent is' };
      await gate;
      yield* [
        { type: 'text', text: ' 900.' },
        { type: 'done', report },
      ];
    };
    const page = await open(url, { allow: DROPPED });
    const finished = connect(page);
    await page.getByText('Rent is').waitFor();
    return { page, state, finished };
  }

  test('a connection that goes silent is replaced, and the answer goes on', async () => {
    const { page, state, finished } = await waiting();
    // Nothing more gets through, and nothing says so.
    for (const socket of sockets) socket.write = () => true;
    state.finish();
    expect([await finished, state.asked]).toEqual(['Rent is 900.', 1]);
    expect(sockets.length).toBeGreaterThan(1);
    expect(await page.locator('.summary').textContent()).toContain('Passed');
  });

  test('an element that is removed stops its answer, and one that is only moved does not', async () => {
    const { page, state, finished } = await waiting();
    const element = await page.locator('citetrail-answer').elementHandle();
    await element.evaluate((element) => {
      document.body.append(element);
      return new Promise((resume) => setTimeout(resume, 20));
    });
    expect(await page.locator('.working').count()).toBe(1);

    await element.evaluate((element) => element.remove());
    expect(await finished).toBeUndefined();
    await expect.poll(() => state.signal.aborted, { timeout: 20_000 }).toBe(true);
    await element.evaluate((element) => document.body.append(element));
    expect(await page.getByRole('alert').textContent()).toContain('stopped');
  });

  test('removal also ends a stream that is waiting for its next event', async () => {
    const page = await open(url);
    const isClosed = await page.locator('citetrail-answer').evaluate(async (element) => {
      let isClosed = false;
      const iterator = {
        next: () => new Promise(() => {}),
        return: async () => {
          isClosed = true;
        },
      };
      const ended = element.stream({ [Symbol.asyncIterator]: () => iterator });
      element.remove();
      await ended;
      return isClosed;
    });
    expect(isClosed).toBe(true);
  });

  test('after stepping to a problem, Escape leaves the focus on its flag', async () => {
    const page = await showing(await example('faulty'));
    await marker(page).press('Enter');
    for (const key of ['n', 'n', 'n', 'Escape']) await page.keyboard.press(key);
    expect(await page.locator('.flag:focus').textContent()).toContain('Quote altered');
  });

  test('a Chinese reader gets the messages of a report, and of a relay, in Chinese', async () => {
    const page = await showing(await example('faulty'), { allow: /410/ });
    await page.locator('citetrail-answer').evaluate((element) => element.setAttribute('lang', 'zh-CN'));
    await expect.poll(() => page.locator('.list .place').first().textContent()).toBe('字符 114-178');
    expect(await page.locator('.foot').textContent()).toContain('可能的原因');
    await page.evaluate(() =>
      document
        .querySelector('citetrail-answer')
        .connect('/answer', { headers: { 'last-event-id': 'gone:1' } }),
    );
    expect(await page.getByRole('alert').textContent()).toBe('此回答已无法继续接收，请重新提问。');
  });

  test('an answer from passage search gets no tick', async () => {
    const report = await checked([textDoc(LEASE)], [says('Rent is 900.', quoting(LEASE, 'Rent is 900. '))]);
    const page = await showing({ ...report, origin: { offline: true } });
    await marker(page).click();
    expect(await page.locator('.summary .badge').textContent()).toBe('? Found by search');
    expect(await page.locator('.checks .badge').first().textContent()).toBe('• Quote in place');
  });

  test('an answer that ends without its report says that it is incomplete', async () => {
    answer = async function* () {
      yield { type: 'text', text: 'Rent is 9' };
    };
    const page = await open(url, { allow: DROPPED });
    expect(await connect(page)).toBeUndefined();
    expect(await page.getByRole('alert').textContent()).toContain('incomplete');
    expect(await page.locator('.answer').textContent()).toBe('Rent is 9');
  });
});
