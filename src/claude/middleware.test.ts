import { createWriteStream } from 'node:fs';
import Anthropic from '@anthropic-ai/sdk';
import { InMemorySpanExporter, NodeTracerProvider, SimpleSpanProcessor } from '@opentelemetry/sdk-trace-node';
import { expect, test, vi } from 'vitest';
import { simulate } from '../../test/simulator.ts';
import { textDocument } from '../documents/builders.ts';
import { buildRequest } from '../request/build.ts';
import { verify } from '../verify/verify.ts';
import { citationMiddleware } from './middleware.ts';

const { request } = buildRequest({
  question: 'What is the rent?',
  documents: [textDocument('Rent is 900.')],
});

async function setUp(options = {}, simulator = {}) {
  const reports = [];
  const middleware = citationMiddleware({ onReport: (report) => reports.push(report), ...options });
  const warn = vi.fn();
  const logger = { warn, error: warn, info() {}, debug() {} };
  const { client } = await simulate(simulator, { middleware: [middleware], logger });
  return { client, reports, warn, settled: middleware.settled };
}

test('checks and logs each call once, streamed or not, with no key in the log', async () => {
  const lines = [];
  const log = { write: (line) => lines.push(line) };
  const { client, reports, settled } = await setUp({ log }, { faults: [{ type: 429, first: 1 }] });
  const whole = await client.messages.create(request);
  const streamed = await client.messages.stream(request).finalMessage();
  await client.messages.countTokens({ model: request.model, messages: request.messages });
  await settled();
  expect([whole, streamed].map(({ content }) => content.at(-1).text)).toEqual([
    'Rent is 900.',
    'Rent is 900.',
  ]);
  expect(whole._request_id).toMatch(/^req_/);
  expect(reports.map(({ ok, citations }) => [ok, citations.length])).toEqual([
    [true, 1],
    [true, 1],
  ]);
  expect(await Promise.all(lines.map((line) => verify(JSON.parse(line))))).toEqual(reports);
  expect(lines.join('')).not.toContain('dummy-key');
});

test('by default it warns of problems, and is silent about calls with no sources', async () => {
  const { client, warn, settled } = await setUp({ onReport: undefined }, { faults: ['drop-citations'] });
  await client.messages.create({ ...request, messages: [{ role: 'user', content: 'Hello' }] });
  await settled();
  expect(warn).not.toHaveBeenCalled();
  await client.messages.create(request);
  await settled();
  expect(warn.mock.calls.flat().join('\n')).toContain('error no-citations');
});

test('a refused request still reaches the caller, and its report says why', async () => {
  const { client, reports, settled } = await setUp();
  await expect(client.messages.create({ ...request, temperature: 0 })).rejects.toMatchObject({ status: 400 });
  await settled();
  expect(reports[0].findings.map(({ rule }) => rule)).toEqual(['sampling-parameter', 'api-error']);
});

test.each(['cut-off', 'disconnect'])('reports a %s', async (fault) => {
  const { client, reports, settled } = await setUp({}, { faults: [fault] });
  await expect(client.messages.stream(request).finalMessage()).rejects.toThrow();
  await settled();
  expect(reports).toMatchObject([{ ok: false, complete: false }]);
});

test('a failing log, callback or error handler never reaches the call', async () => {
  const errors = [];
  const onError = async (error) => {
    errors.push(error.code ?? error.message);
    throw error;
  };
  const log = createWriteStream('no-such-folder/calls.jsonl');
  const { client, settled } = await setUp({
    log,
    onError,
    onReport: () => Promise.reject(new Error('mine')),
  });
  expect((await client.messages.create(request)).content).toHaveLength(2);
  await settled();
  expect(errors.sort()).toEqual(['ENOENT', 'mine']);
});

test('passes an event on while the stream is still open, and passes a cancel back', async () => {
  const cancel = vi.fn();
  const event = 'event: message_start\ndata: {"type":"message_start","message":{"content":[]}}\n\n';
  const body = new ReadableStream({ start: (controller) => controller.enqueue(Buffer.from(event)), cancel });
  const middleware = [citationMiddleware({ onReport() {} })];
  const client = new Anthropic({ apiKey: 'k', fetch: async () => new Response(body), middleware });
  for await (const { type } of await client.messages.create({ ...request, stream: true })) {
    expect(type).toBe('message_start');
    break;
  }
  await vi.waitFor(() => expect(cancel).toHaveBeenCalled());
});

test('records each check as a child span of its call, with no text', async () => {
  const exporter = new InMemorySpanExporter();
  const provider = new NodeTracerProvider({ spanProcessors: [new SimpleSpanProcessor(exporter)] });
  provider.register();
  const tracer = provider.getTracer('app');
  const { client, settled } = await setUp(
    { tracer },
    { faults: [{ type: 'wrong-number', only: 'streamed' }] },
  );
  await client.messages.create(request);
  await client.messages.stream(request).finalMessage();
  await settled();

  const spans = exporter.getFinishedSpans();
  const checks = spans.filter(({ name }) => name === 'citetrail.verify');
  const calls = spans.filter(({ attributes }) => attributes['gen_ai.operation.name']);
  expect(checks.map((span) => span.parentSpanContext.spanId)).toEqual(
    calls.map((span) => span.spanContext().spanId),
  );
  expect(checks.map(({ attributes }) => attributes)).toMatchObject([
    { 'citetrail.outcome': 'passed', 'citetrail.support.passed': 1, 'citetrail.support.total': 1 },
    {
      'citetrail.outcome': 'failed',
      'citetrail.support.passed': 0,
      'citetrail.rules': ['quantity-conflict'],
    },
  ]);
  expect(
    JSON.stringify(checks.map(({ attributes, events, status }) => [attributes, events, status])),
  ).not.toMatch(/rent|900/i);
});

test('a tracer that throws costs neither the call nor the report', async () => {
  const onError = vi.fn();
  const { client, reports, settled } = await setUp({ tracer: {}, onError });
  await client.messages.create(request);
  await settled();
  expect([reports.length, onError.mock.calls.length]).toEqual([1, 1]);
});
