import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { request } from 'node:http';
import { pathToFileURL } from 'node:url';
import { describe, expect, onTestFinished, test } from 'vitest';
import { startSimulator } from '../src/testing.ts';
import { citetrail, folder } from './cli.ts';
import { axeViolations, chromium, isRevealed, pageOpener, scrollsSideways } from './pages.ts';

const KEY = 'dummy-key-for-the-workbench';

/** Runs `citetrail serve`: against a simulator with these options, or else with no key. */
async function serve(files = [], simulated = undefined) {
  const simulator = simulated && (await startSimulator(simulated));
  const env = simulator
    ? { ANTHROPIC_API_KEY: KEY, ANTHROPIC_BASE_URL: simulator.url }
    : { ANTHROPIC_API_KEY: '' };
  const { child } = citetrail(['serve', '--port', '0', ...files], { env });
  onTestFinished(async () => {
    child.kill();
    await simulator?.close();
  });
  const [line] = await once(child.stdout, 'data');
  const url = /http\S+/.exec(`${line}`)[0];
  const post = (path, body) =>
    fetch(url + path, { method: 'POST', body: typeof body === 'string' ? body : JSON.stringify(body) });
  return { url, post, simulator, ask: async (question) => (await post('api/ask', { question })).text() };
}

/** `fetch` would not send these headers or paths as they are. */
async function statusOf(url, options) {
  const sent = request(url, options).on('error', () => {});
  sent.end();
  const [response] = await once(sent, 'response');
  sent.destroy();
  return response.statusCode;
}

test('it answers only its own page, serves no file, and limits uploads', async () => {
  const { url } = await serve(['examples/lease.txt']);
  const session = `${url}api/session`;
  expect(url).toMatch(/^http:\/\/127\.0\.0\.1:/);
  expect(await statusOf(session, { headers: { origin: new URL(url).origin } })).toBe(200);
  for (const headers of [
    { host: 'other.example' },
    { host: 'localhost.other.example' },
    { origin: 'http://other.example' },
    { origin: 'http://127.0.0.1' },
    { origin: 'null' },
    { 'sec-fetch-site': 'cross-site' },
  ]) {
    expect(await statusOf(session, { headers })).toBe(403);
  }
  for (const path of ['/package.json', '/examples/lease.txt', '/api/cases/../package.json'])
    expect(await statusOf(url, { path: new URL(url).pathname + path.slice(1) })).toBe(404);
  expect(
    await statusOf(`${url}api/documents`, { method: 'POST', headers: { 'content-length': 200 * 2 ** 20 } }),
  ).toBe(413);
});

test('nothing is answered without the secret in its address', async () => {
  const [{ url, simulator }, other] = [await serve(['examples/lease.txt'], {}), await serve()];
  const { origin, pathname } = new URL(url);
  expect(pathname).toMatch(/^\/[\da-f]{48}\/$/);
  for (const base of ['/', `${pathname.slice(0, -2)}/`, new URL(other.url).pathname]) {
    for (const [method, path] of [
      ['GET', ''],
      ['GET', 'api/session'],
      ['GET', 'api/report'],
      ['POST', 'api/ask'],
    ]) {
      const response = await fetch(origin + base + path, { method });
      expect([response.status, (await response.text()).includes(pathname)]).toEqual([403, false]);
    }
  }
  expect(simulator.requests).toEqual([]);
  expect((await fetch(url.slice(0, -1))).url).toBe(url);
});

test('a port in use, or a missing file, is a clear error', async () => {
  const { url } = await serve();
  expect(await citetrail(['serve', '--port', new URL(url).port])).toMatchObject({
    code: 2,
    stderr: expect.stringContaining('It is in use'),
  });
  expect(await citetrail(['serve', 'nowhere.pdf'])).toMatchObject({
    code: 2,
    stderr: expect.stringContaining('no such file'),
  });
});

test('a follow-up sends each document once, a removed one is sent no more, and the key reaches no page', async () => {
  const { url, post, ask, simulator } = await serve(['examples/lease.txt'], { apiKey: KEY });
  const sent = () => JSON.stringify(simulator.requests.at(-1).body);
  const bodies = [await ask('What is the rent?')];
  const [lease] = await (await post('api/documents?name=pets.txt', 'Cats are allowed.')).json();
  bodies.push(await ask('Are cats allowed?'));
  expect(sent().match(/"type":"document"|What is the rent/g)).toHaveLength(3);
  await fetch(`${url}api/documents/${lease.id}`, { method: 'DELETE' });
  bodies.push(await ask('Are cats allowed?'));
  expect(sent()).not.toContain('1,850');
  for (const body of bodies) expect(body).toContain('"type":"done"');
  for (const path of ['', 'api/session', 'api/report']) bodies.push(await (await fetch(url + path)).text());
  expect(bodies.join()).not.toContain(KEY);
});

test.each([
  ['lease.pdf', 'What is the rent?'],
  ['contract-zh.txt', '合同总价是多少？'],
  ['lease.txt', 'Are giraffes welcome?'],
])('the gate case for %s, "%s", passes the gate', async (name, question) => {
  const { url, post } = await serve([`examples/${name}`]);
  await (await post('api/ask', { id: 'one', question })).text();
  const suite = await (await fetch(`${url}api/cases/one`)).text();
  expect(suite).toMatch(/giraffes/.test(question) ? /kind: unanswerable/ : /quote: .*(1,850|壹佰万)/);
  const cwd = folder({ 'case.yaml': suite, [name]: readFileSync(`examples/${name}`) });
  expect(await citetrail(['gate', 'case.yaml', '--offline', '--live'], { cwd })).toMatchObject({ code: 0 });
});

test('a saved exchange opens with a BOM and CRLF, and another file is refused by name', async () => {
  const { post } = await serve();
  const saved = `\ufeff${readFileSync('examples/lease.json', 'utf8').replaceAll('\n', '\r\n')}`;
  expect(await (await post('api/exchanges?name=a.json', saved)).json()).toMatchObject([
    { reports: [{ ok: true }] },
  ]);
  expect(await (await post('api/exchanges?name=b.json', '{"a": 1}')).json()).toEqual({
    message: expect.stringMatching(/^b\.json: /),
  });
});

describe.skipIf(!chromium)('in a browser', () => {
  const open = pageOpener();
  const upload = (page, files, name = 'documents') =>
    page.locator(`input[name=${name}]`).setInputFiles(files);
  const send = async (page, text) => {
    await page.getByRole('textbox').fill(text);
    await page.keyboard.press('Enter');
  };
  const download = async (page, name) => {
    const [file] = await Promise.all([
      page.waitForEvent('download'),
      page.getByRole('link', { name }).click(),
    ]);
    return readFileSync(await file.path(), 'utf8');
  };

  test('upload, a streamed answer, a click to the PDF page, the report, and a reload', async () => {
    const script = [
      [
        'Here it is. ',
        { text: 'The tenant may not sublet the flat.', quote: 'The tenant may not sublet the flat.' },
      ],
    ];
    const page = await open((await serve([], { script, delay: 60 })).url);
    await upload(page, 'examples/lease.pdf');
    await send(page, 'May I sublet?');
    await page.locator('.answer[aria-busy]', { hasText: 'Here' }).waitFor();
    await page.locator('.summary[data-outcome]').first().waitFor();
    await page.locator('.answer .marker').click();
    expect(await isRevealed(page.locator('rect.cited'))).toBe(true);
    expect(await page.getByText('passage search').count()).toBe(0);
    expect(await download(page, 'Download the report')).toContain('May I sublet?');
    await page.reload();
    expect(await page.locator('article h2').textContent()).toBe('May I sublet?');
    expect(await page.locator('.files').textContent()).toContain('lease.pdf');
  });

  test('extracted fields make a grid whose cells open their source, here and in the report', async () => {
    const page = await open((await serve(['examples/contract-zh.txt', 'examples/lease.txt'])).url);
    await send(page, 'What is the deposit?');
    await page.getByRole('link', { name: 'gate case' }).waitFor();
    await page.getByRole('button', { name: 'Fields' }).click();
    await send(page, 'rent，合同总价');
    const cell = page.locator('.grid td a', { hasText: '1,850' });
    await cell.click();
    expect(await page.locator('mark.cited').textContent()).toContain('$1,850');
    expect(await axeViolations(page)).toEqual([]);

    const file = `${folder({ 'report.html': await download(page, 'Download the report') })}/report.html`;
    const report = await open(pathToFileURL(file).href);
    await report.locator('.grid td a', { hasText: '1,850' }).click();
    expect(await report.locator('mark.cited').textContent()).toContain('$1,850');
  });

  test('a bad file or a refused call says why, and loses nothing', async () => {
    const page = await open((await serve([], { faults: [401] })).url, { allow: /status of 400/ });
    const name = '<img src=x>.txt';
    await upload(page, [
      { name: 'empty.txt', mimeType: 'text/plain', buffer: Buffer.from('') },
      { name, mimeType: 'text/plain', buffer: Buffer.from('Rent is 900.') },
    ]);
    expect(await page.locator('.files cite').textContent()).toBe(name);
    expect(await page.locator('form .banner').textContent()).toContain('empty.txt');
    await send(page, 'What is the rent?');
    expect(await page.locator('article .banner').textContent()).toContain('ANTHROPIC_API_KEY');
    await expect.poll(() => page.getByRole('textbox').inputValue()).toBe('What is the rent?');
  });

  test.each([
    ['en-GB', 1280, 'light', 'passage search, not Claude'],
    ['zh-CN', 390, 'dark', '并非 Claude'],
  ])(
    'with no key, in %s at %i pixels, %s: a banner, a saved exchange and no axe violation',
    async (locale, width, colorScheme, banner) => {
      const page = await open((await serve(['examples/contract-zh.txt'])).url, {
        locale,
        width,
        colorScheme,
      });
      expect(await page.locator('.notice').textContent()).toContain(banner);
      expect(await axeViolations(page)).toEqual([]);
      await send(page, '合同总价是多少？');
      expect(await page.locator('article .banner').textContent()).toContain(banner);
      await upload(page, 'examples/faulty.json', 'exchanges');
      await page.locator('article:nth-child(2) .flag[data-tone=error]').click();
      expect(await page.locator('mark.cited').textContent()).toContain('thirty (30) days');
      expect(await axeViolations(page)).toEqual([]);
      expect(await scrollsSideways(page)).toBe(false);
    },
  );
});
