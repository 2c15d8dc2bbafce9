import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { citetrail, folder } from './cli.ts';

const { request } = JSON.parse(readFileSync('examples/lease.json', 'utf8'));

test('exits 0 for a saved exchange, 1 for a refusal, and 2 for what is no request', async () => {
  const cwd = folder({
    'hot.json': `\ufeff${JSON.stringify({ ...request, temperature: 1 })}`,
    'other.json': [1],
  });
  expect(await citetrail(['lint', 'examples/lease.json'])).toMatchObject({
    code: 0,
    stdout: expect.stringContaining('✓ OK'),
  });

  const hot = await citetrail(['lint', 'hot.json', '--format', 'json'], { cwd });
  expect(hot.code).toBe(1);
  expect(JSON.parse(hot.stdout)).toMatchObject({ ok: false, findings: [{ path: 'request.temperature' }] });
  expect((await citetrail(['lint', 'hot.json', '--api-version', '2023-06-01'], { cwd })).code).toBe(0);

  const other = await citetrail(['lint', 'other.json'], { cwd });
  expect([other.code, other.stderr]).toEqual([
    2,
    expect.stringContaining('other.json: The request has no "messages"'),
  ]);
});

test('reads stdin, and prints the path and the fix', async () => {
  const input = JSON.stringify({ ...request, output_format: { type: 'json_schema' } });
  const { stdout } = await citetrail(['lint', '-'], { input });
  expect(stdout).toMatch(/structured-output-conflict +request\.output_format.*citetrail extract.*1 error/s);
});

test('follows --language', async () => {
  const input = JSON.stringify({ max_tokens: 1, messages: [{ role: 'user', content: '你好' }] });
  const { stdout } = await citetrail(['lint', '-', '--language', 'zh'], { input });
  expect(stdout).toMatch(/没有指定模型。.*请指定一个.*✗ 未通过 +1 个错误，0 个警告/s);
});
