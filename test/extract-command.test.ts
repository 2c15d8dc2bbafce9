import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { parse } from 'csv-parse/sync';
import { describe, expect, test } from 'vitest';
import { BIN, citetrail, folder } from './cli.ts';
import { simulate } from './simulator.ts';

const FILES = { 'a.txt': 'The rent is $900. The deposit is $1,800.', 'b.txt': '租金为人民币叁仟元。' };
const titleOf = ({ messages }) => messages[0].content[0].title;
const lines = (stdout) =>
  stdout
    .trim()
    .split('\n')
    .map((line) => JSON.parse(line));

async function setUp(files = FILES, options = {}) {
  const cwd = folder(files);
  const simulator = await simulate(options);
  const run = (...args) => citetrail(['extract', ...args], { cwd, env: simulator.env });
  return { ...simulator, cwd, run };
}

describe('output', () => {
  test('JSON has a row for each document, a bad one too, and says that it is not from Claude', async () => {
    const { run } = await setUp({ ...FILES, 'bad.pdf': '%PDF-1.7 cut off' });
    const { code, stdout, stderr } = await run('--fields', 'rent，租金', '--format', 'json', '.');
    const [a, b, bad] = JSON.parse(stdout);
    expect(a).toMatchObject({ document: 'a.txt', ok: true, offline: true, data: { rent: '$900' } });
    expect(b.fields.租金).toMatchObject({ status: 'found', value: '人民币叁仟元', raw: '人民币叁仟元' });
    expect(b.fields.租金.citations[0].passage.text).toBe('租金为人民币叁仟元。');
    expect(bad).toMatchObject({ ok: false, fields: { rent: { status: 'missing' } } });
    expect(bad.findings.map(({ rule }) => rule)).toEqual(['extraction-failed']);
    expect([code, stderr]).toEqual([1, expect.stringContaining('not from Claude')]);
  });

  test('CSV opens in Excel, and no cell is a formula', async () => {
    const text = '@name: =1+1\nBalance: -5, 是 "余额"';
    const script = () => [{ text: '=name: =1+1\nbalance: -5', quote: text }];
    const schema = { properties: { '@name': { type: 'string' }, balance: { type: 'number' } } };
    const { run } = await setUp({ '+a.txt': text, 'schema.json': schema }, { script });
    const { code, stdout } = await run('--schema', 'schema.json', '-f', 'csv', '+a.txt');
    expect([code, stdout[0], stdout.slice(-2)]).toEqual([0, '\ufeff', '\r\n']);
    const [header, row] = parse(stdout, { bom: true });
    expect(header.slice(0, 5)).toEqual([
      'document',
      "'@name",
      "'@name status",
      "'@name quote",
      "'@name place",
    ]);
    expect(row.slice(0, 7)).toEqual([
      "'+a.txt",
      "'=1+1",
      'found',
      `'@name: =1+1 Balance: -5, 是 "余额"`,
      'lines 1-2',
      '-5',
      'found',
    ]);
  });

  test('the table lines up Chinese, and shows controls as text', async () => {
    const files = { ...FILES, 'c.txt': 'Tenant: Ann\x1b[2J' };
    const { stdout } = await citetrail(['extract', '--offline', '--fields', '租金,tenant', '.'], {
      cwd: folder(files),
    });
    expect(stdout).toContain('not from Claude');
    expect(stdout).toContain(
      'document  租金                             tenant\n' +
        'a.txt     search found no passage          search found no passage\n' +
        'b.txt     ? 人民币叁仟元 (search’s guess)  search found no passage\n',
    );
    expect(stdout).toContain('Ann␛[2J');
  });

  test.each(['text', 'csv', 'html'])(
    '--language zh leaves no English in %s, and it can be replaced',
    async (format) => {
      const script = () => [{ text: '租金: 伍佰元\n', quote: '租金为人民币叁仟元。' }, '押金: 壹仟元'];
      const { run, cwd } = await setUp({ '甲.txt': FILES['b.txt'], '乙.pdf': '%PDF-1.7' }, { script });
      const args = [
        '--fields',
        '租金,押金,期限',
        '--language',
        'zh',
        '-f',
        format,
        '--state',
        '状态',
        '甲.txt',
        '乙.pdf',
      ];
      for (const _turn of [1, 2]) expect((await run(...args, '-o', '结果')).code).toBe(1);
      const shown = readFileSync(join(cwd, '结果'), 'utf8').replace(
        /<(script|style).*?<\/\1>|<[^>]*>/gs,
        ' ',
      );
      expect(shown).toContain('“壹仟元”没有引用。');
      expect(shown + (await run(...args)).stderr).not.toMatch(/[a-z]{2,} [a-z]{2,} [a-z]{2,}/i);
    },
  );
});

describe('fields', () => {
  const zod = new URL('../node_modules/zod/index.js', import.meta.url).href;
  test.each([
    ['s.yaml', '\ufeffproperties:\r\n  rent: {type: number, description: Each month}\r\n'],
    [
      's.mjs',
      `import { z } from '${zod}'; export default z.object({ rent: z.number().describe('Each month') });`,
    ],
  ])('come from %s', async (name, source) => {
    const { run, requests } = await setUp({ ...FILES, [name]: source });
    expect(lines((await run('--schema', name, '-f', 'jsonl', 'a.txt')).stdout)[0].data).toEqual({
      rent: 900,
    });
    expect(JSON.stringify(requests[0].body)).toContain('Each month');
  });

  test.each([
    [['a.txt'], 'no field'],
    [['--fields', ' ,', 'a.txt'], 'no field'],
    [['--schema', 'a.txt', 'a.txt'], 'a.txt: This is not valid JSON'],
    [['--schema', 'none.mjs', 'a.txt'], 'no such file'],
    [['--fields', 'rent', '--rule', 'nope=note', '.'], 'not a rule'],
    [['--fields', 'rent', '--output', 'no/such.csv', '.'], 'Cannot write'],
  ])('%j cannot run, and pays for nothing', async (args, message) => {
    const { run, requests } = await setUp();
    expect(await run(...args)).toMatchObject({ code: 2, stderr: expect.stringContaining(message) });
    expect(requests).toEqual([]);
  });
});

describe.each([['direct'], ['batched', '--batch']])('%s', (mode, ...flags) => {
  const args = ['--fields', 'rent,deposit', '-f', 'jsonl', ...flags];

  test('killed three times, it ends with each document once', async () => {
    const names = Array.from({ length: 40 }, (_, index) => `docs/${index}.txt`);
    const files = Object.fromEntries(
      names.map((name, index) => [name, `The rent is $${index + 100}. The deposit is $5.`]),
    );
    const paid = [];
    let running: ReturnType<typeof citetrail>;
    // Direct: in the middle of the calls. Batched: as the batch is submitted, polled, and as the retry is submitted.
    const kills = mode === 'direct' ? [10, 25, 40] : ['POST', 'GET', 'POST'];
    const { run, cwd } = await setUp(files, {
      batchPolls: 1,
      onRequest({ method }) {
        if (kills[0] === method || kills[0] <= paid.length) running.child.kill('SIGKILL') && kills.shift();
      },
      script(request) {
        const isRetry = JSON.stringify(request).includes('earlier answer');
        paid.push(`${titleOf(request)} ${isRetry}`);
        return titleOf(request).endsWith('7.txt') && !isRetry ? 'rent: $1\ndeposit: $5' : undefined;
      },
    });
    const codes = [];
    for (let turn = 0; turn < 4; turn++) {
      expect(existsSync(join(cwd, 'out.jsonl'))).toBe(false);
      running = run(...args, '-o', 'out.jsonl', 'docs');
      codes.push((await running).code);
    }
    expect(codes).toEqual([null, null, null, 0]);
    expect((await running).stderr).toMatch(/Resuming from \.citetrail.extract-\w+/);
    const rows = lines(readFileSync(join(cwd, 'out.jsonl'), 'utf8'));
    expect(rows.map(({ document, data }) => [document, data.rent])).toEqual(
      names.map((name, index) => [name, `$${index + 100}`]),
    );
    expect(new Set(paid).size).toBe(44);
    // A direct call that is under way at a kill is lost with the process.
    expect(paid.length).toBeLessThanOrEqual(44 + (mode === 'direct' ? 3 * 4 : 0));
  });

  test('asks again only for what failed or changed, and afresh only when told to', async () => {
    const asked = [];
    const script = (request) => void asked.push(titleOf(request));
    const files = { 'a.txt': 'The rent is $1.', 'b.txt': 'The rent is $2.', 'c.txt': 'The rent is $3.' };
    const { run, cwd } = await setUp(files, { script, faults: [{ type: 400, first: 1 }] });
    const again = (...more) =>
      run(...args, ...more, '--concurrency', '1', 'a.txt', 'none.txt', 'b.txt', 'c.txt');
    const first = await again();
    expect(lines(first.stdout).map(({ ok }) => ok)).toEqual([false, false, true, true]);
    expect([first.code, first.stderr]).toEqual([1, expect.stringContaining('1 request got no answer')]);

    writeFileSync(join(cwd, 'c.txt'), 'The rent is $4.');
    expect(lines((await again()).stdout).map(({ data }) => data.rent)).toEqual(['$1', undefined, '$2', '$4']);
    expect(asked.splice(0)).toEqual(['b.txt', 'c.txt', 'a.txt', 'c.txt']);
    await again();
    expect(asked).toEqual([]);
    await again('--refresh');
    expect(asked).toHaveLength(3);
  });

  test('a file that is mended, under a new name too, is the only one paid for', async () => {
    const asked = [];
    const script = (request) => void asked.push(titleOf(request));
    const { run, cwd } = await setUp({ ...FILES, 'bad.pdf': '%PDF-1.7 cut off' }, { script });
    expect((await run(...args, 'a.txt', 'b.txt', 'bad.pdf')).code).toBe(1);
    writeFileSync(join(cwd, 'mended.txt'), 'The rent is $7.');
    asked.length = 0;
    expect((await run(...args, 'a.txt', 'b.txt', 'mended.txt')).code).toBe(0);
    expect(asked).toEqual(['mended.txt']);
  });

  test('a wrong key stops the run', async () => {
    const { run } = await setUp(FILES, { apiKey: 'another' });
    expect(await run(...args, '.')).toMatchObject({
      code: 2,
      stdout: '',
      stderr: expect.stringContaining('401'),
    });
  });
});

test('an endpoint that refuses every call is not tried for every document', async () => {
  const files = Object.fromEntries(
    Array.from({ length: 60 }, (_, index) => [`${index}.txt`, 'The rent is $1.']),
  );
  const { run, requests } = await setUp(files, { faults: [404] });
  expect((await run('--fields', 'rent', '.')).code).toBe(2);
  expect(requests.length).toBeLessThan(30);
});

test.skipIf(!existsSync('/bin/sh'))('a short write to stdout fails, and the answers are kept', async () => {
  const { run, cwd, env, requests } = await setUp({ ...FILES, out: 'x'.repeat(2 ** 16 - 100) });
  const args = ['--fields', 'rent', '-f', 'csv', 'a.txt'];
  // The limit is in blocks of 512 bytes, so only the start of the one row fits.
  const limited = ['-c', 'ulimit -f 128; exec "$@" >> out', 'sh', process.execPath, BIN, 'extract', ...args];
  const child = spawn('/bin/sh', limited, { cwd, env: { ...process.env, ...env } });
  const [[code], errors] = await Promise.all([once(child, 'close'), child.stderr.toArray()]);
  expect([code, errors.join('')]).toEqual([2, expect.stringContaining('Cannot write the output')]);
  expect((await run(...args)).stdout).toContain('$900');
  expect(requests).toHaveLength(1);
});
