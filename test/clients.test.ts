// The real client libraries, over HTTP, against the simulator. What they return is saved with JSON.stringify.
import { createAnthropic } from '@ai-sdk/anthropic';
import { ChatAnthropic } from '@langchain/anthropic';
import { HumanMessage } from '@langchain/core/messages';
import * as ai7 from 'ai';
import * as ai6 from 'ai-6';
import { createAnthropic as createAnthropic3 } from 'ai-sdk-anthropic-3';
import { describe, expect, onTestFinished, test } from 'vitest';
import { z } from 'zod';
import { startSimulator } from '../src/testing.ts';
import { blockDoc, LEASE, rulesOf, searchResult, textDoc } from './exchanges.ts';
import { reportsOf } from './traffic.ts';

// With tracing on in the developer's shell, LangChain would send each run to its own service.
for (const name of Object.keys(process.env)) if (/^LANG(?:CHAIN|SMITH)_/.test(name)) delete process.env[name];

const MODEL = 'claude-opus-5-5';
const RULES = '宠物须经书面同意。Pets need consent.';
const REPLY = [
  { text: 'Notice is 30 days.', quote: 'Notice is 30 days.' },
  ' ',
  { text: 'Pets need consent.', quote: 'Pets need consent.' },
];

async function simulate(script = () => REPLY) {
  const simulator = await startSimulator({ script });
  onTestFinished(simulator.close);
  return simulator;
}

async function collect(stream) {
  const list = [];
  for await (const each of await stream) list.push(each);
  return list;
}

/** Both citations are counted and in place, and no longer are once a quote is changed. */
async function expectChecked(call, errors = []) {
  const report = (await reportsOf(call)).at(-1);
  expect(report.answer).toBe('Notice is 30 days. Pets need consent.');
  expect(report.citations.map(({ position, passage }) => [position, passage.source])).toEqual([
    ['exact', 0],
    ['exact', 1],
  ]);
  expect(rulesOf(report, 'error')).toEqual(errors);
  const damaged = JSON.stringify(call).replace(/("cited_?text":"Notice is )30/gi, '$160');
  expect((await reportsOf(damaged)).at(-1).citations[0].position).toMatch(/altered|missing/);
  return report;
}

describe.each([
  ['4', ai7, createAnthropic, []],
  ['3', ai6, createAnthropic3, ['client-lost-citations']],
])('the AI SDK with provider %s', (version, ai, create, losses) => {
  const file = (filename, data) => ({
    type: 'file',
    mediaType: 'text/plain',
    filename,
    data,
    providerOptions: { anthropic: { citations: { enabled: true } } },
  });
  const content = [
    file('lease', Buffer.from(LEASE)),
    file('rules', Buffer.from(RULES).toString('base64')),
    { type: 'text', text: 'Terms?' },
  ];
  const messages = [{ role: 'user', content }];
  const call = async (script?) => {
    const simulator = await simulate(script);
    return {
      model: create({ baseURL: `${simulator.url}/v1`, apiKey: 'dummy-key' })(MODEL),
      messages,
      simulator,
    };
  };

  test('generateText', async () => {
    const { simulator, ...options } = await call();
    const result = await ai.generateText(options);
    const report = await expectChecked({ request: { messages }, response: result });
    expect(report).toMatchObject({ model: MODEL, origin: { format: 'ai-sdk' } });
    expect(JSON.stringify(report)).not.toContain('request-id');
    await expectChecked({ request: messages, response: result.content }, losses);
    await expectChecked(
      { request: simulator.requests[0].body, response: { content: result.content } },
      losses,
    );
    if (version === '3') await expectChecked(result);
    else {
      await expectChecked({ request: messages, response: result.response.messages });
      await expect(reportsOf(result)).rejects.toThrow('without its request');
    }
  });

  test('streamText, whole and cut off', async () => {
    const result = ai.streamText(await call());
    const parts = await collect(result.fullStream);
    await expectChecked({ request: { messages }, response: parts }, losses);
    await expectChecked({ request: { messages }, response: { steps: await result.steps } }, losses);
    const [cut] = await reportsOf({ request: { messages }, response: parts.slice(0, -3) });
    expect(rulesOf(cut, 'error')).toContain('stream-cut-off');
  });

  test('a tool call and its answer are two exchanges', async () => {
    const use = { type: 'tool_use', id: 'toolu_1', name: 'today', input: {} };
    const options = await call((_request, at) => (at ? REPLY : { content: [use], stop_reason: 'tool_use' }));
    const tools = { today: ai.tool({ inputSchema: z.object({}), execute: async () => 'Monday' }) };
    const saved = {
      request: { messages },
      response: await ai.generateText({ ...options, tools, stopWhen: ai.stepCountIs(2) }),
    };
    expect((await reportsOf(saved)).map(({ ok }) => ok)).toEqual([true, true]);
    await expectChecked(saved);
  });

  test('max_tokens is not a finished answer', async () => {
    const result = await ai.generateText(await call(() => ({ content: REPLY, stop_reason: 'max_tokens' })));
    expect(rulesOf((await reportsOf({ request: messages, response: result }))[0], 'error')).toEqual([
      'answer-cut-short',
    ]);
  });
});

describe('LangChain.js', () => {
  const chat = async (options = {}) =>
    new ChatAnthropic({
      model: MODEL,
      apiKey: 'dummy-key',
      anthropicApiUrl: (await simulate()).url,
      ...options,
    });
  const ask = (...sources) => [new HumanMessage({ content: [...sources, { type: 'text', text: 'Terms?' }] })];
  const lease = textDoc(LEASE, { title: 'Lease' });
  const request = ask(lease, blockDoc(['No smoking.', 'Pets need consent.'], { title: 'Rules' }));

  test('a message, in each way that it is saved', async () => {
    const response = await (await chat()).invoke(request);
    expect(await expectChecked({ request, response })).toMatchObject({
      model: MODEL,
      origin: { format: 'langchain' },
    });
    await expectChecked({ request: request.map((each) => each.toDict()), response: response.toDict() });
    await expectChecked({ request, response: { ...response } });
    await expectChecked({ request, response: response.content });
    await expectChecked({ request, response: response.contentBlocks });
    await expectChecked({ messages: [...request, response] });
  });

  test('standard file blocks and search results', async () => {
    const metadata = { title: 'Lease', citations: { enabled: true } };
    const file = { type: 'file', source_type: 'text', mime_type: 'text/plain', text: LEASE, metadata };
    const request = ask(file, searchResult(['Pets need consent.']));
    await expectChecked({ request, response: await (await chat({ outputVersion: 'v1' })).invoke(request) });
  });

  describe.each(['v0', 'v1'])('a %s stream', (outputVersion) => {
    const results = ask(searchResult(['Notice is 30 days.']), searchResult(['Pets need consent.']));

    test.each([
      ['keeps the spans of document citations', request, false],
      ['loses those of search results', results, true],
    ])('%s', async (_name, request, loses) => {
      const chunks = await collect((await chat({ outputVersion })).stream(request));
      for (const response of [chunks, chunks.reduce((all, chunk) => all.concat(chunk))]) {
        const report = await expectChecked({ request, response });
        expect(rulesOf(report).includes('client-lost-spans')).toBe(loses);
        if (!loses) expect(report.citations[0].span).toEqual({ start: 0, end: 18 });
      }
      const [cut] = await reportsOf({ request, response: chunks.slice(0, -2) });
      expect(rulesOf(cut, 'error')).toContain('stream-cut-off');
    });
  });

  test('annotations drop the citations of an untitled document, and that is no pass', async () => {
    const request = ask(lease, textDoc(RULES));
    const [report] = await reportsOf({
      request,
      response: await (await chat({ outputVersion: 'v1' })).invoke(request),
    });
    expect([report.citations.length, rulesOf(report, 'error')]).toEqual([1, ['client-lost-citations']]);
    expect(report.findings[0].fix).toContain('title');
  });
});
