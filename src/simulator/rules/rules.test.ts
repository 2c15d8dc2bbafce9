import Anthropic from '@anthropic-ai/sdk';
import { describe, expect, test } from 'vitest';
import { pdfDocument, searchResult, textDocument } from '../../documents/builders.ts';
import { hasError } from '../../model/finding.ts';
import { lint } from '../../request/lint.ts';
import { createSimulator } from '../simulator.ts';

const text = (text, more = {}) => ({ type: 'text', text, ...more });
const user = (...content) => ({ role: 'user', content });
const assistant = (...content) => ({ role: 'assistant', content });
const lease = textDocument('Rent is 900.').block;
const result = searchResult('Rent is 900.', { source: 'kb', title: 'KB' }).block;
const tools = [{ name: 'find', input_schema: { type: 'object' } }];
const base = { model: 'claude-sonnet-5-6', max_tokens: 4096, messages: [user(lease, text('Rent?'))] };
const sending = (...blocks) => ({ messages: [user(...blocks, text('Rent?'))] });
const replaying = (...blocks) => ({
  messages: [...base.messages, assistant(...blocks), user(text('Sure?'))],
});
const cited = (more) => text('900.', { citations: [{ type: 'char_location', document_index: 0, ...more }] });
const cached = (ttl) => ({ ...lease, cache_control: { type: 'ephemeral', ttl } });
const OLD = { 'anthropic-version': '2023-06-01' };

function send(change, headers = {}, options = {}) {
  const client = new Anthropic({ apiKey: 'k', fetch: createSimulator(options).fetch, timeout: 9000 });
  return client.post('/v1/messages', { body: { ...base, ...change }, headers });
}

// The two share no code, so each checks the other.
describe('the simulator and lint agree', () => {
  const refusedByLint = async (change, headers) =>
    hasError(await lint({ ...base, ...change }, { apiVersion: headers?.['anthropic-version'] }));

  test.each([
    [/temperature/, { temperature: 1 }],
    [/temperature/, { temperature: 0 }, OLD],
    [/thinking.type/, { thinking: { type: 'enabled', budget_tokens: 2000 } }],
    [/thinking.type/, { thinking: { type: 'disabled' } }],
    [/tool_choice/, { model: 'claude-sonnet-5-5', tools, tool_choice: { type: 'any' } }],
    [/max_tokens/, { max_tokens: undefined }],
    [/model/, { model: undefined }],
    [/At least one message/, { messages: [] }],
    [/prefill/, { messages: [...base.messages, assistant(text('{'))] }],
    [/structured/, { output_config: { format: {} } }],
    [/for every document/, sending(lease, { ...lease, citations: null })],
    [
      /for every search_result/,
      { ...sending({ ...result, citations: null }), tools: [{ type: 'web_search_20260318' }] },
    ],
    [/title/, sending({ ...lease, title: '' })],
    [/context/, sending({ ...lease, context: '' })],
    [/media_type/, sending({ ...lease, source: { ...lease.source, media_type: 'text/csv' } })],
    [/must not be empty/, sending(text(''))],
    [/PDF is not valid/, sending(pdfDocument(Buffer.from('%PDF-1.7\ncut')).block)],
    [/At most 4/, sending(...Array(5).fill(cached()))],
    [/1h block/, sending(cached(), cached('1h'))],
    [/cannot hold a search_result/, replaying(result)],
    [/file_id/, replaying(cited({ file_id: null }))],
    [/no document 1/, replaying(cited({ document_index: 1 }))],
  ])('on refusing %s', async (message, change, headers = undefined) => {
    await expect(send(change, headers)).rejects.toMatchObject({
      status: 400,
      message: expect.stringMatching(message),
    });
    expect(await refusedByLint(change, headers)).toBe(true);
  });

  test.each([
    [
      {
        model: 'claude-sonnet-4-5-20250929',
        temperature: 0,
        thinking: { type: 'enabled', budget_tokens: 2000 },
      },
      OLD,
    ],
    [{ model: 'claude-haiku-5-5', tools, tool_choice: { type: 'any' }, thinking: { type: 'disabled' } }],
    [{ messages: [...base.messages, { role: 'system', content: [], output_config: { effort: 'low' } }] }],
    [
      { messages: [...base.messages, assistant(text('A'))], fallback_credit_token: 't' },
      { 'anthropic-beta': 'b' },
    ],
    [sending(cached('1h'), cached())],
  ])('on taking %j', async (change, headers = undefined) => {
    expect([(await send(change, headers)).type, await refusedByLint(change, headers)]).toEqual([
      'message',
      false,
    ]);
  });
});

test.each([
  [400, /betas: Extra inputs/, { betas: ['a'] }],
  [400, /without an anthropic-beta header/, { context_management: {} }],
  [404, /claude-sonet-5-6/, { model: 'claude-sonet-5-6' }],
  [400, /max_tokens: 200000/, { max_tokens: 200_000 }],
  [
    400,
    /prompt is too long/,
    { model: 'claude-haiku-4-5', ...sending(textDocument('租'.repeat(2e5)).block) },
  ],
  [400, /has no tool_result/, replaying({ type: 'tool_use', id: 't', name: 'find', input: {} })],
  [400, /must be unique/, { tools: [...tools, ...tools] }],
])('it also refuses with %i %s', async (status, message, change) => {
  await expect(send(change)).rejects.toMatchObject({ status, message: expect.stringMatching(message) });
});

test('it takes the model names that it is given', async () => {
  expect((await send({ model: 'smart' }, {}, { models: ['smart'] })).type).toBe('message');
});

test('thinking is bound to the system prompt, the tools and the turns before it, but not to cache marks', async () => {
  const [thinking] = (await send({})).content;
  const again = replaying(thinking, text('900.'));
  const from = (block) => ({ messages: again.messages.with(0, user(block, text('Rent?'))) });
  for (const change of [again, from(cached())]) expect((await send(change)).type).toBe('message');
  for (const change of [{ ...again, system: 'New.' }, { ...again, tools }, from({ ...lease, title: 'New' })])
    await expect(send(change)).rejects.toThrow(/bound to a different conversation/);
  expect((await send({ model: 'claude-sonnet-4-6' })).content[0].type).toBe('text');
});
