import { describe, expect, test } from 'vitest';
import {
  converse,
  converseCitation,
  converseDocument,
  converseStream,
  LOG_SHAPES,
  liteLlm,
  liteLlmStream,
  RENT,
  SHAPES,
} from '../../../test/client-shapes.ts';
import { LEASE, quoting, rulesOf } from '../../../test/exchanges.ts';
import { jsonl, read, reportsOf } from '../../../test/traffic.ts';

test('one log can mix every client', async () => {
  const shapes = [...SHAPES, ...LOG_SHAPES];
  const { positions, reports } = await read({ a: jsonl(shapes) });
  expect(positions).toEqual(shapes.map(() => 'exact'));
  expect(reports.flatMap((each) => rulesOf(each, 'error'))).toEqual([]);
});

describe('Bedrock Converse', () => {
  const blocks = [{ text: RENT }, { text: 'Notice is 30 days.' }];
  const result = {
    searchResult: { source: 'kb://1', title: 'Lease', content: blocks, citations: { enabled: true } },
  };
  const bytes = Buffer.from(LEASE);

  test.each([
    ['base64', converseDocument({ bytes: bytes.toString('base64') }), 'documentChar', 13],
    ['a Buffer', converseDocument({ bytes }), 'documentChar', 13],
    ['a Uint8Array', converseDocument({ bytes: new Uint8Array(bytes) }), 'documentChar', 13],
    ['chunks', converseDocument({ content: blocks }), 'documentChunk', 1],
    ['a search result', { toolResult: { content: [result] } }, 'searchResultLocation', 1],
  ])('%s', async (_name, source, kind, end) => {
    const at = (start) =>
      converseCitation({
        [kind]: {
          documentIndex: 0,
          start,
          end: end + start,
          ...(kind.startsWith('s') && { searchResultIndex: 0 }),
        },
      });
    const { positions, reports } = await read({ a: converse([source], at(0)), b: converse([source], at(1)) });
    expect(positions).toEqual(['exact', 'moved']);
    expect(reports[0]).toMatchObject({
      ok: true,
      model: 'anthropic.claude',
      question: 'Rent?',
      origin: { format: 'bedrock' },
    });
  });

  test('a citation with no location fails, and a web citation stays unchecked', async () => {
    const lease = converseDocument({ text: LEASE });
    const web = converseCitation({ web: { url: 'https://example.com' } });
    const { reports, positions } = await read({
      a: converse([lease], converseCitation(undefined)),
      b: converse([lease], web),
    });
    expect(positions).toEqual(['unchecked', 'unchecked']);
    expect(reports.map((each) => rulesOf(each, 'error'))).toEqual([
      ['client-lost-citations', 'unknown-citation-type'],
      [],
    ]);
  });

  const events = converseStream.response;
  test.each([
    [events, []],
    [events.slice(0, 5), ['stream-cut-off']],
    [[...events.slice(0, 5), { throttlingException: { message: 'Slow down' } }], ['api-error']],
    [events.with(4, '{"contentBlockDe'), ['stream-damaged']],
    [events.with(6, { messageStop: { stopReason: 'guardrail_intervened' } }), ['answer-cut-short']],
  ])('a stream (%#)', async (lines, errors) => {
    const { reports } = await read(
      { 'x/request.json': converseStream.request, 'x/response.jsonl': jsonl(lines) },
      ['x'],
    );
    expect(rulesOf(reports[0], 'error')).toEqual(errors);
    expect(reports[0].complete).toBe(!errors.length);
  });
});

describe('LiteLLM', () => {
  const raw = quoting(LEASE, RENT);

  test('supported_text ties a citation to its words', async () => {
    const [report] = await reportsOf(liteLlm({ ...raw, supported_text: 'Rent is 900' }));
    expect(report).toMatchObject({
      answer: 'Well. Rent is 900.',
      citations: [{ span: { start: 6, end: 17 } }],
    });
    expect(rulesOf(report)).not.toContain('client-lost-spans');
  });

  test('without it, the loss is named', async () => {
    const [report] = await reportsOf(liteLlm(raw));
    expect([report.citations[0].position, rulesOf(report, 'warning')[0]]).toEqual([
      'exact',
      'client-lost-spans',
    ]);
  });

  test('its SSE is read, and a stream with no finish is cut off', async () => {
    const stream = (chunks) => ({
      ...liteLlmStream,
      response: chunks.map((each) => `data: ${JSON.stringify(each)}\n\n`).join(''),
    });
    const { reports, positions } = await read({
      a: stream(liteLlmStream.response),
      b: stream(liteLlmStream.response.slice(0, 2)),
    });
    expect([positions, reports.map((each) => rulesOf(each, 'error'))]).toEqual([
      ['exact', 'exact'],
      [[], ['stream-cut-off']],
    ]);
  });
});
