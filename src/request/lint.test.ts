import { describe, expect, test } from 'vitest';
import { makePdf } from '../../test/pdfs.ts';
import { blocksDocument, pdfDocument, searchResult, textDocument } from '../documents/builders.ts';
import { lint } from './lint.ts';
import { generationOf } from './models.ts';

const text = (text, more = {}) => ({ type: 'text', text, ...more });
const user = (...content) => ({ role: 'user', content });
const assistant = (...content) => ({ role: 'assistant', content });
const request = (messages, more = {}) => ({
  model: 'claude-sonnet-5-6',
  max_tokens: 4096,
  messages,
  ...more,
});
const asking = (...blocks) => request([user(...blocks, text('Rent?'))]);
const brief = (findings) =>
  findings.map(({ severity, rule, path }) => `${severity} ${rule} ${path.slice(8)}`.trim());

const lease = textDocument('Rent is 900. Notice is 30 days.').block;
const off = { ...lease, citations: undefined };
const result = searchResult('Rent is 900.', { source: 'kb', title: 'KB' }).block;
const url = pdfDocument({ url: 'https://example.com/a.pdf' }).block;
const image = { type: 'image', source: { type: 'base64', media_type: 'image/png', data: 'AA==' } };
const pdf = (pages) => pdfDocument(makePdf(Array.from({ length: pages }, () => ['Rent is 900.']))).block;
const cached = (ttl) => ({ ...lease, cache_control: { type: 'ephemeral', ttl } });
const citation = {
  type: 'char_location',
  cited_text: 'Rent is 900. ',
  document_index: 0,
  document_title: null,
  start_char_index: 0,
  end_char_index: 13,
};
const replaying = (more, ...documents) =>
  request([
    user(lease, text('Rent?'), ...documents),
    assistant(text('900.', { citations: [{ ...citation, ...more }] })),
    user(text('Sure?')),
  ]);
const THREAD = { thread: { type: 'continue', previous_message_id: 'm' } };
const BUDGET = { type: 'enabled', budget_tokens: 2048 };
const FIRST = 'messages[0].content[0]';
const CITED = 'messages[1].content[0].citations[0]';

describe('lint', () => {
  test.each([
    ['a plain request', asking(lease, result)],
    ['effort', { ...asking(lease), output_config: { effort: 'low', format: null } }],
    ['structured output with no source', { ...asking(), output_config: { format: {} } }],
    ['a title of 500 emoji', asking({ ...lease, title: '😀'.repeat(500) })],
    ['a sound replay', replaying({})],
    ['1h before 5m', asking(cached('1h'), cached('5m'), cached(), cached())],
    ['a paused turn', request([user(text('Look.')), assistant({ type: 'server_tool_use', id: 'a' })])],
    [
      'a prefill for 4.5',
      request([user(text('Hi')), assistant(text('A'))], { model: 'claude-haiku-4-5-20251001' }),
    ],
    ['a question about JSON', request([user(lease, text('Is JSON supported? Do not reply in JSON.'))])],
    ['an empty tool result', request([user({ type: 'tool_result', tool_use_id: 'a', content: '' })])],
    [
      'a system turn that only sets the effort',
      request([user(text('Hi')), { role: 'system', content: [], output_config: { effort: 'low' } }]),
    ],
    [
      'a resumed answer',
      request([user(text('Hi')), assistant(text('A'))], { resumption: { type: 'enabled', token: 't' } }),
    ],
    [
      'an answer handed over',
      request([user(text('Hi')), assistant(text('A'))], { fallback_credit_token: 't' }),
    ],
    ['a thread that is resumed', request([], THREAD)],
    [
      'a citation of a thread’s earlier turn',
      request([assistant(text('A', { citations: [citation] })), user(text('B'))], THREAD),
    ],
    [
      'a temperature on Bedrock',
      { ...asking(lease), model: 'us.anthropic.claude-sonnet-4-5-20250929-v1:0', temperature: 0 },
    ],
    [
      'a Vertex body, which names no model',
      { ...asking(lease), model: undefined, anthropic_version: 'vertex-2023-10-16' },
    ],
    ['a thinking budget for 4.6', { ...asking(lease), model: 'claude-opus-4-6', thinking: BUDGET }],
    ['600 pages', asking(pdf(300), pdf(300))],
  ])('finds nothing in %s', async (_, body) => {
    expect(await lint(body)).toEqual([]);
  });

  test.each([
    ['error request-malformed messages', request([])],
    [`error request-malformed ${FIRST}.source`, asking({ ...lease, source: { type: 'docx' } })],
    [
      `error request-malformed ${FIRST}.source.media_type`,
      asking({ ...lease, source: { ...lease.source, media_type: 'text/csv' } }),
    ],
    [`error request-malformed ${FIRST}.context`, asking({ ...lease, context: { a: 1 } })],
    [`error request-malformed ${FIRST}.title`, asking({ ...result, title: undefined })],
    [
      'error citations-mixed messages[0].content[1]',
      asking(result, { ...result, citations: { enabled: false } }),
    ],
    ['warning citations-mixed-kinds messages[0].content[1]', asking(result, off)],
    [`warning citations-not-enabled ${FIRST}`, asking(off)],
    ['error citations-misplaced citations', { ...asking(lease), citations: { enabled: true } }],
    [
      'error structured-output-conflict output_config.format',
      { ...asking(lease), output_config: { format: {} } },
    ],
    ['error structured-output-conflict output_format', { ...asking(result), output_format: {} }],
    ['warning json-only-prompt system', { ...asking(lease), system: 'Respond only with valid JSON.' }],
    ['warning json-only-prompt messages[0].content[1]', request([user(lease, text('请以 JSON 格式输出。'))])],
    [
      'warning forced-tool tool_choice',
      { ...asking(lease), model: 'claude-haiku-5-5', tool_choice: { type: 'any' } },
    ],
    [`error title-length ${FIRST}.title`, asking({ ...lease, title: 'x'.repeat(501) })],
    [`error title-length ${FIRST}.title`, asking({ ...lease, title: '' })],
    [`error title-length ${CITED}.document_title`, replaying({ document_title: 'x'.repeat(256) })],
    [`error empty-text ${FIRST}.context`, asking({ ...lease, context: '' })],
    [`error empty-text ${FIRST}.source.data`, asking(textDocument('').block)],
    [`error empty-text ${FIRST}.source.content[1]`, asking(blocksDocument(['a', '']).block)],
    [`warning blank-text ${FIRST}`, asking(text('\n\n'))],
    ['note content-uncitable messages[0].content[1]', asking(lease, image)],
    [`note content-uncitable ${FIRST}.context`, asking({ ...lease, context: 'x'.repeat(600) })],
    [`note no-local-copy ${FIRST}.source`, asking(url)],
    [
      `error search-results-mixed ${FIRST}.content[1]`,
      asking({ type: 'tool_result', content: [result, text('a')] }),
    ],
    [`error replayed-file-id ${CITED}.file_id`, replaying({ file_id: null })],
    [`error replayed-source-missing ${CITED}`, replaying({ document_index: 1 })],
    [
      `warning replayed-quote-moved ${CITED}`,
      replaying({ document_index: 1 }, textDocument('Pets are welcome here.').block),
    ],
    [
      `warning replayed-web-result-missing ${CITED}`,
      replaying({ type: 'web_search_result_location', url: 'https://example.com' }),
    ],
    ['error sampling-parameter top_k', { ...asking(lease), top_k: 5 }],
    [
      'error assistant-document messages[1].content[0]',
      request([user(text('a')), assistant(lease), user(text('b'))]),
    ],
    ['error assistant-prefill messages[1]', request([user(text('a')), { role: 'assistant', content: '{' }])],
    [
      'warning model-dependent messages[1]',
      request([user(text('a')), assistant(text('{'))], { model: 'smart' }),
    ],
    ['error request-malformed model', { ...asking(lease), model: undefined }],
    ['error request-malformed max_tokens', { ...asking(lease), max_tokens: undefined }],
    ['error model-refuses thinking', { ...asking(lease), model: 'claude-opus-4-7', thinking: BUDGET }],
    ['error model-refuses thinking', { ...asking(lease), thinking: { type: 'disabled' } }],
    [
      'error model-refuses tool_choice',
      { ...asking(), model: 'claude-opus-5-5', tool_choice: { type: 'any' } },
    ],
    ['warning model-dependent tool_choice', { ...asking(), tool_choice: { type: 'any' } }],
    [
      'error sampling-parameter temperature',
      { ...asking(lease), model: 'eu.anthropic.claude-opus-4-7', temperature: 0 },
    ],
    [
      'error assistant-document messages[1].content[0]',
      request([user(text('a')), assistant(result), user(text('b'))]),
    ],
    [
      `error citations-mixed ${FIRST}`,
      { ...asking({ ...result, citations: undefined }), tools: [{ type: 'web_search_20260318' }] },
    ],
    ['warning betas-in-body betas', { ...asking(lease), betas: ['a'] }],
    ['warning context-exceeded messages', asking(textDocument('x'.repeat(6e6)).block)],
    [
      'warning context-exceeded messages',
      { ...asking(textDocument('租'.repeat(3e5)).block), model: 'claude-haiku-4-5' },
    ],
    ['note max-tokens-low max_tokens', { ...asking(lease), max_tokens: 100 }],
    ['error too-many-pages messages[0].content[1]', asking(pdf(300), pdf(301))],
    [`error too-many-pages ${FIRST}`, { ...asking(pdf(101)), model: 'claude-haiku-4-5' }],
    [`error pdf-refused ${FIRST}.source`, asking(pdfDocument(Buffer.from('%PDF-1.7\ncut')).block)],
    [`error pdf-refused ${FIRST}.source`, asking(pdfDocument(Buffer.from('plain text')).block)],
    [`warning pages-uncitable ${FIRST}`, asking(pdfDocument(makePdf([['\ufffd'.repeat(40)]])).block)],
    [
      `error source-unsupported ${FIRST}.source`,
      { ...asking(url), model: 'us.anthropic.claude-opus-5-6-v1' },
    ],
    [`error source-unsupported ${FIRST}.source`, { ...asking(url), anthropic_version: 'vertex-2023-10-16' }],
    [
      'error cache-breakpoints messages[0].content[3].cache_control',
      { ...asking(cached(), cached(), cached(), cached()), tools: [{ cache_control: {} }] },
    ],
    ['error cache-breakpoints messages[0].content[1].cache_control', asking(cached(), cached('1h'))],
    [
      `warning cache-misplaced ${FIRST}.source.content[0].cache_control`,
      asking({ ...lease, source: { type: 'content', content: [text('a', { cache_control: {} })] } }),
    ],
  ])('%s', async (expected, body) => {
    const findings = await lint(body);
    expect(brief(findings)).toEqual([expected]);
    expect(findings[0].fix).toBeTruthy();
  });

  test('citations on in turn 1 and off in turn 3 names both paths', async () => {
    const [found] = await lint(request([user(lease), assistant(text('Yes.')), user(off)]));
    expect(found).toMatchObject({ rule: 'citations-mixed', severity: 'error' });
    expect(found.message).toMatch(/messages\[0\]\.content\[0\].*messages\[2\]\.content\[0\]/);
  });

  test('citations on the question says where they belong', async () => {
    const [found] = await lint(request([user(off, text('Rent?', { citations: { enabled: true } }))]));
    expect(found).toMatchObject({ severity: 'error', path: 'request.messages[0].content[1].citations' });
    expect(found.message).toContain('belongs on the document');
  });

  test('structured output points to extract', async () => {
    expect((await lint({ ...asking(lease), output_format: {} }))[0].fix).toContain('citetrail extract');
  });

  test('the older API version takes what the current one refuses', async () => {
    const turns = [user(lease, text('a', { citations: [citation] })), assistant(lease), user(text('b'))];
    const body = request(turns, { temperature: 0, model: 'claude-sonnet-4-6' });
    expect(await lint(body)).toHaveLength(3);
    expect(await lint(body, { apiVersion: '2023-06-01' })).toEqual([]);
  });

  test('an older API version is offered only to a model that would take the temperature', async () => {
    const fixFor = async (model) => (await lint({ ...asking(lease), model, temperature: 0 }))[0].fix;
    expect(await fixFor('claude-sonnet-4-6')).toContain('--api-version');
    expect(await fixFor('claude-sonnet-5-6')).toBe('Remove it.');
  });

  test('size is in bytes, by platform, against limits that can be changed', async () => {
    const body = asking(textDocument('租'.repeat(7 * 2 ** 20)).block);
    const limits = { contextTokens: Infinity };
    expect(brief(await lint(body, { platform: 'bedrock', limits }))).toEqual(['error request-too-large']);
    expect(await lint(body, { platform: 'vertex', limits })).toEqual([]);
    expect(await lint(asking(lease), { limits: { requestBytes: 100 } })).toHaveLength(1);
  });

  test('takes severities and the token-counting endpoint, and refuses what is no request', async () => {
    expect((await lint(asking(off), { strict: true }))[0].severity).toBe('error');
    expect((await lint(asking(url), { endpoint: 'count_tokens' }))[0].rule).toBe('source-unsupported');
    await expect(lint({})).rejects.toMatchObject({ code: 'invalid-request' });
  });
});

test.each([
  ['claude-3-5-haiku-20241022', 305],
  ['claude-sonnet-4-20250514', 400],
  ['claude-opus-4-6', 406],
  ['anthropic/claude-sonnet-4.6', 406],
  ['claude-sonnet-4-5@20250929', 405],
  ['eu.anthropic.claude-sonnet-5-v1:0', 500],
  ['smart', undefined],
])('%s is generation %s', (model, generation) => expect(generationOf(model)).toBe(generation));
