import { readdirSync, readFileSync, rmSync, statSync } from 'node:fs';
import { createServer } from 'node:http';
import { connect } from 'node:net';
import { join } from 'node:path';
import { expect, it, onTestFinished } from 'vitest';
import { citetrail, folder } from './cli.ts';
import { exchange, quoting, rulesOf, says, textDoc } from './exchanges.ts';
import { startHub, tinyModel } from './tiny-model.ts';

const TEXT = 'The quokka enclosure is cleaned by the tenant.';
const answer = (claim) => exchange([textDoc(TEXT)], [says(claim, quoting(TEXT, TEXT))]);
const FILES = { 'answer.json': answer('Cleaning it falls to the tenant.'), 'copied.json': answer(TEXT) };

/** A machine with nothing cached. */
function machine(hub, files = {}) {
  const cwd = folder({ ...FILES, ...files });
  const blank = Object.fromEntries(
    'CITETRAIL_READER HF_HUB_CACHE HF_HUB_OFFLINE HTTP_PROXY http_proxy NO_PROXY no_proxy'
      .split(' ')
      .map((name) => [name, undefined]),
  );
  const base = {
    ...blank,
    HF_HOME: join(cwd, 'hub'),
    XDG_CACHE_HOME: join(cwd, 'cache'),
    HF_ENDPOINT: hub.url,
  };
  const run = (args, env = {}) => citetrail(args, { cwd, env: { ...base, ...env } });
  const verify = async (args = [], env = {}) => {
    const { stdout, code, stderr } = await run(['verify', 'answer.json', '--format', 'json', ...args], env);
    return { ...JSON.parse(stdout), code, stderr };
  };
  return { cwd, run, verify };
}
const TINY = ['--reader', 'test/tiny'];

it('fetches a model when a claim first needs it, and never again', async () => {
  const hub = await startHub();
  const { run, verify, cwd } = machine(hub);
  expect((await run(['verify', 'copied.json', ...TINY])).code).toBe(0);
  expect(hub.requests).toEqual([]);

  const first = await verify(TINY);
  expect(first.claims).toMatchObject([{ decidedBy: 'reader', model: 'test/tiny' }]);
  expect(first.stderr).toContain('test/tiny');
  expect(hub.requests.map(({ url }) => url)).toContain('/test/tiny/resolve/main/model.safetensors');

  // With its scores cached, a second run needs no model at all.
  rmSync(join(cwd, 'hub'), { recursive: true });
  expect((await verify(TINY, { HF_HUB_OFFLINE: '1' })).claims).toEqual(first.claims);
  expect(hub.requests).toHaveLength(3);
  const scores = join(cwd, 'cache/citetrail/scores');
  for (const name of readdirSync(scores)) {
    expect(statSync(join(scores, name)).size % 28).toBe(0);
    expect(readFileSync(join(scores, name), 'latin1')).not.toMatch(/quokka|tenant/);
  }
});

it('goes on from where a broken download stopped', async () => {
  const hub = await startHub(tinyModel(), { cutAt: 50_000 });
  expect((await machine(hub).verify(TINY)).claims[0].decidedBy).toBe('reader');
  expect(hub.requests.filter(({ name }) => name === 'model.safetensors').map(({ start }) => start)).toEqual([
    0, 50_000, 100_000,
  ]);
});

it('fetches once for two processes, and once for all the threads of one', async () => {
  const hub = await startHub();
  const log = Array.from({ length: 600 }, (_, index) =>
    JSON.stringify(answer(`Cleaning falls to ${'ab'.repeat(index % 40)}.`)),
  ).join('\n');
  const { run, verify } = machine(hub, { 'log.jsonl': log });
  const [one, many] = await Promise.all([
    verify(TINY),
    run(['verify', 'log.jsonl', '--format', 'jsonl', '--threads', '3', ...TINY]),
  ]);
  const reports = many.stdout
    .trim()
    .split('\n')
    .map((line) => JSON.parse(line));
  expect(new Set([one, ...reports].map(({ claims }) => claims[0].model))).toEqual(new Set(['test/tiny']));
  expect([reports.length, hub.requests.length]).toEqual([600, 3]);
});

it('refuses a default model that has another checksum, and says what to do', async () => {
  const hub = await startHub();
  const report = await machine(hub).verify();
  expect(hub.requests[0].url).toMatch(/DeBERTa-v3-large.*\/resolve\/[0-9a-f]{40}\/config.json$/);
  expect(report).toMatchObject({ code: 0, outcome: 'review', claims: [{ status: 'unchecked' }] });
  expect(report.findings.filter(({ severity }) => severity === 'warning')).toMatchObject([
    { rule: 'reader-unavailable', message: expect.stringContaining('checksum'), fix: expect.any(String) },
  ]);
});

it('asks no hub when it is told to stay offline, and fails if the reader was named', async () => {
  const hub = await startHub();
  const { verify } = machine(hub);
  expect(rulesOf(await verify([], { HF_HUB_OFFLINE: '1' }), 'warning')).toEqual(['reader-unavailable']);
  expect(rulesOf(await verify([], { HF_HUB_OFFLINE: '1', CITETRAIL_READER: 'small' }), 'error')).toEqual([
    'reader-failed',
  ]);
  expect(hub.requests).toEqual([]);
});

it('refuses another architecture before it fetches the weights', async () => {
  const hub = await startHub(tinyModel({ model_type: 'bart' }));
  const { findings } = await machine(hub).verify(TINY);
  expect(findings.at(-1)).toMatchObject({
    rule: 'reader-failed',
    message: expect.stringContaining('DeBERTa'),
  });
  expect(hub.requests).toHaveLength(1);
});

it('reads a model from a folder, and pulls one ahead of use', async () => {
  const hub = await startHub();
  const { run, verify } = machine(
    hub,
    Object.fromEntries(Object.entries(tinyModel()).map(([name, bytes]) => [`mine/${name}`, bytes])),
  );
  expect((await verify(['--reader', 'mine'])).claims[0].model).toBe('mine');
  expect(hub.requests).toEqual([]);
  expect((await run(['models', 'pull', ...TINY])).code).toBe(0);
  expect((await verify(TINY, { HF_HUB_OFFLINE: '1' })).claims[0].model).toBe('test/tiny');
});

it('goes through a proxy', async () => {
  const hub = await startHub();
  let tunnels = 0;
  const proxy = createServer().on('connect', (_, socket) => {
    tunnels++;
    socket.on('error', () => {}).write('HTTP/1.1 200 OK\r\n\r\n');
    socket.pipe(connect(hub.server.address().port, '127.0.0.1').on('error', () => {})).pipe(socket);
  });
  await new Promise((listening) => proxy.listen(0, '127.0.0.1', listening));
  onTestFinished(() => proxy.close());
  const { claims } = await machine(hub).verify(TINY, {
    HTTP_PROXY: `http://127.0.0.1:${proxy.address().port}`,
  });
  expect([claims[0].decidedBy, tunnels > 0]).toEqual(['reader', true]);
});
