import { cpSync, readdirSync, readFileSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { citetrail, folder } from './cli.ts';
import { makePdf } from './pdfs.ts';
import { sound } from './traffic.ts';

const FILES = {
  'a.txt': 'Rent is 900.',
  'lease.pdf': makePdf([['Rent is 900.']]),
  'docs/b.md': 'Notice is 30 days.',
  'logs/calls': sound,
  'call.json': sound,
  'notes.json': { title: 'Mine', status: { ok: true } },
};

const contentsOf = (cwd) =>
  readdirSync(cwd, { recursive: true, withFileTypes: true })
    .filter((entry) => entry.isFile())
    .map(({ parentPath, name }) => [name, readFileSync(join(parentPath, name), 'latin1')]);

async function expectRefusal(line, reason, cwd = folder(FILES)) {
  const before = contentsOf(cwd);
  const { code, stderr } = await citetrail(line.split(' '), { cwd });
  expect([code, stderr]).toEqual([2, expect.stringMatching(reason)]);
  expect(contentsOf(cwd)).toEqual(before);
}

test.each([
  'verify a.txt --output ./a.txt',
  'verify call.json --source 0=a.txt --output a.txt',
  'verify logs --output logs/calls',
  'lint a.txt --output a.txt',
  'inspect docs --output docs/b.md',
  'summarize a.txt --output a.txt',
  'gate a.txt --exchanges a.txt',
  'ask Rent? docs --offline --output docs/b.md',
  'ask Rent? a.txt --offline --output b.json --save ./b.json',
])('%s would replace an input, and is refused', (line) => expectRefusal(line, /would replace|the same file/));

test.each([
  'extract --offline --fields rent -o lease.pdf a.txt',
  'extract --offline --fields rent -o a.txt lease.pdf',
  'verify logs -o call.json',
  'verify logs -o notes.json',
  'ask Rent? a.txt --offline --save call.json',
])('%s would replace a file that is not ours, and is refused', (line) =>
  expectRefusal(line, /not an earlier output/),
);

test('a suite keeps its documents and recordings', async () => {
  const cwd = folder();
  cpSync('examples/gate', cwd, { recursive: true });
  await expectRefusal('gate -o lease.txt', /would replace/, cwd);
  for (const flag of ['--output', '--exchanges'])
    await expectRefusal(`gate ${flag} suite.recordings/pets.streamed.json`, /would replace/, cwd);
});

test('an earlier output is kept once it has become an input, under any name', async () => {
  const cwd = folder({ ...FILES, 'out/.keep': '' });
  await citetrail('verify call.json -f json -o out/report.json'.split(' '), { cwd });
  symlinkSync(join(cwd, 'out/report.json'), join(cwd, 'link.json'));
  await expectRefusal('summarize out -o link.json', /is an input/, cwd);
});

test.each([
  ['verify call.json', 'text json markdown html'],
  ['verify call.json call.json', 'text json markdown'],
  ['verify call.json --shard 1/2', 'jsonl'],
  ['extract --offline --fields rent a.txt', 'text json csv'],
  ['inspect a.txt', 'text json'],
  ['lint call.json', 'text json'],
  ['ask Rent? a.txt --offline --save chat.json', 'markdown'],
])('%s replaces its own output as %s', async (line, formats) => {
  const cwd = folder(FILES);
  const all = formats.split(' ');
  // Each run meets the output of the one before.
  for (const format of [...all, all[0]]) {
    const { code, stderr } = await citetrail([...line.split(' '), '-f', format, '-o', 'out.txt'], { cwd });
    expect([format, code], stderr).toEqual([format, 0]);
  }
});

test('verify replaces its earlier report in the folder that it checks', async () => {
  const cwd = folder({ 'call.json': sound });
  const run = async () => (await citetrail('verify . -f json -o report.json'.split(' '), { cwd })).code;
  expect([await run(), await run()]).toEqual([0, 0]);
});
