import fc from 'fast-check';
import { afterEach, expect, test, vi } from 'vitest';
import { createRelay } from './relay.ts';

const request = (lastId?) =>
  new Request('http://localhost/', { headers: lastId ? { 'Last-Event-ID': lastId } : {} });
const texts = (count) =>
  Array.from({ length: count }, (_, index) => ({ type: 'text', text: `片${index}\n\n` }));
const DONE = { type: 'done', report: { answer: 'a' } };
const from = (events) =>
  async function* () {
    yield* events;
  };
const never = (signal) =>
  (async function* () {
    yield await new Promise((resolve) => signal.addEventListener('abort', resolve));
  })();

/** Reads up to `count` events, then hangs up. */
async function take(response, count = Infinity) {
  const [reader, taken] = [response.body.getReader(), []];
  while (taken.length < count) {
    const { value } = await reader.read();
    if (!value) break;
    const [, id, data] = /^id: (.+)\ndata: (.+)\n\n$/.exec(new TextDecoder().decode(value));
    taken.push({ id, event: JSON.parse(data) });
  }
  await reader.cancel();
  return taken;
}

afterEach(() => vi.useRealTimers());

test('wherever the connection drops, each event arrives once and the question is asked once', async () => {
  await fc.assert(
    fc.asyncProperty(fc.integer({ min: 1, max: 12 }), async (size) => {
      const [relay, events] = [createRelay(), [...texts(10), DONE]];
      const start = vi.fn(from(events));
      const got = [];
      for (
        let response = relay(request(), start);
        response.status !== 204;
        response = relay(request(got.at(-1).id), start)
      ) {
        got.push(...(await take(response, size)));
      }
      expect(got.map((each) => each.event)).toEqual([{ type: 'start', heartbeatMs: 15_000 }, ...events]);
      expect(start).toHaveBeenCalledOnce();
    }),
    { numRuns: 30 },
  );
});

test('an id that is unknown, or has left the buffer, is refused instead of starting again', async () => {
  const relay = createRelay({ maxBytes: 500 });
  const start = vi.fn(from([...texts(100), DONE]));
  const [{ id }] = await take(relay(request(), start), 1);
  await new Promise((resume) => setTimeout(resume, 20));
  for (const last of [id, 'other:0', 'nonsense', id.replace(/0$/, '999')])
    expect(relay(request(last), start).status).toBe(410);
  expect((await take(relay(request(id.replace(/0$/, '99')), start))).map((each) => each.event.type)).toEqual([
    'text',
    'done',
  ]);
  expect(start).toHaveBeenCalledOnce();
});

test('an answer that nobody reads is stopped, and frees its place', async () => {
  vi.useFakeTimers();
  const relay = createRelay({ maxAnswers: 1, keepMs: 1000 });
  const start = vi.fn(never);
  await take(relay(request(), start), 1);
  expect(relay(request(), start).status).toBe(503);
  vi.advanceTimersByTime(1000);
  expect(start.mock.calls[0][0].aborted).toBe(true);
  expect(relay(request(), start).status).toBe(200);
});

test("the browser gets neither the exchange nor an error's own words", async () => {
  const logged = vi.spyOn(console, 'error').mockImplementation(() => {});
  const body = await createRelay()(request(), async function* () {
    yield { ...DONE, exchange: 'SECRET' };
    throw new Error('SECRET');
  }).text();
  expect(body).toContain('The answer failed.');
  expect(body).not.toContain('SECRET');
  expect(logged).toHaveBeenCalledOnce();
});

test('an answer that has nothing to say yet still sends a heartbeat', async () => {
  const response = createRelay({ heartbeatMs: 5 })(new Request('http://localhost/'), async function* () {
    yield await new Promise(() => {});
  });
  const reader = response.body.pipeThrough(new TextDecoderStream()).getReader();
  expect((await reader.read()).value).toContain('"heartbeatMs":5');
  expect((await reader.read()).value).toBe(':\n\n');
  await reader.cancel();
});
