import { readFileSync } from 'node:fs';
import Anthropic from '@anthropic-ai/sdk';
import { describe, expect, test, vi } from 'vitest';
import { makePdf } from '../../test/pdfs.ts';
import { simulate } from '../../test/simulator.ts';
import { blocksDocument, pdfDocument, searchResult, textDocument } from '../documents/builders.ts';
import { buildRequest } from '../request/build.ts';
import { toHistory } from '../request/history.ts';
import { eventsOf } from '../simulator/api/events.ts';
import { verify } from '../verify/verify.ts';
import { ask, askStream } from './ask.ts';
import { send } from './send.ts';
import { countTokens } from './tokens.ts';

const lease = textDocument(readFileSync('examples/lease.txt', 'utf8'), { title: 'Lease' });
const base = { question: 'What is the notice period?', documents: [lease] };
const rulesOf = ({ findings }) => findings.map(({ rule }) => rule);
const json = (value) => JSON.parse(JSON.stringify(value));

/** What a consumer holds after the events, discarding at each restart. */
async function follow(stream) {
  const seen = { text: '', citations: [], restarts: 0, done: undefined };
  for await (const event of stream) {
    if (event.type === 'text') seen.text += event.text;
    else if (event.type === 'citation') seen.citations.push(json(event.citation));
    else if (event.type === 'done') seen.done = event;
    else Object.assign(seen, { text: '', citations: [], restarts: seen.restarts + 1 });
  }
  expect(seen.text).toBe(seen.done.report.answer);
  expect(seen.citations).toEqual(json(seen.done.report.citations));
  return { ...seen, report: seen.done.report };
}

const clientOf = (respond, options = {}) => new Anthropic({ apiKey: 'k', fetch: respond, ...options });
const sse = (events) => events.map((event) => `data: ${JSON.stringify(event)}\n\n`).join('');

describe('ask', () => {
  test.each([
    ['text', textDocument('𠮷 signs. Rent is 900. Notice is 30 days.'), 'char_location'],
    ['PDF', pdfDocument(makePdf([['Rent is 900.'], ['Notice is 30 days.']])), 'page_location'],
    ['blocks', blocksDocument(['Rent is 900.', 'Notice is 30 days.']), 'content_block_location'],
    [
      'a search result',
      searchResult('Notice is 30 days.', { source: 'kb', title: 'KB' }),
      'search_result_location',
    ],
  ])('goes from %s to a checked citation, streamed or not', async (_, document, type) => {
    const { client } = await simulate();
    const options = { ...base, client, documents: [document] };
    for (const { report } of [await ask(options), await follow(askStream(options))]) {
      expect(report).toMatchObject({ ok: true, answer: 'Notice is 30 days.', origin: { offline: true } });
      expect(report.citations).toMatchObject([{ type, position: 'exact' }]);
    }
  });

  test('returns the user’s ids, and a stored exchange gives the same report', async () => {
    const { client } = await simulate();
    const documents = [
      blocksDocument([
        { id: 'a', text: 'Rent is 900.' },
        { id: 'b', text: 'Notice is 30 days.' },
      ]),
    ];
    const { report, exchange } = await ask({ ...base, client, documents });
    expect(report.citations[0].passage.ids).toEqual(['b']);
    expect(await verify(json(exchange))).toEqual(report);
  });

  test('sends the instruction and other parameters; a scripted answer is not marked offline', async () => {
    const { client, requests } = await simulate({
      script: [{ text: 'It is 30 days.', quote: "thirty (30) days'" }],
    });
    const params = { max_tokens: 2000, output_config: { effort: 'low' } };
    const { report } = await ask({
      ...base,
      client,
      instruction: 'Be brief.',
      model: 'claude-opus-5-6',
      params,
    });
    expect(requests[0].body).toMatchObject({ ...params, system: 'Be brief.', model: 'claude-opus-5-6' });
    expect(report.origin).toBeUndefined();
  });

  test.each([
    [{ params: { temperature: 0 } }, 'request-refused'],
    [{ params: { output_config: { format: { type: 'json_schema' } } }, upload: true }, 'request-refused'],
    [{ documents: [pdfDocument(makePdf([[]]))] }, 'nothing-citable'],
    [{ documents: [] }, 'no-documents'],
    [{ documents: ['text'] }, 'invalid-option'],
    [{ question: ' ' }, 'invalid-option'],
    [{ rules: { nonsense: 'note' } }, 'invalid-option'],
  ])('sends nothing for %j', async (more, code) => {
    const { client, requests } = await simulate();
    await expect(ask({ ...base, client, ...more })).rejects.toMatchObject({ code });
    expect(requests).toEqual([]);
  });

  test.each([
    [400, 'api-bad-request', /lint/],
    [401, 'api-unauthorized', /ANTHROPIC_API_KEY/],
    [413, 'api-too-large', /--upload/],
    [429, 'api-rate-limited', /Wait/],
    [529, 'api-unavailable', /again/],
  ])('says what to do after a %i', async (status, code, next) => {
    const { client, requests } = await simulate({ faults: [status] });
    const expected = { code, next: expect.stringMatching(next) };
    await expect(ask({ ...base, client })).rejects.toMatchObject(expected);
    await expect(follow(askStream({ ...base, client }))).rejects.toMatchObject(expected);
    expect(requests).toHaveLength(status >= 429 ? 6 : 2);
  });

  test('sorting the list after the call begins changes nothing', async () => {
    const { client, requests } = await simulate();
    const documents = ['a', 'b', 'c'].map((title) => textDocument('Notice is 30 days.', { title }));
    const asked = ask({ ...base, client, documents });
    documents.reverse();
    await asked;
    expect(requests[0].body.messages[0].content.map(({ title }) => title)).toEqual([
      'a',
      'b',
      'c',
      undefined,
    ]);
  });

  test('does not repeat a key that a gateway echoes', async () => {
    const body = { error: { message: 'Invalid key sk-ant-dummy-123456' } };
    const client = clientOf(async () => Response.json(body, { status: 401 }));
    await expect(ask({ ...base, client })).rejects.toThrow('The API answered 401: Invalid key sk-…');
  });

  test('a follow-up reads the cache and keeps the earlier citation', async () => {
    const { client, requests } = await simulate();
    const first = await ask({ ...base, client, cache: true });
    const history = await toHistory(first.exchange);
    const { report } = await ask({ client, question: 'How much is the deposit?', history });
    expect(report).toMatchObject({ ok: true, answer: expect.stringContaining('$3,700') });
    expect(first.report.usage.cache_creation_input_tokens).toBeGreaterThan(0);
    expect(report.usage.cache_read_input_tokens).toBe(first.report.usage.cache_creation_input_tokens);
    expect(requests[1].body.messages[1].content[1].citations).toHaveLength(1);
  });

  test('betas go in the header, streamed or not, and a thread can be continued', async () => {
    const { client, requests } = await simulate();
    const betas = ['threads', 'other'];
    const { exchange } = await ask({ ...base, client, params: { betas, thread: { type: 'create' } } });
    const thread = { type: 'continue', previous_message_id: exchange.response.id };
    const { report } = await follow(
      askStream({ client, question: 'And the deposit?', params: { betas, thread } }),
    );
    expect(requests.map(({ headers }) => headers['anthropic-beta'])).toEqual([
      'threads,other',
      'threads,other',
    ]);
    expect(report).toMatchObject({
      answer: expect.stringContaining('$3,700'),
      citations: [{ position: 'unchecked' }],
    });
  });

  test('tool input that max_tokens cut is paid for once', async () => {
    const events = eventsOf({
      content: [{ type: 'tool_use', input: { query: 'a long query' } }],
      stop_reason: 'max_tokens',
    });
    const cut = events.toSpliced(
      events.findLastIndex(({ delta }) => delta?.partial_json),
      1,
    );
    const answer = vi.fn(async (stop_reason) => new Response(sse(cut).replace('max_tokens', stop_reason)));
    const { report } = await ask({ ...base, client: clientOf(() => answer('max_tokens')), stream: true });
    expect([answer.mock.calls.length, rulesOf(report)]).toEqual([1, ['answer-cut-short']]);
    const lost = await ask({
      ...base,
      client: clientOf(() => answer('tool_use')),
      stream: true,
      restarts: 0,
    });
    expect(rulesOf(lost.report)).toContain('stream-damaged');
  });

  test('counts tokens without the parameters that the endpoint refuses', async () => {
    const { client } = await simulate();
    const { report } = await ask({ ...base, client });
    expect(await countTokens(client, buildRequest(base).request)).toBe(report.usage.input_tokens);
  });
});

describe('askStream', () => {
  const script = () => [
    { type: 'thinking', thinking: 'Hm.', signature: 's' },
    'Two things. ',
    { text: 'The rent is $1,850 a month.', quote: 'The rent is $1,850 a month' },
    ' ',
    { text: 'The tenant may not sublet.', quote: ['The tenant may not sublet the flat.', 'Subletting'] },
  ];

  test('yields a citation before the text that follows it, with context when asked', async () => {
    const { client } = await simulate({ script, delay: 1 });
    const order = [];
    for await (const event of askStream({ ...base, client }))
      if (order.at(-1) !== event.type) order.push(event.type);
    expect(order).toEqual(['text', 'citation', 'text', 'citation', 'done']);
    const { citations, done } = await follow(askStream({ ...base, client, context: true }));
    expect(citations[0].passage.before[0]).toContain('24 months');
    expect(done.exchange.request.stream).toBe(true);
    expect(Object.keys(json(done))).toEqual(['type', 'report']);
  });

  test.each(['cut-off', 'disconnect', 'stream-error'])('asks again after a %s', async (type) => {
    const { client, requests } = await simulate({ script: [script()], faults: [{ type, first: 1 }] });
    const { report, restarts } = await follow(askStream({ ...base, client }));
    expect([restarts, requests.length, report.complete, report.citations.length]).toEqual([1, 2, true, 3]);
    expect(rulesOf(report)).toContain('stream-restarted');
  });

  test('gives up after its restarts, and the stored exchange still fails', async () => {
    const { client, requests } = await simulate({ faults: ['cut-off'] });
    const { report, done } = await follow(askStream({ ...base, client, restarts: 1 }));
    expect([requests.length, report.ok, report.complete]).toEqual([2, false, false]);
    expect(rulesOf(await verify(json(done.exchange)))).toContain('stream-cut-off');
  });

  test('asks again when the stream falls silent', async () => {
    const { client, requests } = await simulate({ delay: 300 }, { streamIdleTimeout: 20 });
    const { report } = await follow(askStream({ ...base, client, restarts: 1 }));
    expect([requests.length, report.complete]).toEqual([2, false]);
  });

  test('an abort throws its reason and is not retried', async () => {
    const { client, requests } = await simulate({ delay: 10 });
    const stop = new AbortController();
    const run = async () => {
      for await (const _ of askStream({ ...base, client, signal: stop.signal })) stop.abort();
    };
    await expect(run()).rejects.toMatchObject({ name: 'AbortError' });
    await expect(ask({ ...base, client, signal: stop.signal })).rejects.toMatchObject({ name: 'AbortError' });
    expect(requests).toHaveLength(1);
  });

  const said = (text) => ({ type: 'text', text });
  const message = { id: 'm', content: [said('Gone. '), said('Kept.')], stop_reason: 'end_turn' };

  test('leaving the loop cancels the response', async () => {
    let canceled = false;
    const body = new ReadableStream({
      start: (controller) => controller.enqueue(Buffer.from(sse(eventsOf(message).slice(0, 4)))),
      cancel() {
        canceled = true;
      },
    });
    for await (const _ of askStream({ ...base, client: clientOf(async () => new Response(body)) })) break;
    expect(canceled).toBe(true);
  });

  test('the events add up after a withdrawn block, and when a gateway answers whole', async () => {
    const events = eventsOf(message).map((event) =>
      event.index === 0 ? { ...event, incomplete: true } : event,
    );
    const withdrawn = await follow(
      askStream({ ...base, client: clientOf(async () => new Response(sse(events))) }),
    );
    expect(withdrawn.text).toBe('Kept.');
    const whole = await follow(askStream({ ...base, client: clientOf(async () => Response.json(message)) }));
    expect([whole.text, whole.restarts]).toEqual(['Gone. Kept.', 0]);
  });

  test('send keeps the raw stream when asked', async () => {
    const { client } = await simulate();
    const exchange = await send(client, buildRequest(base), { stream: true, raw: true });
    expect(exchange).toMatchObject({
      response: expect.stringMatching(/^event: message_start/),
      origin: { offline: true },
    });
  });
});

describe('upload', () => {
  const pdf = pdfDocument(makePdf([['Notice is 30 days.']]), { title: 'a.pdf' });
  const uploads = (requests) =>
    requests.filter(({ method, path }) => method === 'POST' && path === '/v1/files').length;

  test('sends the same bytes once, checks against the copy, and survives a deletion', async () => {
    const { client, requests } = await simulate();
    const documents = [pdf, textDocument('押金为900元。'), pdf, blocksDocument(['Pets are welcome.'])];
    const options = { ...base, client, documents, upload: true };
    const { report, exchange } = await ask(options);
    expect(report.citations.map(({ position }) => position)).toEqual(['exact', 'exact']);
    expect(exchange.request.messages[0].content.map(({ source }) => source?.type)).toEqual([
      'file',
      'file',
      'file',
      'content',
      undefined,
    ]);
    expect((await ask({ ...options, question: '押金是多少？' })).report.citations[0].position).toBe('exact');
    expect(uploads(requests)).toBe(2);

    await client.files.delete(report.citations[0].raw.file_id);
    expect((await ask(options)).report.ok).toBe(true);
    expect(uploads(requests)).toBe(3);
  });

  test('a follow-up sends a deleted file again', async () => {
    const { client, requests } = await simulate();
    const first = await ask({ ...base, client, documents: [pdf], upload: true });
    await client.files.delete(first.report.citations[0].raw.file_id);
    const options = { client, question: base.question, history: await toHistory(first.exchange) };
    await expect(ask(options)).rejects.toMatchObject({ code: 'api-not-found' });
    expect((await ask({ ...options, upload: true })).report.citations[0].position).toBe('exact');
    expect(uploads(requests)).toBe(2);
  });

  test('refuses a client with no Files API, and a file over the limit', async () => {
    const { client, requests } = await simulate();
    await expect(ask({ ...base, client: { messages: client.messages }, upload: true })).rejects.toThrow(
      /no Files API/,
    );
    await expect(ask({ ...base, client, upload: true, limits: { uploadBytes: 9 } })).rejects.toThrow(
      /^Lease is over/,
    );
    expect(requests).toEqual([]);
  });
});
