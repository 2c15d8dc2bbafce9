// python/tests/test_logs.py checks what the real libraries log. These are the cases that they cannot be made to give.
import { describe, expect, test } from 'vitest';
import { bedrockRecord, langSmithRun, liteLlmPayload } from '../../../test/client-shapes.ts';
import { LEASE, quoting, rulesOf, says } from '../../../test/exchanges.ts';
import { jsonl, plain, read, reportsOf, sound } from '../../../test/traffic.ts';

const errorsOf = async (record) => rulesOf((await reportsOf(record))[0], 'error');

describe('LiteLLM', () => {
  test('a stream that was rebuilt with only its last citation has lost citations', async () => {
    const message = {
      content: 'Rent is 900. Notice is 30 days.',
      provider_specific_fields: { citation: quoting(LEASE, 'Notice is 30 days.') },
    };
    const response = { choices: [{ finish_reason: 'stop', message }] };
    const [report] = await reportsOf({ ...liteLlmPayload, stream: true, response });
    expect(report.findings[0].rule).toBe('client-lost-citations');
    expect(report.citations).toMatchObject([{ position: 'exact' }]);
  });

  test('an embedding is skipped, and a redacted call is not', async () => {
    const redacted = [{ role: 'user', content: 'redacted-by-litellm' }];
    const log = jsonl([
      { ...liteLlmPayload, call_type: 'aembedding', messages: 'text' },
      { ...liteLlmPayload, messages: redacted },
    ]);
    expect(await read({ a: log })).toMatchObject({
      skipped: ['a:1'],
      errors: ['a:2: This LiteLLM payload was logged without its messages.'],
    });
  });
});

describe('LangSmith', () => {
  const uncited = { role: 'assistant', content: [says('Rent is 900.')], stop_reason: 'end_turn' };
  const streamed = { ...langSmithRun, inputs: { ...sound.request, stream: true }, outputs: uncited };
  const by = (sdk) => ({ extra: { runtime: { sdk } } });

  test('the JavaScript wrapper is blamed for a stream with no citations, if any were asked for', async () => {
    expect(await errorsOf({ ...streamed, ...by('langsmith-js') })).toContain('client-lost-citations');
    expect(await errorsOf({ ...streamed, ...by('langsmith-py') })).toEqual(['no-citations']);
    const inputs = { ...plain.request, stream: true };
    expect(await errorsOf({ ...streamed, ...by('langsmith-js'), inputs })).not.toContain(
      'client-lost-citations',
    );
  });

  test('other runs are skipped, and an unfinished or hidden one is refused', async () => {
    const runs = [{ run_type: 'chain' }, { outputs: null }, { inputs: {} }];
    expect(await read({ a: jsonl(runs.map((run) => ({ ...langSmithRun, ...run }))) })).toMatchObject({
      skipped: ['a:1'],
      errors: [expect.stringContaining('no outputs'), expect.stringContaining('no messages')],
    });
  });
});

describe('Bedrock', () => {
  const record = bedrockRecord(sound);

  test('an error code is a failed call', async () => {
    expect(await errorsOf({ ...record, errorCode: 'ThrottlingException', output: {} })).toEqual([
      'api-error',
    ]);
  });

  test('a body in S3 is refused with its path, and an embedding is skipped', async () => {
    const log = jsonl([
      { ...record, input: { inputBodyS3Path: 's3://logs/1_input.json.gz' } },
      { ...record, output: { outputBodyS3Path: 's3://logs/1_output.json.gz' } },
      { ...record, modelId: 'amazon.titan-embed', input: { inputBodyJson: { inputText: 'a' } } },
    ]);
    expect(await read({ a: log })).toMatchObject({
      errors: [expect.stringContaining('s3://logs/1_input'), expect.stringContaining('s3://logs/1_output')],
      skipped: ['a:3'],
    });
  });
});

test.each([
  { resourceSpans: [{ scopeSpans: [] }] },
  { name: 'chat', traceId: 'a', attributes: [{ key: 'gen_ai.operation.name' }] },
  { name: 'chat', attributes: { 'gen_ai.operation.name': 'chat' } },
])('an OpenTelemetry span is refused by name, also when it lies in a folder', async (span) => {
  expect((await read({ 'logs/a.json': span }, ['logs'])).errors).toEqual([
    expect.stringContaining('OpenTelemetry'),
  ]);
});
