import { expect, test } from 'vitest';
import { LOG_SHAPES, liteLlmPayload, SHAPES } from '../../test/client-shapes.ts';
import { eventsOf, sse } from '../../test/exchanges.ts';
import { faulty, reportsOf, sound } from '../../test/traffic.ts';
import { verify } from '../verify/verify.ts';
import { exchangeIn, toExchanges } from './input.ts';

const entry = ({ request, response }) => ({
  request: {
    method: 'POST',
    url: 'https://example.com/v1/messages',
    postData: { text: JSON.stringify(request) },
  },
  response: { status: 200, content: { text: btoa(JSON.stringify(response)), encoding: 'base64' } },
});
const har = (...calls) => ({ log: { entries: calls.map(entry) } });
const asText = { request: JSON.stringify(sound.request), response: JSON.stringify(eventsOf(sound.response)) };

test.each(
  [...SHAPES, ...LOG_SHAPES, har(sound), asText, { ...sound, origin: 'prod' }].map((shape) => [shape]),
)('the library reads shape %# as the command does', async (shape) => {
  const [fromFile] = await reportsOf(shape);
  expect({ ...(await verify(shape)), origin: 0 }).toEqual({ ...fromFile, origin: 0 });
});

test('several calls are refused as one, and can be listed', async () => {
  await expect(exchangeIn(har(sound, faulty))).rejects.toThrow('This holds 2 calls');
  expect(await toExchanges(har(sound, faulty))).toMatchObject([sound, faulty]);
  const batch = [
    { custom_id: 'a', result: { type: 'succeeded', message: sound.response } },
    { custom_id: 'a', params: sound.request },
  ];
  expect(await toExchanges(batch)).toMatchObject([{ ...sound, ids: { custom_id: 'a' } }]);
});

test('of an agent’s steps the answer is checked, unless an earlier one cites too', async () => {
  const step = (content) => ({ finishReason: 'stop', content: [], response: { body: { content } } });
  const result = (...steps) => ({ request: sound.request, response: { steps: steps.map(step) } });
  const { content } = sound.response;
  expect((await exchangeIn(result([{ type: 'tool_use' }], content))).response).toEqual({ content });
  await expect(exchangeIn(result(content, content))).rejects.toThrow('This holds 2 calls');
});

test('a stream’s chunks may be bytes', async () => {
  const response = [Buffer.from(sse(eventsOf(sound.response)))];
  expect((await verify({ ...sound, response })).ok).toBe(true);
});

test('ids that name the call are kept, and other ids only on request', async () => {
  const line = { ...sound, id: 7, traceId: 't', user_id: 'u', ids: { tenant: 'a' } };
  expect((await verify(line)).ids).toEqual({ id: 7, traceId: 't', tenant: 'a' });
  expect((await verify(liteLlmPayload)).ids).toEqual({ id: 'chatcmpl-1', trace_id: 't-1' });
});
