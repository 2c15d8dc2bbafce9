import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { citetrail, folder } from './cli.ts';
import { exchange, quoting, says, textDoc } from './exchanges.ts';
import { simulate } from './simulator.ts';
import { jsonl, sound } from './traffic.ts';

const PETS = 'The tenant may keep a cat.';
const claiming = (claim) => exchange([textDoc(PETS)], [says(claim, quoting(PETS, PETS))]);
const [TRUE, FALSE] = ['A feline is welcome in the flat.', 'Wolves are welcome in the flat.'];

/** A judge that objects to wolves. */
const rule = ({ messages }) => {
  const rulings = JSON.parse(messages[0].content).map(({ id, claim }) => ({
    id,
    verdict: claim.includes('Wolves') ? 'contradicted' : 'supported',
    reason: 'It names a cat.',
  }));
  return JSON.stringify({ rulings });
};

async function setUp(files, options = {}) {
  const cwd = folder(files);
  const { env, requests } = await simulate({ script: rule, ...options });
  const run = (line, more = {}) => citetrail(line.split(' '), { cwd, env, ...more });
  /** The size of each batch, or "direct", since it was last asked. */
  const paid = () =>
    requests
      .splice(0)
      .filter(({ method }) => method === 'POST')
      .map(({ body }) => body.requests?.length ?? 'direct');
  return { cwd, env, run, paid };
}

const statusesIn = ({ stdout }) => JSON.parse(stdout).map(({ claims }) => claims[0].status);

test('a log is judged in a batch, and a second run is free, the same, and needs no key', async () => {
  const log = jsonl([claiming(TRUE), sound, claiming(FALSE), claiming(TRUE)]);
  const { run, paid, cwd, env } = await setUp({ log });
  const first = await run('verify log --judge -f json');
  expect([first.code, statusesIn(first)]).toEqual([
    1,
    ['supported', 'consistent', 'contradicted', 'supported'],
  ]);
  expect(paid()).toEqual([2]);
  const second = await run('verify log --judge -f json --threads 2', {
    env: { ...env, ANTHROPIC_API_KEY: '' },
  });
  expect([second.stdout, paid(), readFileSync(join(cwd, 'log'), 'utf8')]).toEqual([first.stdout, [], log]);
  await run('verify log --judge-model claude-haiku-5-5');
  expect(paid()).toEqual([2]);
});

test('one exchange takes a direct call, also from stdin', async () => {
  const { run, paid } = await setUp({});
  const { code, stdout } = await run('verify - --judge', { input: JSON.stringify(claiming(TRUE)) });
  expect([code, paid()]).toEqual([0, ['direct']]);
  expect(stdout).toMatch(/^✓ OK.*decided by the judge/s);
});

test('a run that is killed takes up its batch', async () => {
  let running: ReturnType<typeof citetrail>;
  const onRequest = ({ method }) => method === 'GET' && running?.child.kill('SIGKILL');
  const { run, paid } = await setUp({ log: jsonl([claiming(TRUE), claiming(FALSE)]) }, { onRequest });
  running = run('verify log --judge');
  expect((await running).code).toBeNull();
  expect(statusesIn(await run('verify log --judge -f json'))).toEqual(['supported', 'contradicted']);
  expect(paid()).toEqual([2]);
});

test.each([
  ['expires', [], [{ type: 'batch-expired', first: 1 }]],
  ['is answered in prose', ['It is fine.'], []],
  ['gets no ruling', ['{"rulings": []}'], []],
])('a request that %s is an error, and only it is sent again', async (_, replies, faults) => {
  const script = (request) => replies.shift() ?? rule(request);
  const log = jsonl([claiming(TRUE), claiming('A kitten is welcome in the flat.')]);
  const { run, paid } = await setUp({ log }, { faults, script });
  const first = await run('verify log --judge -f json');
  expect([first.code, JSON.parse(first.stdout).map(({ outcome }) => outcome)]).toEqual([
    1,
    ['failed', 'passed'],
  ]);
  expect((await run('verify log --judge')).code).toBe(0);
  expect(paid()).toEqual([2, 1]);
});

test('with no key, a judge that is needed cannot run', async () => {
  const { run, env } = await setUp({ a: claiming(TRUE) });
  expect(await run('verify a --judge', { env: { ...env, ANTHROPIC_API_KEY: '' } })).toMatchObject({
    code: 2,
    stderr: expect.stringContaining('no API key'),
  });
});

test('ask saves its rulings, so that verify needs no judge, and fails when the judge does', async () => {
  let judges = rule;
  const script = (request) => (request.output_config ? judges(request) : [{ text: TRUE, quote: PETS }]);
  const { run, paid } = await setUp({ 'pets.txt': PETS }, { script });
  expect((await run('ask Pets? pets.txt --judge --save chat.json')).code).toBe(0);
  expect(paid()).toEqual(['direct', 'direct']);
  for (const line of ['verify chat.json', 'verify chat.json --judge'])
    expect((await run(line)).stdout).toMatch(/^✓ OK.*decided by the judge/s);
  expect(paid()).toEqual([]);
  judges = () => 'It is fine.';
  expect(await run('ask Pets? pets.txt --judge')).toMatchObject({
    code: 1,
    stdout: expect.stringContaining('judge-failed'),
  });
});
