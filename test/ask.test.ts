import { once } from 'node:events';
import { chmodSync, existsSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { citetrail, folder } from './cli.ts';
import { simulate } from './simulator.ts';

const lease = readFileSync('examples/lease.txt', 'utf8');
const NOTICE = ['ask', 'What is the notice period?', 'lease.txt'];
const noKey = { ANTHROPIC_API_KEY: '' };
const inFolder = () => folder({ 'lease.txt': lease });

test('with no key it names both ways on, and --offline says what it is in every format', async () => {
  const options = { cwd: inFolder(), env: noKey };
  const refused = await citetrail(NOTICE, options);
  expect([refused.code, refused.stderr]).toEqual([2, expect.stringMatching(/ANTHROPIC_API_KEY.*--offline/)]);
  for (const format of ['text', 'markdown', 'html']) {
    const { code, stdout } = await citetrail([...NOTICE, '--offline', '-f', format], options);
    expect([code, /passage search/.test(stdout), /written notice/.test(stdout)]).toEqual([0, true, true]);
  }
});

test('streams the answer once, and ends with its sources', async () => {
  const script = [
    { text: 'Notice is 30 days, in writing.\x1b[2J', quote: "thirty (30) days' written notice" },
  ];
  const { env } = await simulate({ script, delay: 60 });
  const run = citetrail(NOTICE, { cwd: inFolder(), env });
  const [first] = await once(run.child.stdout, 'readable').then(() => [run.child.stdout.readableLength]);
  const { stdout, stderr } = await run;
  expect(first).toBeLessThan(30);
  expect(stdout).toMatch(
    /^Notice is 30 days, in writing\.␛\[2J\[1\]\n\n.*Sources\n {2}\[1\] +. Quote in place +lease\.txt, line 6/s,
  );
  expect(stdout).not.toContain('Answer');
  expect(stderr).toMatch(/^Tokens: \d+ in, \d+ out/);
});

test('says to disregard a stream that died, and exits 1 for a wrong number', async () => {
  const { env } = await simulate({ faults: [{ type: 'disconnect', first: 1 }, 'wrong-number'] });
  const { code, stdout } = await citetrail(NOTICE, { cwd: inFolder(), env });
  expect(stdout).toMatch(/Disregard the text above.*passage search.*FAILED/s);
  expect(code).toBe(1);
});

test('--save verifies to the same report, and --continue follows it up', async () => {
  const { env, requests } = await simulate();
  const options = { cwd: inFolder(), env };
  const flags = ['--save', 'chat.json', '-f', 'json'];
  const first = [
    '--cache',
    '-m',
    'claude-opus-5-6',
    '--param',
    'output_config={"effort":"low"}',
    '--instruction',
    'Be brief.',
  ];
  const asked = JSON.parse((await citetrail([...NOTICE, ...flags, ...first], options)).stdout);
  const verified = JSON.parse((await citetrail(['verify', 'chat.json', '-f', 'json'], options)).stdout);
  expect(verified).toEqual({ ...asked, origin: { offline: true, name: 'chat.json' } });
  expect(readFileSync(join(options.cwd, 'chat.json'), 'utf8')).not.toMatch(/dummy-key|authorization/i);

  const next = JSON.parse(
    (await citetrail(['ask', 'And the deposit?', '--continue', 'chat.json', ...flags], options)).stdout,
  );
  expect(next.citations[0].passage.place).toBe('line 5');
  expect(next.usage.cache_read_input_tokens).toBeGreaterThan(0);
  expect(requests[1].body).toMatchObject({
    model: 'claude-opus-5-6',
    system: 'Be brief.',
    output_config: { effort: 'low' },
  });
});

test('--upload sends the bytes once over separate runs, and again after a deletion', async () => {
  const { env, requests, client } = await simulate();
  const run = async () =>
    JSON.parse((await citetrail([...NOTICE, '--upload', '-f', 'json'], { cwd: inFolder(), env })).stdout);
  const [first, second] = [await run(), await run()].map(({ citations }) => citations[0]);
  expect(second).toMatchObject({
    position: 'exact',
    raw: { file_id: first.raw.file_id },
    passage: { place: 'line 6' },
  });
  await client.files.delete(first.raw.file_id);
  expect((await run()).ok).toBe(true);
  expect(requests.filter(({ method, path }) => method === 'POST' && path === '/v1/files')).toHaveLength(2);
});

test.each([
  [['--save', 'missing/chat.json'], /folder does not exist/],
  [['--save', 'lease.txt'], /would replace lease\.txt/],
  [['--save', 'chat.json', '--param', 'temperature=0'], /Nothing was sent.*sampling-parameter/],
])('%j costs no call and leaves no file', async (flags, message) => {
  const { env, requests } = await simulate();
  const cwd = inFolder();
  const { code, stderr } = await citetrail([...NOTICE, ...flags], { cwd, env });
  expect([code, stderr, requests, readdirSync(cwd)]).toEqual([
    2,
    expect.stringMatching(message),
    [],
    ['lease.txt'],
  ]);
});

test('uses a profile that the SDK finds, when there is no key', async () => {
  const { env, requests } = await simulate({ apiKey: 'profile-token' });
  const config = folder({
    'configs/default.json': { authentication: { type: 'user_oauth' } },
    'credentials/default.json': { type: 'oauth_token', access_token: 'profile-token' },
  });
  chmodSync(join(config, 'credentials/default.json'), 0o600);
  const { code } = await citetrail(NOTICE, {
    cwd: inFolder(),
    env: { ...env, ANTHROPIC_API_KEY: '', ANTHROPIC_CONFIG_DIR: config },
  });
  expect([code, requests.length]).toEqual([0, 1]);
});

test
  .skipIf(!existsSync('/dev/full'))
  .each([
    [['--save', '/dev/full', '--no-stream']],
    [['--save', '/dev/full', '-f', 'json']],
    [['--output', '/dev/full']],
  ])('%j cannot be written, and the paid answer is still printed', async (flags) => {
  const cwd = folder({ 'lease.txt': 'The rent is $900.' });
  const { env } = await simulate();
  expect(await citetrail(['ask', 'What is the rent?', 'lease.txt', ...flags], { cwd, env })).toMatchObject({
    code: 2,
    stdout: expect.stringContaining('The rent is $900.'),
    stderr: expect.stringContaining('The disk is full'),
  });
});
