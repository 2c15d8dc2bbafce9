import { once } from 'node:events';
import { request } from 'node:http';
import { Worker } from 'node:worker_threads';
import { Ajv2020 } from 'ajv/dist/2020.js';
import { expect, onTestFinished, test, vi } from 'vitest';
import openApi from '../../schema/openapi.json' with { type: 'json' };
import { langSmithRun } from '../../test/client-shapes.ts';
import { LEASE } from '../../test/exchanges.ts';
import { faulty, sound } from '../../test/traffic.ts';
import { verify } from '../verify/verify.ts';
import { createAnswerer } from './operations.ts';
import { assertSafeAddress, startService } from './server.ts';
import { answerInThread } from './thread.ts';

const ajv = new Ajv2020({ strict: false }).addSchema(openApi, 'api');

async function serve(options = {}) {
  const service = await startService({ answer: createAnswerer({}), port: 0, ...options });
  onTestFinished(service.close);
  /** A request whose body the test writes. Every answer is held to the OpenAPI document. */
  const open = (path, headers = {}, method = 'POST') => {
    const sent = request(service.url + path, { method, headers, agent: false });
    const reply = once(sent, 'response').then(async ([response]) => {
      const body = JSON.parse(Buffer.concat(await response.toArray()));
      const documented = openApi.paths[path]?.[method.toLowerCase()]?.responses[response.statusCode];
      const name = documented?.content['application/json'].schema.$ref ?? '#/components/schemas/Failure';
      expect(ajv.validate(`api${name}`, body), ajv.errorsText()).toBe(true);
      return { status: response.statusCode, headers: response.headers, body };
    });
    return { sent, reply };
  };
  const post = (path, body, headers = {}, method = 'POST') => {
    const { sent, reply } = open(path, headers, method);
    sent.end(typeof body === 'string' ? body : JSON.stringify(body));
    return reply;
  };
  return { ...service, open, post };
}

/** An answerer that waits to be let go. */
function held() {
  let release = null;
  const released = new Promise((resolve) => {
    release = resolve;
  });
  const answer = vi.fn(async (...question) => released.then(() => createAnswerer({})(...question)));
  return { answer, release };
}

test('verifies, lints and renders as the library does', async () => {
  const { post, url } = await serve();
  const { status, body: report } = await post('/v1/verify', { ...faulty, trace_id: 't' });
  expect([status, report]).toEqual([200, { ...(await verify(faulty)), ids: { trace_id: 't' } }]);
  expect((await post('/v1/verify', langSmithRun)).body.outcome).toBe('passed');
  expect((await post('/v1/lint', { ...sound.request, temperature: 0 })).body.ok).toBe(false);
  expect((await post('/v1/lint', sound)).body).toEqual({ ok: true, findings: [] });
  expect((await post('/v1/render', report)).body.content).toContain('<div class="citetrail"');
  expect((await post('/v1/render', { report, format: 'page' })).body.content).toMatch(/^<!doctype html>/);
  expect(await (await fetch(`${url}/openapi.json`)).json()).toEqual(openApi);
});

test('a request’s options go over the operator’s, and last for that request', async () => {
  const { post } = await serve({ answer: createAnswerer({ rules: { 'quote-moved': 'note' } }) });
  const okWith = async (call, options) => (await post('/v1/verify', { ...call, options })).body.ok;
  expect(await okWith(faulty, { rules: { 'quote-moved': 'error' } })).toBe(false);
  expect(await okWith(faulty, {})).toBe(true);
  expect(await okWith(sound, { sources: { 0: { base64: btoa(LEASE.replace('900', '950')) } } })).toBe(false);
});

test.each([
  ['/v1/verify', '{', 400, 'not valid JSON'],
  ['/v1/verify', '', 400, 'empty'],
  ['/v1/verify', '['.repeat(999), 400, 'nested deeper'],
  ['/v1/verify', sound.request, 400, 'without its response'],
  ['/v1/verify', { ...sound, options: { reader: '/some/folder' } }, 400, 'options.reader is not known'],
  ['/v1/verify', { ...sound, options: { rules: { nothing: 'note' } } }, 400, 'is not a rule'],
  ['/v1/verify', { ...sound, options: { sources: { 0: { base64: '*' } } } }, 400, 'base64'],
  ['/v1/lint', 'null', 400, '"messages"'],
  ['/v1/render', { report: { claims: 3 } }, 400, 'body.report'],
  ['/v1/other', sound, 404, 'no such path'],
  ['/health', sound, 405, 'method'],
])('%s refuses bad input %#', async (path, body, status, words) => {
  const reply = await (await serve()).post(path, body);
  expect([reply.status, reply.body.error.message]).toEqual([status, expect.stringContaining(words)]);
});

test('with no token it listens only on loopback, and answers no web page', async () => {
  for (const host of ['0.0.0.0', '::', '', '127.0.0.1.example.com'])
    expect(() => assertSafeAddress({ host })).toThrow('needs a token');
  const { post } = await serve();
  for (const headers of [{ origin: 'https://example.com' }, { host: 'example.com' }])
    expect((await post('/v1/verify', sound, headers)).status).toBe(403);
});

test('a token guards all but the health check', async () => {
  const { post } = await serve({ token: 'right' });
  const headers = [
    {},
    { authorization: 'Bearer wrong' },
    { authorization: 'Bearer right', host: 'example.com' },
  ];
  const replies = await Promise.all(headers.map((each) => post('/v1/verify', sound, each)));
  expect(replies.map(({ status }) => status)).toEqual([401, 401, 200]);
  expect((await post('/health', '', {}, 'GET')).status).toBe(200);
});

test.each([{ 'content-length': 9999 }, {}])(
  'refuses a large body before its end, given %o',
  async (headers) => {
    const { open } = await serve({ limits: { bodyBytes: 1000 } });
    const { sent, reply } = open('/v1/verify', headers);
    sent.write('x'.repeat(1001));
    expect((await reply).status).toBe(413);
    sent.destroy();
  },
);

test.each([{ queue: 2 }, { bodyBytes: 1000, queueBytes: JSON.stringify(sound).length * 2 }])(
  'refuses at once when the queue is full by %o, and recovers',
  async (limits) => {
    const { answer, release } = held();
    const { post } = await serve({ answer, limits });
    const waiting = [post('/v1/verify', sound), post('/v1/verify', sound)];
    await vi.waitFor(() => expect(answer).toHaveBeenCalledTimes(2));
    expect(await post('/v1/verify', sound)).toMatchObject({ status: 429, headers: { 'retry-after': '1' } });
    release();
    const replies = [...(await Promise.all(waiting)), await post('/v1/verify', sound)];
    expect(replies.map(({ status }) => status)).toEqual([200, 200, 200]);
  },
);

test('a client that falls silent gives up its place', async () => {
  const { open, post } = await serve({ limits: { queue: 1, silenceMs: 200 } });
  const { sent, reply } = open('/v1/verify');
  sent.write('{');
  await expect(reply).rejects.toThrow('socket hang up');
  expect((await post('/v1/verify', sound)).status).toBe(200);
});

test('a thread that dies fails its requests, and is replaced', async () => {
  const script = `const { parentPort } = require('node:worker_threads');
    parentPort.on('message', ({ id, body }) => body.length ? process.exit() : parentPort.postMessage({ id, reply: { status: 200 } }));`;
  const { answer, close } = answerInThread(() => new Worker(script, { eval: true }));
  onTestFinished(close);
  expect((await answer('verify', Buffer.from('die'))).status).toBe(503);
  expect((await answer('verify', Buffer.alloc(0))).status).toBe(200);
});
