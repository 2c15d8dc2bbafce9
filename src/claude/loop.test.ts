import { describe, expect, test } from 'vitest';
import { simulate } from '../../test/simulator.ts';
import { textDocument } from '../documents/builders.ts';
import { toHistory, trimHistory } from '../request/history.ts';
import { verify } from '../verify/verify.ts';
import { ask, askStream } from './ask.ts';

const CHUNKS = [
  { id: 7, title: 'Lease', place: 'clause 2.1', text: 'The rent is 900. The notice period is 30 days.' },
  { id: 'zh-1', title: '租约', page: 4, source: 'https://example.com/zh', text: '押金为900元。不得转租。' },
];
const search = (query) => CHUNKS.filter(({ title }) => /[a-z]/.test(title) === /[a-z]/.test(query));
const question = 'What is the notice period?';
const NOTICE = { text: 'The notice period is 30 days.', quote: 'The notice period is 30 days.' };
const call = (name, input, id = 't1') => ({ type: 'tool_use', id, name, input });
const searching = (query, id = undefined) => call('search_documents', { query }, id);
const rulesOf = ({ findings }) => findings.map(({ rule }) => rule);
const json = (value) => JSON.parse(JSON.stringify(value));

/** The kinds of event in order, checking on the way that they add up to the Report. */
async function follow(stream) {
  let [order, text, citations, done] = [[], '', [], undefined];
  for await (const event of stream) {
    const name = [event.type, event.reason, event.query, event.name].filter(Boolean).join(' ');
    if (order.at(-1) !== name) order.push(name);
    if (event.type === 'restart') [text, citations] = ['', []];
    if (event.type === 'text') text += event.text;
    if (event.type === 'citation') citations.push(event.citation);
    if (event.type === 'done') done = event;
  }
  expect([text, json(citations)]).toEqual([done.report.answer, json(done.report.citations)]);
  return { order, report: done.report, exchange: done.exchange };
}

describe('search', () => {
  test.each([
    [question, { ids: ['7'], title: 'Lease', place: 'clause 2.1', text: 'The notice period is 30 days.' }],
    ['押金是多少？', { ids: ['zh-1'], place: 'p. 4', url: 'https://example.com/zh', text: '押金为900元。' }],
  ])('a citation in the answer to %s keeps the id and place of its chunk', async (question, passage) => {
    const { client } = await simulate();
    const { report, exchange } = await ask({ client, question, search });
    expect(report).toMatchObject({
      outcome: 'passed',
      question,
      citations: [{ position: 'exact', passage }],
    });
    expect(await verify(json(exchange))).toEqual(report);
  });

  test('streams each search, withdraws the text before it, and counts every call', async () => {
    const script = [
      ['Let me look.', searching('押金', 'a'), searching('rent', 'b')],
      searching('notice'),
      NOTICE,
    ];
    const { client, requests } = await simulate({ script });
    const documents = [textDocument('Pets are welcome.')];
    const { order, report, exchange } = await follow(askStream({ client, question, search, documents }));
    expect(order.join(', ')).toBe(
      'text, restart tool, search 押金, search rent, search notice, text, citation, done',
    );
    expect(exchange.sources.map(({ kind, index, id }) => `${kind} ${index} ${id}`)).toEqual([
      'document 0 undefined',
      'search_result 0 zh-1',
      'search_result 1 7',
      'search_result 2 7',
    ]);
    expect([requests.length, report.outcome]).toEqual([3, 'passed']);
    expect(report.usage.input_tokens).toBeGreaterThan(exchange.response.usage.input_tokens);
  });

  test('in the last step Claude has to answer, and the report says so', async () => {
    const script = ({ tool_choice }, at) =>
      tool_choice?.type === 'none' ? NOTICE : searching('notice', `t${at}`);
    const { client, requests } = await simulate({ script });
    const { report } = await ask({ client, question, search, maxSteps: 3 });
    expect([requests.length, report.ok, rulesOf(report)]).toEqual([3, true, ['step-limit']]);
  });

  test('declining after a search that found nothing is no error', async () => {
    const { client } = await simulate();
    const { report } = await ask({ client, question, search: () => [] });
    expect(report).toMatchObject({ ok: true, claims: [{ status: 'abstention' }] });
  });

  test('a fact that an earlier answer cited can be repeated without a citation', async () => {
    const { client } = await simulate({ script: [searching('notice'), NOTICE, NOTICE.text] });
    const history = await toHistory((await ask({ client, question, search })).exchange);
    expect((await ask({ client, question: 'Say that again.', search, history })).report.ok).toBe(true);
  });

  test('a search that is forced is forced only once', async () => {
    const { client, requests } = await simulate();
    const params = { model: 'claude-haiku-5-5', tool_choice: { type: 'tool', name: 'search_documents' } };
    await ask({ client, question, search, params });
    expect(requests.map(({ body }) => body.tool_choice.type)).toEqual(['tool', 'auto']);
  });

  test.each([
    [() => Promise.reject(new Error('connection refused')), 'search-failed'],
    [() => ({ rows: [] }), 'invalid-option'],
    [() => [{ body: 'The rent is 900.' }], 'invalid-option'],
  ])('a search that fails never becomes "the documents do not say" (%#)', async (search, code) => {
    const { client, requests } = await simulate();
    await expect(ask({ client, question, search })).rejects.toMatchObject({ code });
    expect(requests).toHaveLength(1);
  });

  test('follow-ups search again, with the earlier thinking and results in place, trimmed or not', async () => {
    const { client, requests } = await simulate();
    const first = await ask({ client, question, search, instruction: 'Be brief.' });
    const second = await ask({
      client,
      question: '押金是多少？',
      search,
      history: await toHistory(first.exchange),
    });
    expect(requests[2].body.messages[1].content[0].type).toBe('thinking');
    const history = trimHistory(await toHistory(second.exchange), { keep: 1 });
    const third = await ask({ client, question: 'What is the rent?', search, history });
    const without = await ask({ client, question: 'What is the rent?', history });
    expect([second, third, without].map(({ report }) => report.citations[0].passage.ids)).toEqual([
      ['zh-1'],
      ['7'],
      ['7'],
    ]);
    expect(requests.map(({ body }) => body.system)).toEqual(Array(7).fill('Be brief.'));
    expect(third.report.usage.cache_read_input_tokens).toBeGreaterThan(0);
    expect(requests.at(-1).body.tools).toBeUndefined();
  });
});

describe('tools of your own', () => {
  const params = {
    tools: ['lease', 'rate', 'broken'].map((name) => ({ name, input_schema: { type: 'object' } })),
  };
  const handlers = {
    lease: ({ id }) => textDocument('The notice period is 30 days.', { id }),
    rate: async () => ({ rate: 2 }),
    broken() {
      throw new Error('No such tenant.');
    },
  };

  test('give sources, JSON or their error', async () => {
    const script = [
      [call('lease', { id: 'L' }, 'a'), call('rate', {}, 'b'), call('broken', {}, 'c')],
      NOTICE,
    ];
    const { client, requests } = await simulate({ script });
    const { order, report } = await follow(askStream({ client, question, params, handlers }));
    expect(order.slice(0, 3)).toEqual(['tool lease', 'tool rate', 'tool broken']);
    expect(requests[1].body.messages[2].content).toMatchObject([
      { tool_use_id: 'a', content: [{ type: 'document' }] },
      { content: '{"rate":2}' },
      { content: 'No such tenant.', is_error: true },
    ]);
    expect([report.citations[0].passage.ids, rulesOf(report)]).toEqual([['L'], ['tool-failed']]);
  });

  test.each([{ handlers: { typo() {} } }, { search: 'docs/' }, { maxSteps: 0 }])(
    '%j costs no call',
    async (more) => {
      const { client, requests } = await simulate();
      await expect(ask({ client, question, params, ...more })).rejects.toMatchObject({
        code: 'invalid-option',
      });
      expect(requests).toEqual([]);
    },
  );
});

describe('a turn that stops early', () => {
  const documents = [textDocument(CHUNKS[0].text)];
  const RENT = { text: 'The rent is 900. ', quote: 'The rent is 900.' };
  const web = { type: 'server_tool_use', id: 's', name: 'web_search', input: { query: 'notice' } };
  const paused = { content: [RENT, web], stop_reason: 'pause_turn' };

  test('goes on after a pause, and both parts are checked as one answer', async () => {
    const { client } = await simulate({ script: [paused, NOTICE] });
    const { order, report, exchange } = await follow(askStream({ client, question, documents }));
    expect(order).toEqual(['text', 'citation', 'text', 'citation', 'done']);
    expect(report).toMatchObject({ outcome: 'passed', answer: CHUNKS[0].text });
    expect((await ask({ client, question, history: await toHistory(exchange) })).report.ok).toBe(true);
  });

  test.each([
    ['pauses for ever', paused, 2],
    ['calls a tool that has no handler', [RENT, call('constructor', {})], 1],
  ])('fails when Claude %s, also once it is stored', async (_, reply, calls) => {
    const { client, requests } = await simulate({ script: () => reply });
    const options = { client, question, documents, maxSteps: 2, repair: true };
    for (const { report, exchange } of [await ask(options), await follow(askStream(options))]) {
      expect([report.ok, report.complete, (await verify(json(exchange))).ok]).toEqual([false, false, false]);
      expect(rulesOf(report)).toContain('answer-unfinished');
    }
    expect(requests).toHaveLength(calls * 2);
  });
});

describe('repair', () => {
  const wrong = { ...NOTICE, text: 'The notice period is 60 days.' };
  const documents = [textDocument(CHUNKS[0].text)];

  test('shows Claude the fault and its passage, and keeps both attempts', async () => {
    const { client, requests } = await simulate({ script: [searching('notice'), wrong] });
    const { order, report, exchange } = await follow(askStream({ client, question, search, repair: true }));
    expect(order.slice(-4)).toEqual(['restart repair', 'text', 'citation', 'done']);
    expect(requests[2].body.messages.at(-1).content[0].text).toMatch(/60 days.*clause 2\.1.*30 days/s);
    expect([report.outcome, report.question, rulesOf(report)]).toEqual([
      'passed',
      question,
      ['answer-repaired'],
    ]);

    const [{ turns, response, findings }] = json(exchange).attempts;
    const request = { ...exchange.request, messages: exchange.request.messages.slice(0, turns) };
    expect(json((await verify({ request, response, sources: exchange.sources })).findings)).toEqual(findings);
    expect(rulesOf({ findings })).toContain('quantity-conflict');
    // The question and its repair are one question.
    expect(trimHistory(await toHistory(exchange), { keep: 1 }).messages).toHaveLength(6);
  });

  test.each([
    ['a good answer', [NOTICE], 1, true],
    ['an answer that fails twice', [wrong, wrong], 2, false],
    [
      'a citation of nothing',
      [
        {
          type: 'text',
          text: 'No.',
          citations: [{ type: 'char_location', cited_text: 'Gone.', document_index: 5 }],
        },
      ],
      2,
      true,
    ],
  ])('%s', async (_, script, calls, ok) => {
    const { client, requests } = await simulate({ script });
    const { report } = await ask({ client, question, documents, repair: true });
    expect([requests.length, report.ok]).toEqual([calls, ok]);
  });

  test('is not paid for when only a check failed', async () => {
    const { client, requests } = await simulate({
      script: [{ ...NOTICE, text: 'You have to warn them well ahead.' }],
    });
    const judge = () => Promise.reject(new Error('It is down.'));
    const { report } = await ask({ client, question, documents, judge, repair: true });
    expect([requests.length, rulesOf(report)]).toEqual([1, expect.arrayContaining(['judge-failed'])]);
  });

  test('when the second call fails, the first answer stands', async () => {
    const { client } = await simulate({ script: [wrong, { text: 'a', quote: 'refused' }] });
    const { report } = await follow(askStream({ client, question, documents, repair: true }));
    expect([report.ok, report.answer]).toEqual([false, wrong.text]);
    expect(rulesOf(report)).toContain('repair-failed');
  });
});

test('the judge’s rulings stay with the exchange', async () => {
  const { client } = await simulate({
    script: [searching('notice'), { ...NOTICE, text: 'You have to warn them well ahead.' }],
  });
  const judge = async (items) => items.map(() => ({ verdict: 'supported' }));
  const { exchange } = await ask({ client, question, search, judge });
  expect(exchange.rulings).toHaveLength(1);
  expect((await verify(json(exchange))).outcome).toBe('passed');
});
