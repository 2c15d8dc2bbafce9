import { readFileSync } from 'node:fs';
import { pathToFileURL } from 'node:url';
import { describe, expect, test } from 'vitest';
import { folder } from './cli.ts';
import { axeViolations, chromium, isRevealed, pageOpener, scrollsSideways } from './pages.ts';
import { makePdf } from './pdfs.ts';
import { bytesOf, example, holding, serve, serveWithSlowFiles } from './workbenches.ts';

const LEASE = 'examples/lease.txt';
const SUBLET = 'The tenant may not sublet the flat.';
const SCAN = makePdf([[]]);

const give = (page, files, name = 'documents') =>
  page.locator(`input[name=${name}]`).setInputFiles(
    Object.entries(files).map(([name, content]) => ({
      name,
      mimeType: 'text/plain',
      buffer: bytesOf(content),
    })),
  );
const button = (page, name) => page.getByRole('button', { name, exact: true });
const see = (page, selector, hasText = undefined) => page.locator(selector, { hasText }).first().waitFor();
const gone = (page, selector) => page.locator(selector).first().waitFor({ state: 'detached' });
const answered = (page, count = 1) =>
  page
    .locator('.heading a')
    .nth(count - 1)
    .waitFor();
const titles = (page) => page.locator('article h2').allTextContents();

async function send(page, text) {
  await page.getByRole('textbox').fill(text);
  await see(page, '.submit[aria-disabled=false]');
  await page.keyboard.press('Enter');
}

async function extract(page, fields) {
  await page.locator('[data-id=grid]').click();
  await send(page, fields);
}

async function download(page, name) {
  const [file] = await Promise.all([page.waitForEvent('download'), page.getByRole('link', { name }).click()]);
  return readFileSync(await file.path(), 'utf8');
}

/** Presses Enter on a control, as someone who has come to it with Tab. */
async function pressOn(page, locator) {
  await page.keyboard.press('Shift');
  await locator.press('Enter');
}

describe.skipIf(!chromium)('the workbench’s page', () => {
  const open = pageOpener();

  test('upload, a streamed answer, a click to the PDF page, and the report', async () => {
    const script = [['Here it is. ', { text: SUBLET, quote: SUBLET }]];
    const page = await open((await serve([], { script, delay: 60 })).url);
    await give(page, { 'lease.pdf': readFileSync('examples/lease.pdf') });
    await send(page, 'May I sublet?');
    await see(page, '.answer[aria-busy]', 'Here');
    await see(page, '.summary[data-outcome]');
    await page.locator('.answer .marker').click();
    expect(await isRevealed(page.locator('rect.cited'))).toBe(true);
    expect(await page.getByText('passage search').count()).toBe(0);
    expect(await download(page, 'Download the report')).toContain('May I sublet?');
  });

  test('extracted fields make a grid whose cells open their source, here and in the report', async () => {
    const page = await open((await serve(['examples/contract-zh.txt', LEASE])).url);
    await send(page, 'What is the deposit?');
    await answered(page);
    await extract(page, 'deposit');
    await see(page, '[data-state=done] .grid');
    await extract(page, 'rent，合同总价');
    await see(page, '[data-state=done] .grid', '1,850');
    await page.locator('.grid td [data-opens]', { hasText: '1,850' }).click();
    expect(await page.locator('mark.cited').textContent()).toContain('$1,850');
    expect(await axeViolations(page)).toEqual([]);

    const file = `${folder({ 'report.html': await download(page, 'Download the report') })}/report.html`;
    const report = await open(pathToFileURL(file).href);
    await report.locator('.grid td [data-opens]', { hasText: '1,850' }).click();
    expect(await report.locator('mark.cited').textContent()).toContain('$1,850');
  });

  test('when the API hangs, the page says so, and the question can be stopped and tried again', async () => {
    const { script, release } = holding();
    const { url, simulator } = await serve([LEASE], { script });
    const page = await open(url);
    await send(page, 'What is the rent?');
    await see(page, '.progress', 'Waiting for Claude');
    expect(await page.locator('main').textContent()).not.toMatch(/Writing|taking long/);
    await page.clock.setFixedTime(Date.now() + 60_000);
    await see(page, '.progress', /taking long.*Nothing new for \d+ s/);
    expect(await axeViolations(page)).toEqual([]);

    await pressOn(page, button(page, 'Stop'));
    await see(page, 'article .banner', 'Stopped');
    await see(page, 'textarea:focus');
    release();
    await button(page, 'Try again').click();
    await answered(page);
    await expect.poll(() => titles(page)).toEqual(['What is the rent?']);
    expect(simulator.requests.at(-1).body.messages).toHaveLength(1);
  });

  test('an answer that is stopped midway stays, marked as incomplete, and is no part of the next', async () => {
    const script = ['The rent is high. '.repeat(500)];
    const { url, simulator } = await serve([LEASE], { script, delay: 20 });
    const page = await open(url);
    await send(page, 'Is it dear?');
    await see(page, '.answer[aria-busy]', 'The rent');
    await page.reload();
    await see(page, '.answer[aria-busy]', /^The rent is high/);
    await button(page, 'Stop').click();
    await see(page, 'citetrail-answer .banner', 'incomplete');
    await send(page, 'What is the rent?');
    await answered(page);
    expect(JSON.stringify(simulator.requests.at(-1).body)).not.toContain('Is it dear');
  });

  test('the rows of an extraction that is stopped are kept, and never look like all of them', async () => {
    const { script } = holding((request) => request.includes('1,850'));
    const page = await open((await serve([LEASE], { script })).url);
    await give(page, { 'b.txt': 'The rent is $900.' });
    await extract(page, 'rent');
    await see(page, '.progress', '1 of 2');
    await button(page, 'Stop').click();
    await see(page, 'article .caveat', /Stopped.*1 of 2/);
    await button(page, 'Try again').click();
    await see(page, 'article + article .grid');
    expect(await download(page, 'Download the report')).toContain('Only 1 of the 2 documents');
  });

  test('rows come as they are ready, past a document that hangs, and through a reload', async () => {
    const { script, release } = holding((request) => request.includes('1,850'));
    const page = await open((await serve([LEASE], { script })).url);
    const rows = () => page.locator('.grid tbody th').allTextContents();
    await give(page, { 'b.txt': 'The rent is $900.', 'c.txt': 'The rent is $700.' });
    await extract(page, 'rent');
    await see(page, '.progress', '2 of 3');
    await page.reload();
    await see(page, '.progress', '2 of 3');
    expect(await page.locator('.summary:visible').count()).toBe(0);
    expect(await rows()).toEqual(['b.txt', 'c.txt']);
    release();
    await gone(page, '.progress');
    expect(await rows()).toEqual(['lease.txt', 'b.txt', 'c.txt']);
  });

  test('a reload and a second tab follow the server, and a draft survives', async () => {
    const { script, release } = holding();
    const { url, simulator } = await serve([LEASE], { script });
    const page = await open(url);
    await send(page, 'What is the rent?');
    await see(page, '.progress');
    await page.getByRole('textbox').fill('And the dep');
    await page.reload();
    const other = await open(url);
    for (const each of [page, other]) await see(each, '.progress', 'Waiting');
    release();
    for (const each of [page, other]) await see(each, '.answer', '1,850');
    expect(simulator.requests).toHaveLength(1);
    expect(await page.getByRole('textbox').inputValue()).toBe('And the dep');

    await give(other, { 'pets.txt': 'Cats are allowed.' });
    await see(page, '.files', 'pets.txt');
    other.on('dialog', (dialog) => dialog.accept());
    await button(other, 'Start over').click();
    await gone(page, 'article');
  });

  test('after a restart, the old page says what happened, and the new one has the draft', async () => {
    const first = await serve([LEASE], holding());
    const page = await open(first.url, { allow: /Failed to load resource/ });
    await send(page, 'What is the rent?');
    await see(page, '.progress');
    await page.getByRole('textbox').fill('And the deposit?');
    await first.stop();
    await see(page, '.notices', 'has stopped');
    await gone(page, '.progress');
    const second = await serve([LEASE, '--port', new URL(first.url).port]);
    await see(page, '.notices', 'was restarted');
    const tab = await page.context().newPage();
    await tab.goto(second.url);
    await see(tab, '.welcome h2');
    expect(await tab.getByRole('textbox').inputValue()).toBe('And the deposit?');
  });

  test('a question waits for a scan, whose refusal stays through the answer and a reload, until it is closed', async () => {
    const { url, release } = await serveWithSlowFiles(LEASE);
    const page = await open(url);
    const name = '<img src=x>.pdf';
    await give(page, { [name]: SCAN });
    await send(page, 'Are giraffes welcome?');
    await see(page, '.progress', `Waiting for ${name} to be read`);
    release();
    await answered(page);
    await page.reload();
    await see(page, '.notices .banner', /^<img src=x>\.pdf: .*--ocr\.$/s);
    await pressOn(page, page.locator('.notices').getByRole('button', { name: 'Close' }));
    await gone(page, '.notices .banner');
    await see(page, 'textarea:focus');
    expect(await page.locator('article .caveat').textContent()).toContain(name);
  });

  test('a question that is refused stays in its box, and every banner closes', async () => {
    const page = await open((await serve([], { faults: [401] })).url, { allow: /status of 400/ });
    await send(page, 'What is the rent?');
    await see(page, '.notices .banner', 'Add a document first');
    await button(page, 'Close').click();
    await give(page, { 'a.txt': 'Rent is 900.' });
    await page.getByRole('textbox').press('Enter');
    await see(page, 'article .banner', /401.*ANTHROPIC_API_KEY, and start the workbench again/s);
    expect(await titles(page)).toEqual(['What is the rent?']);
    await button(page, 'Close').click();
    await gone(page, '.banner');
  });

  test('a request and its response open as one, together or one after the other', async () => {
    const page = await open((await serve()).url);
    const { request, response } = example('faulty.json');
    await give(page, { 'request.json': request, 'response.json': response });
    await see(page, '.summary[data-outcome=failed]');
    await give(page, { 'sent.json': request }, 'exchanges');
    await see(page, '.notices', 'Open its response too');
    await give(page, { 'received.json': response }, 'exchanges');
    await answered(page, 2);
    expect(await page.locator('.notices .banner, .files li').count()).toBe(0);
  });

  test('with no key, a miss is called a miss, and nothing gets a tick', async () => {
    const page = await open((await serve([LEASE])).url);
    await send(page, 'Are giraffes welcome?');
    await see(page, '.answer', 'Search found no passage');
    await send(page, 'What is the rent?');
    await answered(page, 2);
    await extract(page, 'rent, giraffes');
    await see(page, '.grid td', /search found no passage/i);
    expect(await page.locator('.sign', { hasText: '✓' }).count()).toBe(0);
    await page.locator('.notice').getByRole('button', { name: 'Close' }).click();
    await gone(page, '.notice .banner');
  });

  test('removing a document draws a divider, and the focus stays in the list', async () => {
    const page = await open((await serve([LEASE, 'examples/contract-zh.txt'])).url);
    await send(page, 'What is the rent?');
    await see(page, 'textarea[placeholder*=follow-up]');
    await pressOn(page, button(page, 'Remove contract-zh.txt'));
    await see(page, 'article + .divider', 'contract-zh.txt was removed');
    await see(page, '[aria-label="Remove lease.txt"]:focus');
    await see(page, 'textarea[placeholder*=documents]');
    await page.keyboard.press('Enter');
    await see(page, '[name=documents]:focus');
    expect(await page.locator('.divider').count()).toBe(1);
  });

  test('the focus comes back after Esc, from a marker, a problem and a cell', async () => {
    const page = await open((await serve([LEASE])).url);
    await give(page, { 'faulty.json': example('faulty.json') });
    await pressOn(page, page.locator('.answer .marker').first());
    await page.keyboard.press('Escape');
    await see(page, '.marker:focus');
    for (const key of ['n', 'n', 'Escape']) await page.keyboard.press(key);
    await see(page, '.answer button:focus');
    await extract(page, 'rent');
    await pressOn(page, page.locator('.grid td [data-opens]'));
    await see(page, 'mark.cited', '1,850');
    await page.keyboard.press('Escape');
    await see(page, '.grid td [data-opens]:focus');
  });

  test('in Chinese, no English is left but names and what the API said', async () => {
    const faults = [{ type: 401, first: 1 }];
    const { url } = await serve(['examples/contract-zh.txt', '--language', 'zh'], { faults });
    const page = await open(url, { locale: 'en-GB', allow: /status of 400/ });
    const english = async () =>
      (await page.locator('.page').ariaSnapshot())
        .replace(/^\s*- '?[/\w]+|\[\w+(?:=\w+)?\]|The simulator injected a 401|api\/\S+/gm, '')
        .match(/\b[a-z]{2,} [a-z]{2,}\b.*/gi);
    await give(page, {
      '扫描.pdf': SCAN,
      '部分.pdf': makePdf([['本合同的租金为每月九百元，于每月第一日支付。'], []]),
      '空.txt': '',
      '乱码.txt': Buffer.from([0xba, 0xcf, 0xcd, 0xac]),
      '损坏.docx': 'PK',
      '图.png': Buffer.from([0x89, 0x50, 0x4e, 0x47, 0]),
      '请求.json': example('contract-zh.json').request,
    });
    await give(page, { '其他.json': { a: 1 } }, 'exchanges');
    await send(page, '合同总价是多少？');
    await see(page, 'article .banner', '401');
    await send(page, '长颈鹿吃什么？');
    await see(page, '.answer', '检索未找到');
    await extract(page, '合同总价，长颈鹿');
    await see(page, '.grid tbody tr + tr');
    await page.locator('.files button').last().click();
    await see(page, '.divider');
    await send(page, '总价，总价');
    await see(page, '.notices', '总价');
    expect(await page.locator('.notices .banner').count()).toBe(8);
    expect(await english()).toBe(null);

    await button(page, 'English').click();
    await page.reload();
    await see(page, '.divider', 'was removed');
    await see(page, '.notices', 'If it is a scan');
  });

  test.each([
    ['en-GB', 1280, 'light', 'passage search, not Claude'],
    ['zh-CN', 390, 'dark', '并非 Claude'],
  ])('in %s at %i pixels, %s, there is no axe violation', async (locale, width, colorScheme, banner) => {
    const page = await open((await serve(['examples/contract-zh.txt'])).url, { locale, width, colorScheme });
    await see(page, '.notice', banner);
    expect(await axeViolations(page)).toEqual([]);
    await send(page, '合同总价是多少？');
    await answered(page);
    await give(page, { 'faulty.json': example('faulty.json'), 'scan.pdf': SCAN });
    await page.locator('article:nth-child(2) .flag[data-tone=error]').first().click();
    await see(page, 'mark.cited');
    expect(await axeViolations(page)).toEqual([]);
    expect(await scrollsSideways(page)).toBe(false);
  });
});
