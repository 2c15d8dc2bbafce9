import { readFileSync } from 'node:fs';
import Anthropic from '@anthropic-ai/sdk';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { simulate } from '../../test/simulator.ts';
import { ask } from '../claude/ask.ts';
import { textDocument } from '../documents/builders.ts';
import { buildRequest } from '../request/build.ts';
import { toHistory } from '../request/history.ts';
import { createSimulator } from './simulator.ts';

const [lease, contract] = ['lease', 'contract-zh'].map((name) =>
  readFileSync(`examples/${name}.txt`, 'utf8'),
);
const { request } = buildRequest({ question: 'How much is the rent?', documents: [textDocument(lease)] });

async function answer(question, texts, options = {}) {
  const client = new Anthropic({ apiKey: 'k', fetch: createSimulator(options).fetch });
  return (await ask({ client, question, documents: texts.map((text) => textDocument(text)) })).report;
}

describe('passage search', () => {
  test.each([
    ['What is the notice period?', lease, /^Either party/],
    ['How quickly must the heating be fixed?', lease, /48 hours/],
    ['What are the rent and the deposit?', lease, /1,850.*3,700/s],
    ['违约金是多少？', contract, /^逾期付款的违约金/],
    ['付款期限是多久？', contract, /三十日/],
  ])('answers %s', async (question, text, expected) => {
    const report = await answer(question, [text]);
    expect(report.answer).toMatch(expected);
    expect(report.findings).toEqual([]);
  });

  test.each([
    ['Can the tenant keep pets?', lease],
    ['What is the governing law of this contract?', lease],
    ['设备的颜色是什么？', contract],
  ])('declines %s', async (question, text) => {
    expect(await answer(question, [text])).toMatchObject({
      ok: true,
      answer: expect.stringMatching(/^(?:Search found no passage|检索未找到)/),
      citations: [],
      claims: [{ status: 'abstention' }],
    });
  });

  test('a follow-up is answered from the documents and its own search, not from earlier results', async () => {
    const client = new Anthropic({ apiKey: 'k', fetch: createSimulator().fetch });
    const asked = (text, more) =>
      ask({ client, question: 'What is the deposit?', search: () => [{ title: 'Terms', text }], ...more });
    const first = await asked('The deposit is $100.', { documents: [textDocument('The deposit is $300.')] });
    const { report } = await asked('The deposit is $200.', { history: await toHistory(first.exchange) });
    expect(report.answer.match(/\$\d+/g)).toEqual(['$300', '$200']);
  });

  test.each([
    ['What is the notice period?', [lease, 'The notice period is 60 days.'], 'The documents conflict:'],
    [
      'What is the notice period?',
      [lease, 'The notice period is 30 days.'],
      'Here is what the documents say:',
    ],
    ['Can the tenant sublet?', [lease, 'The tenant may sublet.'], 'The documents conflict:'],
    ['押金是多少？', ['押金为900元。', '押金为壹仟元。'], '文档之间存在冲突：'],
  ])('cites each side of %s', async (question, texts, lead) => {
    const report = await answer(question, texts);
    expect(report.answer.split('\n')[0]).toBe(lead);
    expect(report.citations.map(({ raw }) => raw.document_index)).toEqual([0, 1]);
    expect(report.findings).toEqual([]);
  });

  test('its citations are exact whatever comes before the passage', async () => {
    await fc.assert(
      fc.asyncProperty(fc.string({ unit: 'grapheme' }), async (before) => {
        const { citations } = await answer('What is the deposit?', [`${before}\r\n\r\nThe deposit is $900.`]);
        expect(citations.map(({ position }) => position)).toEqual(['exact']);
      }),
    );
  });
});

describe('messages', () => {
  test('streams in the recorded order, to the same content', async () => {
    const { client } = await simulate({ thinking: false });
    const stream = client.messages.stream(request);
    const kinds = new Set();
    for await (const event of stream) kinds.add(event.delta?.type ?? event.type);
    expect([...kinds].join(' ')).toBe(
      'message_start content_block_start citations_delta text_delta content_block_stop message_delta message_stop',
    );
    expect((await stream.finalMessage()).content).toMatchObject(
      (await client.messages.create(request)).content,
    );
  });

  test.each([
    [400, { temperature: 0 }, {}],
    [400, { max_tokens: undefined, stream: true }, {}],
    [400, {}, { script: [{ text: 'a', quote: 'not in the lease' }] }],
    [401, {}, { apiKey: 'another' }],
    [
      404,
      {
        messages: [{ role: 'user', content: [{ type: 'document', source: { type: 'file', file_id: 'f' } }] }],
      },
      {},
    ],
    [413, {}, { limits: { requestBytes: 100 } }],
  ])('refuses with %i', async (status, change, options) => {
    const { client } = await simulate(options);
    await expect(client.messages.create({ ...request, ...change })).rejects.toMatchObject({ status });
  });

  test('follows a script, honours max_tokens, and keeps only the latest requests', async () => {
    const tool = { type: 'tool_use', id: 't', name: 'find', input: { query: '租金' } };
    const script = ['Hello.', { content: [tool], stop_reason: 'tool_use' }];
    const { client, requests } = await simulate({ script, keep: 2, thinking: false });
    expect((await client.messages.create(request)).content).toEqual([{ type: 'text', text: 'Hello.' }]);
    expect(await client.messages.stream(request).finalMessage()).toMatchObject(script[1]);
    expect((await client.messages.create({ ...request, max_tokens: 3 })).stop_reason).toBe('max_tokens');
    expect(requests.map(({ body }) => body.max_tokens)).toEqual([request.max_tokens, 3]);
    expect(JSON.stringify(requests)).not.toContain('dummy-key');
  });

  test('a fault can be narrowed to the first streamed calls', async () => {
    const { client } = await simulate({ faults: [{ type: 'drop-citations', only: 'streamed', first: 1 }] });
    const streamed = () => client.messages.stream(request).finalMessage();
    const messages = [await client.messages.create(request), await streamed(), await streamed()];
    expect(messages.map(({ content }) => content.at(-1).citations?.length ?? 0)).toEqual([1, 0, 1]);
    expect(() => createSimulator({ faults: ['typo'] })).toThrow(/not a fault/);
  });

  test.each([
    ['How much is the rent?', lease, '$2,850'],
    ['What is the notice period?', lease, 'on 40 days'],
    ['How long is the warranty?', 'The warranty lasts two years.', '3 years'],
    ['违约金是多少？', contract, '百分之六'],
    ['保修期多久？', contract, '三年'],
    ['合同总价是多少？', contract, '贰佰万'],
  ])('a wrong number in the answer to %s keeps its true citation', async (question, text, wrong) => {
    expect(await answer(question, [text], { faults: ['wrong-number'] })).toMatchObject({
      answer: expect.stringContaining(wrong),
      citations: [{ position: 'exact' }],
    });
  });
});

describe('batches', () => {
  const items = (...ids) => ({ requests: ids.map((custom_id) => ({ custom_id, params: request })) });
  const outcomes = async (batches, id) => {
    const found = [];
    for await (const { custom_id, result } of await batches.results(id))
      found.push([custom_id, result.error?.error.type ?? result.type]);
    return found;
  };

  test('ends after its polls, with each outcome, out of order', async () => {
    const faults = [
      { type: 529, first: 1 },
      { type: 'batch-expired', first: 1 },
    ];
    const { batches } = (await simulate({ batchPolls: 1, faults })).client.messages;
    const { id, request_counts } = await batches.create(items('a', 'b', 'c'));
    expect(request_counts.processing).toBe(3);
    expect(await batches.retrieve(id)).toMatchObject({ processing_status: 'in_progress', results_url: null });
    expect(await outcomes(batches, id)).toEqual([
      ['c', 'succeeded'],
      ['b', 'expired'],
      ['a', 'overloaded_error'],
    ]);
    await batches.delete(id);
    await expect(batches.retrieve(id)).rejects.toMatchObject({ status: 404 });
  });

  test('a batch whose reply was lost is in the list, and can be canceled', async () => {
    const faults = [{ type: 'batch-reply-lost', first: 1 }];
    const { batches } = (await simulate({ faults }, { maxRetries: 0 })).client.messages;
    await expect(batches.create(items('a', 'b'))).rejects.toMatchObject({ status: 504 });
    const second = await batches.create(items('c'));
    const ids = [];
    for await (const { id } of batches.list({ limit: 1 })) ids.push(id);
    expect(ids).toEqual([second.id, expect.any(String)]);
    expect((await batches.cancel(ids[1])).processing_status).toBe('canceling');
    expect(await outcomes(batches, ids[1])).toEqual([
      ['b', 'canceled'],
      ['a', 'succeeded'],
    ]);
  });

  test.each([[[]], [['a', 'a']], [['a.txt']], [['a', 'b', 'c']]])('refuses the ids %j', async (ids) => {
    const { client } = await simulate({ limits: { batchRequests: 2 } });
    await expect(client.messages.batches.create(items(...ids))).rejects.toMatchObject({ status: 400 });
  });
});
