import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { citetrail, folder } from './cli.ts';
import { makePdf } from './pdfs.ts';
import { simulate } from './simulator.ts';

const SMALL = { 'kb/rent.txt': 'The rent is $900.', 'kb/押金.md': '# 押金\n\n押金为900元。' };

async function setUp(files, simulated = {}) {
  const [cwd, simulator] = [folder(files), await simulate(simulated)];
  const env = { ...simulator.env, XDG_CACHE_HOME: join(cwd, '.cache') };
  const ask = (...args) => citetrail(['ask', ...args], { cwd, env });
  return {
    cwd,
    env,
    ask,
    requests: simulator.requests,
    report: async (...args) => JSON.parse((await ask(...args, '-f', 'json')).stdout),
  };
}

test('a folder of 5,000 English and Chinese files is searched unasked, and citations open the right place', async () => {
  const files = Array.from({ length: 4999 }, (_, n) =>
    n % 2
      ? [
          `kb/zh/${n}.md`,
          `# 设备${n}\n\n${'双方应当遵守约定。'.repeat(25)}\n\n设备${n}的保修期为${(n % 9) + 2}年。`,
        ]
      : [
          `kb/en/${n}.txt`,
          `${'The parties shall keep their word. '.repeat(20)}\nThe rent of flat ${n} is $${n + 10_000}.`,
        ],
  );
  const pdf = makePdf([['Preface.'], ['The boiler is serviced each October.']]);
  const { ask, report, requests } = await setUp({
    ...Object.fromEntries(files),
    'kb/boiler.pdf': pdf,
    'kb/a-cut.pdf': '%PDF-1.7\ncut',
  });

  const { code, stdout, stderr } = await ask('What is the rent of flat 3014?', 'kb');
  expect(stderr).toMatch(
    /Not searched: a-cut\.pdf: .*\n.*too much for one request\. Searching 5,000 files\.\nSearched for "What is/,
  );
  expect([code, stdout]).toEqual([
    0,
    expect.stringMatching(/^The rent of flat 3014 is \$13014\.\[1\].*en\/3014\.txt, line 2/s),
  ]);
  expect(JSON.stringify(requests[1].body).length).toBeLessThan(20_000);
  expect((await report('设备2077的保修期是多久？', 'kb')).citations).toMatchObject([
    { position: 'exact', passage: { title: 'zh/2077.md', place: 'line 5', text: '设备2077的保修期为9年。' } },
  ]);
  expect((await report('When is the boiler serviced?', 'kb')).citations[0].passage).toMatchObject({
    title: 'boiler.pdf',
    pages: [{ page: 2 }],
  });
}, 120_000);

test('files that fit are sent whole, unless --search says otherwise; a follow-up searches on', async () => {
  const { cwd, ask, report, requests } = await setUp(SMALL);
  const typeOf = async (...args) => (await report(...args)).citations[0].type;
  expect(await typeOf('What is the rent?', 'kb', '--search', '--save', 'chat.json', '--beta', 'b1')).toBe(
    'search_result_location',
  );
  expect(await typeOf('What is the rent?', 'kb')).toBe('char_location');

  writeFileSync(join(cwd, 'kb/押金.md'), '押金为950元。');
  const next = ['--continue', 'chat.json', '--save', 'chat.json', '--keep', '1'];
  for (const more of [[], ['--instruction', 'Be brief.']])
    expect((await report('押金是多少？', 'kb', ...next, ...more)).answer).toBe('押金为950元。');
  expect(requests.at(-1).headers['anthropic-beta']).toBe('b1');
  expect(await ask('What is the rent?', ...next)).toMatchObject({
    code: 0,
    stderr: expect.stringContaining('earlier results'),
  });
  for (const command of ['verify', 'lint'])
    expect((await citetrail([command, 'chat.json', '--strict'], { cwd })).code).toBe(0);
});

test('a PDF with more pages than a request holds is searched, and refused with --no-search', async () => {
  const pages = Array.from({ length: 101 }, (_, page) => [
    page === 100 ? 'The rent is $900.' : 'Nothing much.',
  ]);
  const { ask, report } = await setUp({ 'long.pdf': makePdf(pages) });
  const args = ['What is the rent?', 'long.pdf', '-m', 'claude-haiku-4-5'];
  expect((await report(...args)).citations[0].passage.place).toBe('p. 101');
  expect(await ask(...args, '--no-search')).toMatchObject({
    code: 2,
    stderr: expect.stringContaining('too-many-pages'),
  });
});

test('--repair withdraws an answer that failed, and saves both', async () => {
  const { cwd, ask } = await setUp(SMALL, { faults: [{ type: 'wrong-number', first: 1 }] });
  const { code, stdout } = await ask('What is the rent?', 'kb', '--repair', '--save', 'chat.json');
  expect([code, stdout]).toEqual([
    0,
    expect.stringMatching(/\$100.*failed its check.*\$900.*answer-repaired/s),
  ]);
  expect(JSON.parse(readFileSync(join(cwd, 'chat.json'), 'utf8')).attempts).toHaveLength(1);
});
