import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { expect, test } from 'vitest';
import { citetrail, folder } from './cli.ts';
import { SHAPES } from './client-shapes.ts';
import { exchange, LEASE, quoting, says, textDoc } from './exchanges.ts';
import { faulty, jsonl, plain, sound } from './traffic.ts';

const KINDS = [
  ...SHAPES,
  faulty,
  plain,
  '{"request": {',
  { ...faulty, response: { ...faulty.response, model: 'other' } },
];
const log = jsonl(Array.from({ length: 100 }, () => KINDS).flat());
const runner = (cwd) => (args) => citetrail(args.split(' '), { cwd });

test('workers give the same output, in the same order', async () => {
  const run = runner(folder({ log, 'one.json': sound }));
  for (const format of ['jsonl', 'text']) {
    const [alone, shared] = await Promise.all(
      [1, 3].map((threads) => run(`verify log one.json -f ${format} --threads ${threads}`)),
    );
    expect([shared.code, shared.stdout]).toEqual([1, alone.stdout]);
    expect(alone.stdout).toContain('log:1100');
  }
});

test('shards, merged in any order, equal the single run', async () => {
  const cwd = folder({
    'in/log.jsonl': log,
    'in/cut.jsonl.gz': gzipSync(jsonl([sound, faulty])).subarray(0, -3),
    'in/bad.json': '{',
    'out/notes.md': '',
  });
  const run = runner(cwd);
  await run('verify in gone -f jsonl -o single');
  await Promise.all(
    [1, 2, 3].map((index) =>
      run(`verify in gone --shard ${index}/3 -f ${index > 1 ? 'jsonl' : 'json'} -o out/${index}.json`),
    ),
  );
  const [single, merged, fromFolder] = await Promise.all(
    ['single', 'out/3.json out/1.json out/2.json', 'out'].map((paths) => run(`summarize ${paths} -f json`)),
  );
  expect([merged.code, merged.stdout, fromFolder.stdout]).toEqual([1, single.stdout, single.stdout]);
  expect(JSON.parse(merged.stdout)).toMatchObject({
    ok: false,
    exchanges: 902,
    failed: 201,
    unreadable: 103,
    measures: { traceability: { passed: 701, total: 902 } },
    byDocument: [{ document: 'Lease', errors: 201 }],
    byModel: expect.arrayContaining([
      expect.objectContaining({ model: 'other', exchanges: 100, failed: 100 }),
    ]),
  });
  expect((await run('verify in gone')).stdout).toContain((await run('summarize out')).stdout);
});

test('an empty shard merges, but the file of a run that died does not pass', async () => {
  const cwd = folder({ a: sound, died: '' });
  const run = runner(cwd);
  const shards = await Promise.all(
    [1, 2].map((index) => run(`verify a --shard ${index}/2 -f jsonl -o ${index}`)),
  );
  expect(shards.map(({ code }) => code)).toEqual([0, 2]);
  writeFileSync(join(cwd, 'cut'), readFileSync(join(cwd, '1')).subarray(0, 50));
  writeFileSync(join(cwd, 'newer'), '{"formatVersion":2}');
  const merges = await Promise.all(
    ['1 2', '1 2 died', '1 2 cut', '1 2 gone', '1 2 a', '2', 'newer'].map((paths) =>
      run(`summarize ${paths}`),
    ),
  );
  expect(merges.map(({ code }) => code)).toEqual([0, 1, 1, 1, 1, 2, 2]);
  expect(merges[6].stderr).toContain('format version 2');
});

test('summarize refuses a shard that is missing, given twice, cut short or of another run', async () => {
  const cwd = folder({ log: jsonl(Array(4).fill(sound)), other: jsonl([sound, sound]) });
  const run = runner(cwd);
  for (const line of ['log --shard 1/2 -o 1', 'log --shard 2/2 -o 2', 'other --shard 2/2 -o other-2'])
    await run(`verify ${line} -f jsonl`);
  writeFileSync(join(cwd, 'cut'), readFileSync(join(cwd, '2'), 'utf8').split('\n')[0]);
  for (const [paths, fault] of [
    ['1', 'Shard 2/2 is missing'],
    ['1 2 1', 'Shard 1/2 is given twice'],
    ['1 cut', 'Shard 2/2 is cut short'],
    ['1 other-2', 'shards of 2 runs'],
  ]) {
    expect(await run(`summarize ${paths}`)).toEqual({
      code: 2,
      stdout: '',
      stderr: expect.stringContaining(fault),
    });
  }
  expect((await run('summarize 2 1')).stdout).toMatch(/^✓ OK {2}4 of 4 passed/);
});

test('the clean refusals measure counts the answers that decline, and those that invent no source', async () => {
  const declines = (...citations) =>
    exchange([textDoc(LEASE)], [says('The document does not mention a deposit.', ...citations)]);
  const run = runner(
    folder({ log: [sound, declines(), declines(), declines(quoting(LEASE, 'Rent is 900. '))] }),
  );
  expect((await run('verify log')).stdout).toMatch(/Clean refusals .* 66\.6% +2 of 3/);
});

test('the page of a long log is bounded, and says so', async () => {
  const { code, stdout } = await runner(folder({ log }))('verify log log log -f html');
  expect(code).toBe(1);
  expect(stdout).toMatch(/cover all 3000 results\. Only 1[0-5]\d\d are shown/);
  expect(stdout).toContain('By rule');
});

test('Ctrl-C leaves no half-written file', async () => {
  const cwd = folder({ log: log.repeat(30) });
  const running = citetrail(['verify', 'log', '-f', 'jsonl', '-o', 'out', '--threads', '2'], { cwd });
  await expect.poll(() => readdirSync(cwd).length, { timeout: 20_000, interval: 5 }).toBe(2);
  running.child.kill('SIGINT');
  expect([(await running).code, readdirSync(cwd)]).toEqual([130, ['log']]);
});

test('an altered quote is one problem in a log, as it is in a report', async () => {
  const source = 'The tenant may not keep pets in the flat or in the shared garden.';
  const citation = { ...quoting(source, source), cited_text: source.replace('not ', '') };
  const altered = exchange([textDoc(source)], [says('The tenant may keep pets.', citation)]);
  const { stdout } = await runner(folder({ log: jsonl([altered, sound]) }))('verify log');
  expect(stdout.match(/^ {2}(?:error|warning) +\S+ +response/gm)).toEqual([
    expect.stringContaining('quote-altered'),
  ]);
});
