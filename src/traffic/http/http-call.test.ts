import { brotliCompressSync, deflateSync, gzipSync } from 'node:zlib';
import { EventStreamCodec } from '@smithy/core/event-streams';
import { dump as stringify } from 'js-yaml';
import { expect, test } from 'vitest';
import { eventsOf, rulesOf, sse } from '../../../test/exchanges.ts';
import { faulty, jsonl, read, sound } from '../../../test/traffic.ts';

const url = 'https://api.example.com/v1/messages?key=SECRET';
const headers = { 'x-api-key': ['SECRET'] };
const body = JSON.stringify(sound.request);
const base64 = (data) => Buffer.from(data).toString('base64');

const harEntry = (content, request = {}, response = {}) => ({
  request: {
    method: 'POST',
    url,
    headers: [{ name: 'x-api-key', value: 'SECRET' }],
    postData: { text: body },
    ...request,
  },
  response: { status: 200, content, ...response },
});
const har = (...entries) => JSON.stringify({ log: { entries } }, null, 1);

const vcrpy = (bytes, encoding) => `interactions:
- request:
    body: ${JSON.stringify(body)}
    headers: ${JSON.stringify(headers)}
    method: POST
    uri: ${url}
  response:
    body:
      string: !!binary |
        ${base64(bytes)}
    headers: {Content-Encoding: [${encoding}]}
    status: {code: 200}
`;

const ruby = (body_) => ({
  http_interactions: [
    {
      request: { method: 'post', uri: url, headers, body: { string: body } },
      response: { status: { code: 200 }, body: body_ },
    },
  ],
});

const RECORDERS = {
  HAR: (text) => har(harEntry({ text })),
  'HAR in base64': (text) => har(harEntry({ text: base64(text), encoding: 'base64' })),
  'HAR of a gateway': (text) => har(harEntry({ text }, { url: 'https://example.com/llm' })),
  'vcrpy with gzip': (text) => vcrpy(gzipSync(text), 'gzip'),
  'vcrpy with deflate': (text) => vcrpy(deflateSync(text), 'deflate'),
  'vcrpy with brotli': (text) => vcrpy(brotliCompressSync(text), 'br'),
  'vcrpy that unpacked the body': (text) => vcrpy(text, 'br'),
  'a gzipped cassette': (text) => gzipSync(vcrpy(text, 'identity')),
  'Ruby VCR': (string) => stringify(ruby({ string })),
  'Ruby VCR with !binary': (text) =>
    stringify(ruby({ string: 'X1' })).replace('X1', `!binary ${base64(gzipSync(text))}`),
  'Ruby VCR with a symbol and tags': (string) =>
    stringify({ ...ruby({ string }), by: 'X1' })
      .replace('post', ':post')
      .replace('headers:', 'headers: !ruby/hash:Headers')
      .replace('X1', '!!python/tuple [!!python/unicode a]'),
  'a log of bodies as text': (text) => ({ request: { body }, response: { status: 200, body: text } }),
  'Ruby VCR in JSON': (text) => ruby({ base64_string: base64(text) }),
  'go-vcr': (text) =>
    `---\n${stringify({ version: 2, interactions: [{ request: { url, method: 'POST', headers, body }, response: { code: 200, body: text } }] })}`,
  httpmock: (text) =>
    stringify({ when: { path: '/v1/messages', method: 'POST', body } }) +
    stringify({ response: { status: 200, body: text } }).replace('response', 'then'),
  'a log of HTTP calls': (text) =>
    jsonl([{ request: { url, headers, body: sound.request }, response: { status: 200, body: text } }]),
};

test.each(Object.entries(RECORDERS))('%s', async (_name, record) => {
  const { positions, errors, reports } = await read({
    whole: record(JSON.stringify(sound.response)),
    streamed: record(sse(eventsOf(sound.response))),
    damaged: record(JSON.stringify(faulty.response)),
  });
  expect([positions, errors]).toEqual([['exact', 'exact', 'moved'], []]);
  expect(JSON.stringify(reports)).not.toContain('SECRET');
});

test('other requests are skipped, and a model call with no body is not', async () => {
  const entries = [
    harEntry({ text: '<html>' }, { method: 'GET', url: 'https://example.com/', postData: undefined }),
    harEntry({ text: '{"input_tokens":9}' }, { url: 'https://api.example.com/v1/messages/count_tokens' }),
    harEntry({ text: 'ok' }, { url: 'https://example.com/login', postData: { text: 'a=b' } }),
    harEntry({ size: 900 }),
  ];
  expect(await read({ a: har(...entries) })).toMatchObject({
    skipped: ['a#1', 'a#2', 'a#3'],
    errors: ['a#4: The response body was not recorded.'],
  });
});

test('no error quotes a header', async () => {
  const { reports, errors } = await read({
    page: har(harEntry({ text: 'Bad gateway for SECRET' }, {}, { status: 502 })),
    json: '{"headers":{"x-api-key":SECRET}}',
    yaml: 'interactions:\n- request:\n    headers: {x-api-key: "SECRET" SECRET\n',
  });
  expect([rulesOf(reports[0]), errors.length]).toEqual([['api-error'], 2]);
  expect(JSON.stringify([reports, errors])).not.toContain('SECR');
});

test('a key that the endpoint repeated is hidden', async () => {
  const text = JSON.stringify({
    type: 'error',
    error: { type: 'authentication_error', message: 'Bad SECRET-123' },
  });
  const headers = [{ name: 'Authorization', value: 'Bearer SECRET-123' }];
  const { reports } = await read({ a: har(harEntry({ text }, { headers }, { status: 401 })) });
  expect(reports[0].findings[0].message).toMatch(/Bad …$/);
});

test('an app’s own members beside a call are ignored', async () => {
  const line = { ...sound, origin: 'prod', sources: [{ url: 'a' }], findings: 3 };
  expect(await read({ a: line })).toMatchObject({ positions: ['exact'], errors: [] });
});

test('a cassette that holds itself is refused', async () => {
  expect((await read({ a: 'interactions: &a\n- request: *a\n' })).errors).toEqual([
    expect.stringContaining('aliases'),
  ]);
});

test('a batch that was made and fetched in one recording is joined', async () => {
  const batches = 'https://api.example.com/v1/messages/batches';
  const requests = [{ custom_id: 'a', params: sound.request }];
  const results = jsonl([{ custom_id: 'a', result: { type: 'succeeded', message: sound.response } }]);
  const content = har(
    harEntry({ text: '{"id":"b"}' }, { url: batches, postData: { text: JSON.stringify({ requests }) } }),
    harEntry({ text: results }, { method: 'GET', url: `${batches}/b/results` }),
  );
  expect(await read({ a: content })).toMatchObject({ positions: ['exact'], errors: [] });
});

test('AWS’s binary stream is decoded, and a cut one is incomplete', async () => {
  const codec = new EventStreamCodec(String, Buffer.from);
  const frame = (event) =>
    codec.encode({
      headers: { ':event-type': { type: 'string', value: 'chunk' } },
      body: Buffer.from(JSON.stringify({ bytes: base64(JSON.stringify(event)) })),
    });
  const stream = Buffer.concat(eventsOf(sound.response).map(frame));
  const record = (bytes) =>
    har(
      harEntry(
        { text: base64(bytes), encoding: 'base64' },
        { url: 'https://example.com/model/m/invoke-with-response-stream' },
      ),
    );
  const { reports, positions } = await read({ a: record(stream), b: record(stream.subarray(0, -9)) });
  expect([positions, reports.map((each) => rulesOf(each, 'error'))]).toEqual([
    ['exact', 'exact'],
    [[], ['stream-cut-off']],
  ]);
});

const overloaded = JSON.stringify({ type: 'error', error: { type: 'overloaded_error', message: 'Busy' } });
const failure = (status, request = {}) => harEntry(status ? { text: overloaded } : {}, request, { status });
const success = harEntry({ text: JSON.stringify(sound.response) });

test.each([529, 429, 500, 0])('a %i that was retried with success is no fault', async (status) => {
  const { reports, errors, skipped } = await read({ a: har(failure(status), failure(status), success) });
  expect([reports.map(({ ok }) => ok), errors, skipped]).toEqual([[true], [], ['a#1', 'a#2']]);
});

test('a retry is also seen across the documents of an httpmock file', async () => {
  const mock = (status, text) =>
    `when: ${JSON.stringify({ path: '/v1/messages', body })}\nthen: ${JSON.stringify({ status, body: text })}\n`;
  const file = [mock(529, overloaded), mock(200, JSON.stringify(sound.response))].join('---\n');
  expect(await read({ a: file })).toMatchObject({ names: ['a#2'], skipped: ['a#1'] });
});

test.each([
  ['came last', [success, failure(529)], [true, false]],
  [
    'was of another request',
    [failure(529, { postData: { text: body.replace('What', 'Why') } }), success],
    [false, true],
  ],
  ['is not one that clients retry', [failure(400), success], [false, true]],
])('a failure that %s still fails', async (_name, entries, expected) => {
  expect((await read({ a: har(...entries) })).reports.map(({ ok }) => ok)).toEqual(expected);
});
