import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { createServer, request } from 'node:http';
import { expect, onTestFinished, test } from 'vitest';
import { inEnglish } from '../src/model/messages/phrase.ts';
import { eventsOf } from '../src/simulator/api/events.ts';
import { citetrail, folder } from './cli.ts';
import { makePdf } from './pdfs.ts';
import { example, holding, KEY, serve } from './workbenches.ts';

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
    await statusOf(`${url}api/files`, { method: 'POST', headers: { 'content-length': 200 * 2 ** 20 } }),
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
      ['POST', 'api/answers'],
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

/** An endpoint that is not the simulator, for what the simulator never does. */
async function endpoint(listener) {
  const server = createServer(listener).listen(0, '127.0.0.1');
  onTestFinished(() => void server.close().closeAllConnections());
  await once(server, 'listening');
  return { server, url: `http://127.0.0.1:${Object(server.address()).port}` };
}

const post = (url, path, text = '') =>
  fetch(`${url}api/${path}`, { method: 'POST', body: JSON.stringify({ text }) });
const noticesIn = ({ notices }) => notices.map(({ text }) => inEnglish(text));
const reportsIn = ({ entries }) => entries.map(({ parts }) => parts[0].report);

test('a follow-up sends each document once, and a removed one is sent no more', async () => {
  const { act, ask, give, simulator } = await serve(['examples/lease.txt'], {});
  const sent = () => JSON.stringify(simulator.requests.at(-1).body);
  await ask('What is the rent?');
  const { documents } = await give({ 'pets.txt': 'Cats are allowed.' });
  await ask('Are cats allowed?');
  expect(sent().match(/"type":"document"|What is the rent/g)).toHaveLength(3);
  await act('DELETE', `documents/${documents[0].id}`);
  expect(await ask('Are cats allowed?')).toMatchObject({ state: 'done' });
  expect(sent()).not.toContain('1,850');
});

test('an answer whose document is removed while it is written stays out of the next conversation', async () => {
  const { script, release } = holding((request) => request.includes('1,850'));
  const { url, act, ask, give, simulator } = await serve(['examples/lease.txt'], { script });
  const { documents } = await give({ 'pets.txt': 'Cats are allowed.' });
  await post(url, 'answers', 'What is the rent?');
  await expect.poll(() => simulator.requests.length).toBe(1);
  await fetch(`${url}api/documents/${documents[0].id}`, { method: 'DELETE' });
  release();
  const { entries } = await act('GET', 'session');
  expect(entries).toMatchObject([{ state: 'done' }, { type: 'divider' }]);
  await ask('Are cats allowed?');
  expect(JSON.stringify(simulator.requests.at(-1).body)).not.toContain('1,850');
});

test('it searches a folder and what is dropped beside it, and forgets a folder that is removed', async () => {
  const root = folder({
    'kb/rent.txt': 'The rent is $900.',
    'kb/押金.md': '押金为900元。',
    'kb/old.doc': 'x',
  });
  const { url, act, ask, give, simulator } = await serve(
    [`${root}/kb`, '--search', '--index', `${root}/index`],
    {},
  );
  const { documents } = await give({ 'pets.txt': 'Cats are welcome.' });
  expect(documents.flatMap(({ name, notes }) => [name, ...notes].map(inEnglish))).toEqual([
    'kb (2 files, searched)',
    expect.stringContaining('old.doc'),
    'pets.txt',
  ]);
  const { id, parts } = await ask('What is the rent?');
  expect(parts[0].report).toMatchObject({ outcome: 'passed', citations: [{ passage: { place: 'line 1' } }] });
  expect(await (await fetch(`${url}api/cases/${id}`)).text()).toMatch(/title: rent\.txt.*blocks:.*900/s);
  await act('DELETE', 'documents/index');
  expect(JSON.stringify(await ask('Are cats welcome?'))).toContain('pets.txt#1');
  expect(JSON.stringify(simulator.requests.at(-1).body)).not.toContain('$900');
});

test('when the documents outgrow one request, a divider comes before the question that searches them', async () => {
  const { act, ask, give } = await serve(['examples/lease.txt', '--model', 'claude-haiku-4-5']);
  await ask('What is the rent?');
  await give({ 'long.txt': 'The garden has many tall trees in it.\n'.repeat(25_000) });
  await ask('What is the deposit?');
  expect((await act('GET', 'session')).entries).toMatchObject([
    { state: 'done' },
    { reason: { key: 'workbench.divider.searched' } },
    { state: 'done', title: 'What is the deposit?' },
  ]);
});

test.each(['answers', 'grids'])('stopping %s closes the call, and only one runs at a time', async (path) => {
  const api = await endpoint(() => {});
  const { url, act } = await serve(['examples/lease.txt'], api.url);
  const [[, response]] = await Promise.all([once(api.server, 'request'), post(url, path, 'rent')]);
  expect(await (await post(url, path, 'deposit')).json()).toEqual({
    message: expect.stringContaining('still running'),
  });
  const [session] = await Promise.all([act('POST', 'stop'), once(response, 'close')]);
  expect(session.entries).toMatchObject([{ title: 'rent', state: 'stopped' }]);
});

test('a key that a gateway quotes reaches no page', async () => {
  const api = await endpoint((_, response) =>
    response
      .writeHead(400, { 'content-type': 'application/json' })
      .end(JSON.stringify({ error: { message: `Bad key ${KEY}` } })),
  );
  const { url, act, ask } = await serve(['examples/lease.txt'], api.url);
  expect(inEnglish((await ask('What is the rent?')).failure)).toContain('Bad key');
  await act('POST', 'grids', '{"text": "rent"}');
  for (const path of ['', 'api/session', 'api/report'])
    expect(await (await fetch(url + path)).text()).not.toContain(KEY);
});

test('the advice after an error names only flags that serve has', async () => {
  const statuses = [400, 401, 402, 403, 404, 413, 422];
  const faults = statuses.map((type) => ({ type, first: 1 }));
  const { ask, give } = await serve(['examples/lease.txt'], { faults });
  const said = [];
  for (const _ of statuses) said.push(inEnglish((await ask('What is the rent?')).failure));
  const files = {
    'scan.pdf': makePdf([[]]),
    'gbk.txt': Buffer.from([0xba, 0xcf, 0xcd, 0xac]),
    'a.doc': '\0',
    'b.pdf': 'x',
  };
  said.push(...noticesIn(await give(files)));
  const calls = {
    'report.json': { findings: [], citations: [] },
    'a.txt': 'Hello.',
    'b.json': { request: {} },
  };
  said.push(...noticesIn(await give(calls, true)).slice(4));
  expect(said).toHaveLength(14);
  const { stdout: help } = await citetrail(['serve', '--help']);
  const flags = said.join().match(/--[a-z-]+/g);
  expect(flags.filter((flag) => !help.includes(`${flag} `))).toEqual([]);
  expect(said.filter((each) => /`|citetrail [a-z]/.test(each))).toEqual([]);
});

test.each([
  ['lease.pdf', 'What is the rent?'],
  ['contract-zh.txt', '合同总价是多少？'],
  ['lease.txt', 'Are giraffes welcome?'],
  ['contract-zh.txt', '长颈鹿吃什么？'],
])('the gate case for %s, "%s", passes the gate', async (name, question) => {
  const { url, ask } = await serve([`examples/${name}`]);
  const suite = await (await fetch(`${url}api/cases/${(await ask(question)).id}`)).text();
  expect(suite).toMatch(/giraffes|长颈鹿/.test(question) ? /kind: unanswerable/ : /quote: .*(1,850|壹佰万)/);
  const cwd = folder({ 'case.yaml': suite, [name]: readFileSync(`examples/${name}`) });
  expect(await citetrail(['gate', 'case.yaml', '--offline', '--live'], { cwd })).toMatchObject({ code: 0 });
});

test('saved calls are told from documents by their content, and halves are put together', async () => {
  const { act, give } = await serve();
  const [lease, faulty] = [example('lease.json'), example('faulty.json')];
  const stream = eventsOf(lease.response).map(
    (event) => `event: ${event.type}\ndata: ${JSON.stringify(event)}\n\n`,
  );
  const [document, ...rest] = lease.request.messages[0].content;
  const byId = { ...document, source: { type: 'file', file_id: 'file_1' } };
  const cases = [
    [{ '合同 "一".json': `\ufeff${JSON.stringify(lease, null, 2).replaceAll('\n', '\r\n')}` }, [true]],
    [{ 'out.txt': stream.join(''), 'in.json': lease.request }, [true]],
    [
      {
        'request-1.json': lease.request,
        'request-2.json': faulty.request,
        'response-2.json': faulty.response,
        'response-1.json': lease.response,
      },
      [true, false],
    ],
    [
      {
        'results.jsonl': { custom_id: 'a', result: { type: 'succeeded', message: faulty.response } },
        'batch.json': { requests: [{ custom_id: 'a', params: faulty.request }] },
      },
      [false],
    ],
    [
      {
        'document-0.txt': document.source.data,
        'request.json': { ...lease.request, messages: [{ role: 'user', content: [byId, ...rest] }] },
        'response.json': lease.response,
      },
      [true],
    ],
  ];
  for (const [files, oks] of cases) {
    const session = await give(files);
    expect([noticesIn(session), session.documents, reportsIn(session).map(({ ok }) => ok)]).toEqual([
      [],
      [],
      oks,
    ]);
    await act('DELETE', 'session');
  }

  const others = {
    'api.json': { paths: { response: { type: 'object' } } },
    'chat.json': { title: 'A chat', messages: [{ role: 'user', content: 'Hello' }] },
    'notes.txt': 'data: the rent is 900.',
    '合同 "一".txt': '租金为 900 元。',
    'document-0.txt': 'Cats are allowed.',
  };
  expect((await give(others)).documents.map(({ name }) => name)).toEqual(Object.keys(others));
  expect(noticesIn(await give({ 'b.json': { a: 1 } }, true))).toEqual([expect.stringMatching(/^b\.json: /)]);
});

test('a log with a broken line opens the others and says which, and a cut-off exchange is no document', async () => {
  const { give } = await serve();
  const line = JSON.stringify(example('lease.json'));
  const session = await give({
    'log.jsonl': `${line}\n{"request"\n${line}\n`,
    'cut.json': line.slice(0, -20),
  });
  expect([session.entries.length, session.documents]).toEqual([2, []]);
  expect(noticesIn(session)).toEqual([
    expect.stringMatching(/^log\.jsonl:2: /),
    expect.stringMatching(/^cut\.json: /),
  ]);
});

test('--language zh is followed by the terminal', async () => {
  const { stdout, stderr } = await (await serve(['--language', 'zh'])).stop();
  expect(stdout).toMatch(/^工作台地址：http\S+\n$/);
  expect(stderr).not.toMatch(/[a-z]+ [a-z]+/);
});
