import Anthropic from '@anthropic-ai/sdk';
import { expect, test } from 'vitest';
import { eventsOf, sse } from '../../test/exchanges.ts';
import { sound } from '../../test/traffic.ts';
import { send } from './send.ts';

const KEY = 'gateway-key-123';
const error = { type: 'error', error: { type: 'authentication_error', message: `Bad key ${KEY}` } };

function gateway(body, type = 'text/plain', status = 200) {
  const seen = { calls: 0 };
  const fetch = async () => {
    seen.calls++;
    return new Response(body, { status, headers: { 'content-type': type } });
  };
  const client = new Anthropic({ apiKey: KEY, fetch });
  const request = {
    ...sound.request,
    model: 'claude-opus-5-5',
    max_tokens: 9,
    mcp_servers: [{ name: 'a', authorization_token: KEY }],
  };
  return Object.assign(seen, { ask: (stream) => send(client, { request }, { stream }) });
}

test.each([
  ['a message with no JSON type', true, JSON.stringify(sound.response), 'text/plain'],
  ['a message with no JSON type', false, JSON.stringify(sound.response), 'text/plain'],
  ['a stream labelled as JSON', true, sse(eventsOf(sound.response)), 'application/json'],
])('%s is read by its content (streamed: %s)', async (_name, stream, body, type) => {
  const api = gateway(body, type);
  expect((await api.ask(stream)).response.content).toEqual(sound.response.content);
  expect(api.calls).toBe(1);
});

test('a login page is not taken for a stream that died', async () => {
  const api = gateway('<html>Sign in</html>', 'text/html');
  await expect(api.ask(true)).rejects.toThrow('something other than a message');
  expect(api.calls).toBe(1);
});

test.each([
  [false, JSON.stringify(error), 401],
  [false, JSON.stringify(error), 200],
  [true, sse([error]), 200],
])('a key that comes back is hidden (case %#)', async (stream, body, status) => {
  const said = await gateway(body, 'application/json', status)
    .ask(stream)
    .then(JSON.stringify, ({ message }) => message);
  expect(said).toContain('Bad key …');
});

test('an MCP server’s token is not kept in the exchange', async () => {
  const { request } = await gateway(JSON.stringify(sound.response)).ask(false);
  expect(request.mcp_servers).toEqual([{ name: 'a' }]);
});
