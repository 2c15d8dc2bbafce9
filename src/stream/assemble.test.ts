import Anthropic from '@anthropic-ai/sdk';
import { describe, expect, it } from 'vitest';
import { atChars, eventsOf, message, rulesOf, says, sse } from '../../test/exchanges.ts';
import { assemble } from './assemble.ts';
import { createAssembler } from './assembler.ts';

const [rent, notice] = [atChars('租金900元。', 0, 7), atChars('通知期30日。', 7, 14)];
const whole = message([
  says('哈哈哈哈哈哈，𠮷：'),
  says('租金900元', rent, rent),
  says('通知期30日', notice),
]);
const events = eventsOf(whole, 2);
const bytes = (text) => new TextEncoder().encode(text);
const delta = (index, delta) => ({ type: 'content_block_delta', index, delta });
const around = (content_block, deltas, stop = {}) => [
  events[0],
  { type: 'content_block_start', index: 0, content_block },
  ...deltas.map((each) => delta(0, each)),
  { type: 'content_block_stop', index: 0, ...stop },
  ...events.slice(-2),
];

it.each(['\n', '\r\n', '\r'])('reads Chinese one byte at a time with %j', async (lineEnd) => {
  const single = [...bytes(sse(events).replaceAll('\n', lineEnd))].map((byte) => Uint8Array.of(byte));
  expect(await assemble(single)).toEqual({ message: whole, complete: true, findings: [] });
});

it.each([
  ['a Response', () => new Response(sse(events))],
  ['a byte stream', () => new Response(sse(events)).body],
  ['events', () => events],
  [
    'async events',
    () =>
      new ReadableStream({ start: (to) => [events.map((event) => to.enqueue(event)), to.close()] }).values(),
  ],
  ['a BOM and no last blank line', () => bytes(`\ufeff${sse(events).trimEnd()}`)],
  [
    'pretty-printed data',
    () => bytes(events.map((event) => `data: ${JSON.stringify(event, null, 2)}\n\n`).join('')),
  ],
  [
    'pings, comments and unknown events',
    () =>
      bytes(
        `: hi\n\n${sse(events.flatMap((event) => [event, { type: 'ping' }, { type: 'new' }]))}data: [DONE]\n\n`,
      ),
  ],
])('takes %s', async (_, source) => {
  expect(await assemble(source())).toEqual({ message: whole, complete: true, findings: [] });
});

it('keeps citations before and after the text, in order, without changing the events', async () => {
  const stream = around({ type: 'text', text: '' }, [
    { type: 'citations_delta', citation: rent },
    { type: 'text_delta', text: 'Both' },
    { type: 'citations_delta', citation: notice },
  ]);
  const before = structuredClone(stream);
  expect((await assemble(stream)).message.content).toEqual([says('Both', rent, notice)]);
  expect(stream).toEqual(before);
});

it.each([
  [
    { type: 'thinking', thinking: '' },
    [
      { type: 'thinking_delta', thinking: 'Hm' },
      { type: 'signature_delta', signature: 's' },
    ],
    { thinking: 'Hm', signature: 's' },
  ],
  [
    { type: 'tool_use', input: {} },
    ['{"q"', ':1}'].map((partial_json) => ({ type: 'input_json_delta', partial_json })),
    { input: { q: 1 } },
  ],
  [{ type: 'future_block', data: [1] }, [{ type: 'future_delta' }], {}],
])('keeps a block like %j', async (block, deltas, filled) => {
  expect((await assemble(around(block, deltas))).message.content).toEqual([{ ...block, ...filled }]);
});

it('leaves out a block that stops as incomplete', async () => {
  const result = await assemble(around(says('Half'), [], { incomplete: true }));
  expect([result.message.content, rulesOf(result)]).toEqual([[], ['block-withdrawn']]);
});

describe('an unfinished stream', () => {
  const overloaded = { type: 'error', error: { type: 'overloaded_error', message: 'Overloaded' } };
  async function* throwing(error) {
    yield* events.slice(0, 4);
    throw error;
  }

  it.each([
    ['stream-cut-off', () => events.slice(0, -1)],
    ['stream-cut-off', () => bytes(sse(events).slice(0, 500))],
    ['stream-cut-off', () => []],
    ['stream-cut-off', () => throwing(new Error('terminated'))],
    ['api-error', () => [...events.slice(0, 4), overloaded]],
    ['api-error', () => throwing(Object.assign(new Error('x'), { error: overloaded }))],
    ['api-error', () => new Response('Slow down', { status: 429 })],
    ['stream-damaged', () => events.toSpliced(3, 0, delta(7, { type: 'text_delta', text: 'x' }))],
    ['stream-damaged', () => events.toSpliced(-2, 1)],
    [
      'stream-cut-off',
      function* () {
        yield events[0];
        throw new Error('terminated');
      },
    ],
    ['stream-damaged', () => bytes(sse(events).replace('"哈哈"', '"哈哈'))],
  ])('is incomplete, with %s', async (rule, source) => {
    const result = await assemble(source());
    expect([result.complete, rulesOf(result, 'error')]).toEqual([false, [rule]]);
  });
});

describe('a second message_start', () => {
  function live(chunks) {
    const seen = { text: '', citations: 0 };
    const assembler = createAssembler({
      onText: (text) => {
        seen.text += text;
      },
      onCitation: () => seen.citations++,
      onRestart: () => Object.assign(seen, { text: '', citations: 0 }),
    });
    for (const chunk of chunks) assembler.push(chunk);
    return { ...assembler.end(), seen };
  }
  const once = {
    message: whole,
    complete: true,
    seen: { text: '哈哈哈哈哈哈，𠮷：租金900元通知期30日', citations: 3 },
  };

  it('replays each piece once, wherever the first attempt dropped', () => {
    for (let cut = 1; cut <= events.length; cut++) {
      const result = live([...events.slice(0, cut), ...events]);
      expect(result).toMatchObject(once);
      expect(rulesOf(result)).toEqual(['stream-replayed']);
    }
  });

  it('recovers when the drop was in the middle of a line', () => {
    const text = sse(events);
    for (let cut = 1; cut < text.length; cut += 7)
      expect(live([text.slice(0, cut), text])).toMatchObject(once);
  });

  it.each([
    ['cut finer', eventsOf(whole, 1)],
    ['cut coarser', eventsOf(whole, 50)],
    ['of other words', eventsOf(message([says('租金是九千元整，按月支付。')]), 2)],
  ])('never splices in an attempt with the same id, %s', (_, first) => {
    for (let cut = 1; cut < first.length; cut++)
      expect(live([...first.slice(0, cut), ...events])).toMatchObject(once);
  });

  it('discards an attempt with another id, and says so', () => {
    const result = live([
      ...eventsOf(message([says('Rent is 9', rent)], { id: 'msg_0' })).slice(0, 5),
      ...events,
    ]);
    expect(result).toMatchObject(once);
    expect(rulesOf(result, 'note')).toEqual(['stream-restarted']);
  });
});

it('traces each event', async () => {
  const entries = [];
  await assemble(eventsOf(message([says('abc', rent)]), 2), {
    trace: (entry) => entries.push(Object.values(entry).join(' ')),
  });
  expect(entries.slice(1, 5)).toEqual([
    'content_block_start 0 0 0',
    'citations_delta 0 0 1',
    'text_delta 0 2 1',
    'text_delta 0 3 1',
  ]);
});

it('takes the events of the SDK’s stream helper, which fills in their message_start', async () => {
  const fetch = async () => new Response(sse(events), { headers: { 'content-type': 'text/event-stream' } });
  const client = new Anthropic({ apiKey: 'dummy', baseURL: 'http://127.0.0.1:9', fetch });
  const saved = [];
  for await (const event of client.messages.stream({ model: 'm', max_tokens: 9, messages: [] }))
    saved.push(event);
  expect(await assemble(saved)).toMatchObject({ message: whole, complete: true, findings: [] });
});

it.each([['A summary.'], [null]])(
  'a compaction block ends with the values of its delta: %s',
  async (content) => {
    const { message } = await assemble([
      { type: 'message_start', message: { content: [] } },
      { type: 'content_block_start', index: 0, content_block: { type: 'compaction', content: null } },
      {
        type: 'content_block_delta',
        index: 0,
        delta: { type: 'compaction_delta', content, encrypted_content: 'e' },
      },
      { type: 'content_block_stop', index: 0 },
    ]);
    expect(message.content).toEqual([{ type: 'compaction', content, encrypted_content: 'e' }]);
  },
);
