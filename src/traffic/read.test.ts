import { symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { describe, expect, test } from 'vitest';
import { folder } from '../../test/cli.ts';
import { eventsOf, exchange, LEASE, quoting, rulesOf, says, sse, textDoc } from '../../test/exchanges.ts';
import { faulty, jsonl, read, sound, utf16 } from '../../test/traffic.ts';
import { readExchanges } from './read.ts';

const both = [sound, faulty];
const pretty = (value, indent = 2) => JSON.stringify(value, null, indent);
const all = async (exchanges) => {
  const list = [];
  for await (const each of exchanges) list.push(each);
  return list;
};

describe('a log, whatever its name', () => {
  test.each(
    Object.entries({
      'JSON Lines': jsonl(both),
      'CRLF, blank lines and no last newline': `\r\n${jsonl(both).replace('\n', '\r\n \r\n').trim()}`,
      'a BOM': `\ufeff${jsonl(both)}`,
      'two files with BOMs, joined': both.map((each) => `\ufeff${jsonl([each])}`).join(''),
      'UTF-16': utf16(jsonl(both).replaceAll('\n', '\r\n')),
      'big-endian UTF-16': utf16(jsonl(both)).swap16(),
      gzip: gzipSync(jsonl(both)),
      'gzipped UTF-16': gzipSync(utf16(jsonl(both))),
      'two gzip files, joined': Buffer.concat(both.map((each) => gzipSync(jsonl([each])))),
      'an array': JSON.stringify(both),
      'a pretty-printed array': pretty(both),
      'an array with no indentation': pretty(both).replace(/^ +/gm, ''),
      'jq’s output': both.map((each) => pretty(each)).join('\n'),
      'bodies kept as strings': jsonl(
        both.map((each) => ({ request: pretty(each.request), response: pretty(each.response) })),
      ),
      'streams kept as text': jsonl(
        both.map((each) => ({ ...each, response: sse(eventsOf(each.response)) })),
      ),
      'no envelope': jsonl(both.map((each) => ({ ...each, response: { content: each.response.content } }))),
    }),
  )('%s', async (_name, content) => {
    expect(await read({ calls: content })).toMatchObject({ positions: ['exact', 'moved'], errors: [] });
  });
});

describe('broken input', () => {
  const cut = JSON.stringify(sound).slice(0, 90);

  test.each([0, 1, 2])('a cut line at %i is named, and the rest is read', async (at) => {
    const { errors, positions } = await read({ 'a.jsonl': jsonl(both.toSpliced(at, 0, cut)) });
    expect(positions).toEqual(['exact', 'moved']);
    expect(errors).toEqual([expect.stringMatching(`^a.jsonl:${at + 1}: This is not valid JSON`)]);
  });

  test('a logger’s banner and an invalid byte each cost one line', async () => {
    const content = Buffer.concat([
      Buffer.from(jsonl(['[INFO] started', sound])),
      Buffer.from([0x7b, 0xff, 10]),
      Buffer.from(jsonl([sound])),
    ]);
    const { errors, names } = await read({ a: content });
    expect(names).toEqual(['a:2', 'a:4']);
    expect(errors).toEqual([expect.stringMatching(/^a:1: .*JSON/), 'a:3: This is not valid utf-8 text.']);
  });

  test.each([`[${JSON.stringify(sound)}`, `[${JSON.stringify(sound)},`, `[${JSON.stringify(sound)},${cut}`])(
    'an array that was cut off is an error (%#)',
    async (content) => {
      expect(await read({ a: content })).toMatchObject({
        names: ['a#1'],
        errors: [expect.stringMatching(/^a#2/)],
      });
    },
  );

  test('a cut-off gzip file gives what it holds, and an error', async () => {
    const { positions, errors } = await read({ a: gzipSync(jsonl(both)).subarray(0, -4) });
    expect(positions).toEqual(['exact', 'moved']);
    expect(errors).toEqual([expect.stringContaining('gzip data is damaged')]);
  });

  test.each([
    ['', 'The file is empty'],
    ['Dear Sir', 'not JSON, JSON Lines or a YAML cassette'],
    [{ prompt: 'a', completion: 'b' }, 'unknown shape: an object with "prompt", "completion"'],
    [
      { ...sound, response: { candidates: [] } },
      'The response has an unknown shape: an object with "candidates"',
    ],
    [
      { ...sound, response: 'Rent is 900.\n\nThat is all.\n' },
      'The response has an unknown shape: a bare string',
    ],
    [sound.request, 'a request without its response'],
    [sound.response, 'a response without its request'],
    [sse(eventsOf(sound.response)), 'stream without its request'],
    [{ ...sound, formatVersion: 2 }, 'format version 2'],
    [`{"request":${'['.repeat(100_000)}`, 'deeper than the limit of 200'],
    [Buffer.from(JSON.stringify(sound), 'utf16le'), 'UTF-16 without a BOM'],
  ])('is refused by name (%#)', async (content, message) => {
    expect(await read({ a: content })).toMatchObject({
      reports: [],
      errors: [expect.stringContaining(message)],
    });
  });

  test('is thrown when nothing else takes it', async () => {
    const root = folder({ a: jsonl([sound, cut]) });
    await expect(all(readExchanges(join(root, 'a')))).rejects.toMatchObject({ code: 'invalid-json' });
  });
});

describe('folders', () => {
  const events = eventsOf(sound.response);

  test('each form of response is paired with its request', async () => {
    const files = {
      'x/a/request.json': sound.request,
      'x/a/response.json': pretty(sound.response),
      'x/b/Request.JSON': utf16(pretty(sound.request)),
      'x/b/response.sse': utf16(sse(events).replaceAll('\n', '\r\n')),
      'x/c/request.json.gz': gzipSync(pretty(sound.request)),
      'x/c/response.jsonl': jsonl(events),
      'x/d/1.request.json': sound.request,
      'x/d/1.response.json': events,
      'x/d/2.request.json': sound.request,
      'x/d/2.response.json': sound.response,
    };
    const { names, reports, errors } = await read(files, ['x']);
    expect(names).toEqual(['x/a', 'x/b', 'x/c', 'x/d/1.response.json', 'x/d/2.response.json']);
    expect([errors, reports.filter(({ ok }) => !ok)]).toEqual([[], []]);
  });

  test('other files are passed over, and traffic is found under any name', async () => {
    const other = {
      'x/README.md': `# Calls\n\n${pretty(sound)}`,
      'x/ci.yml': 'jobs: [',
      'x/lease.pdf': Buffer.from([0x25, 0xe2, 0xe3]),
      'x/meta.json': { model: 'claude', kinds: {} },
      'x/report.json': (await read({ a: sound })).reports[0],
    };
    const files = { ...other, 'x/calls.2026-01-01': jsonl([sound]), 'x/.git/a.json': '{' };
    for (const options of [{}, { encoding: 'gb18030' }])
      expect(await read(files, ['x'], options)).toMatchObject({ names: ['x/calls.2026-01-01'], errors: [] });
    expect((await read(files, ['x'])).skipped).toEqual(Object.keys(other));
  });

  test.each([
    ['request.json', sound.request],
    ['request.json', {}],
    ['response.json', sound.response],
    ['response.sse', sse(events)],
    ['a.json', ''],
    ['a.json', '{"requ'],
    ['a.json', { request: sound.request }],
    ['a.json', { req: sound.request, res: sound.response }],
    ['a.txt', JSON.stringify(sound).slice(0, -9)],
    ['a.yaml', 'interactions:\n- request: {'],
  ])('a broken %s is never passed over (%#)', async (name, content) => {
    const { errors, positions } = await read({ [`x/${name}`]: content, 'x/z.json': sound }, ['x']);
    expect([errors, positions]).toEqual([[expect.stringContaining(`x/${name}`)], ['exact']]);
  });

  test('document-N stands in for a file source', async () => {
    const uploaded = textDoc('', { source: { type: 'file', file_id: 'file_1' } });
    const call = exchange([uploaded], [says('Rent is 900.', quoting(LEASE, 'Rent is 900. '))]);
    const files = {
      'x/a/request.json': call.request,
      'x/a/response.json': call.response,
      'x/a/document-0.txt': LEASE,
      'x/b/exchange.json': call,
      'x/b/document-0.txt': utf16(LEASE),
      'x/c/exchange.json': call,
    };
    expect((await read(files, ['x'])).positions).toEqual(['exact', 'exact', 'unchecked']);
  });

  test('a link back to a parent is not followed for ever', async () => {
    const root = folder({ 'a/call.json': sound });
    symlinkSync(root, join(root, 'a/up'));
    expect(await all(readExchanges(root))).toHaveLength(1);
  });
});

describe('Message Batches', () => {
  const requests = ['a', 'b', 'c', 'd'].map((custom_id) => ({ custom_id, params: sound.request }));
  const overloaded = { type: 'error', error: { type: 'overloaded_error', message: 'Overloaded' } };
  const results = [
    { custom_id: 'b', result: { type: 'succeeded', message: faulty.response } },
    { result: { type: 'succeeded', message: sound.response }, custom_id: 'a' },
    { custom_id: 'c', result: { type: 'errored', error: overloaded } },
    { custom_id: 'd', result: { type: 'expired' } },
  ];

  test.each([[jsonl(requests)], [pretty(requests)], [pretty({ requests })]])(
    'are joined by id, in either order (%#)',
    async (sent) => {
      for (const paths of [
        ['in', 'out'],
        ['out', 'in'],
      ]) {
        const { reports, names, errors } = await read({ in: sent, out: jsonl(results) }, paths);
        expect(errors).toEqual([]);
        expect(Object.fromEntries(names.map((name, at) => [name, rulesOf(reports[at], 'error')]))).toEqual({
          'out:1 (b)': ['quote-moved'],
          'out:2 (a)': [],
          'out:3 (c)': ['api-error'],
          'out:4 (d)': ['api-error'],
        });
      }
    },
  );

  test('either half alone is an error', async () => {
    const { errors } = await read({ in: jsonl(requests.slice(0, 1)), out: jsonl(results.slice(0, 1)) });
    expect(errors).toEqual([
      'in: The batch request "a" has no result.',
      'out: The batch result "b" has no request.',
    ]);
  });
});
