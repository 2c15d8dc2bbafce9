import { expect, it } from 'vitest';
import { atChars, eventsOf, exchange, LEASE, rulesOf, says, sse, textDoc } from '../../../test/exchanges.ts';
import { assemble } from '../../stream/assemble.ts';
import { verify } from '../verify.ts';

const cited = [says('Rent is 900.', atChars('Rent is 900. ', 0, 13))];
const errors = async (...args) => rulesOf(await verify(exchange(...args)), 'error');

it('fails an answer with facts and no citations', async () => {
  expect(await errors([textDoc(LEASE)], [says('Rent is 900.')])).toEqual(['no-citations']);
});

it('names the gateway when a stream has lost every citations_delta', async () => {
  const { request, response } = exchange([textDoc(LEASE)], cited);
  const events = eventsOf(response).filter((event) => event.delta?.type !== 'citations_delta');
  const report = await verify({ request, response: sse(events) });
  expect(report.findings.find((each) => each.severity === 'error').message).toContain('gateway');
});

it('fails documents sent with citations off', async () => {
  expect(await errors([textDoc(LEASE, { citations: undefined })], [says('Rent is 900.')])).toEqual([
    'citations-off',
  ]);
});

it('does not pass an exchange with nothing to check, or an empty answer', async () => {
  expect(await errors([], [says('Hello.')])).toEqual(['nothing-to-check']);
  expect(await errors([textDoc(LEASE)], [])).toEqual(['answer-empty']);
});

it.each(['max_tokens', 'refusal', 'model_context_window_exceeded', 'some_new_reason'])(
  'fails a stop for %s',
  async (stop_reason) => {
    const report = await verify(exchange([textDoc(LEASE)], cited, { stop_reason }));
    expect([report.complete, rulesOf(report, 'error')]).toEqual([false, ['answer-cut-short']]);
  },
);

it.each(['tool_use', 'pause_turn'])('accepts a stop for %s', async (stop_reason) => {
  expect(await errors([textDoc(LEASE)], [says('I will look up the rent.')], { stop_reason })).toEqual([]);
});

it('tolerates an envelope with only content', async () => {
  const { request } = exchange([textDoc(LEASE)], []);
  expect(await verify({ request, response: { content: cited } })).toMatchObject({ ok: true, complete: true });
});

it('reports an error body as a failure of the API', async () => {
  const { request } = exchange([textDoc(LEASE)], []);
  const response = { type: 'error', error: { type: 'overloaded_error', message: 'Overloaded' } };
  expect(rulesOf(await verify({ request, response }))).toEqual(['api-error']);
});

it('reports malformed blocks instead of skipping them', async () => {
  const content = [
    ...cited,
    null,
    { type: 'text' },
    { type: 'text', text: '', citations: [7] },
    { ...cited[0], type: 'Text' },
  ];
  expect(await errors([textDoc(LEASE)], content)).toEqual(Array(4).fill('malformed-block'));
});

it('lets the user change severities, and refuses a misspelt rule', async () => {
  const uncited = exchange([textDoc(LEASE)], [says('Rent is 900.')]);
  const rules = { 'no-citations': 'warning' };
  expect((await verify(uncited, { rules })).ok).toBe(true);
  expect((await verify(uncited, { rules, strict: true })).ok).toBe(false);
  await expect(verify(uncited, { rules: { 'no-citation': 'note' } })).rejects.toMatchObject({
    code: 'invalid-option',
  });
});

it('refuses what is no exchange, and a format from the future', async () => {
  await expect(verify({ request: {}, response: {} })).rejects.toMatchObject({ code: 'invalid-exchange' });
  await expect(verify({ ...exchange([], []), formatVersion: 2 })).rejects.toThrow('format version 2');
});

it('does not pass the message of a cut-off stream when it is given alone', async () => {
  const { request, response } = exchange([textDoc(LEASE)], cited);
  const { message } = await assemble(eventsOf(response).slice(0, -1));
  expect(await verify({ request, response: message })).toMatchObject({ ok: false, complete: false });
});
