import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { request } from 'node:http';
import { connect } from 'node:net';
import { createInterface } from 'node:readline';
import { expect, onTestFinished, test } from 'vitest';
import { BIN, citetrail } from './cli.ts';
import { faulty, jsonl, plain, sound } from './traffic.ts';

/** The command with its input left open, and its next line of output. */
function start(...args) {
  const child = spawn(process.execPath, [BIN, ...args]);
  onTestFinished(() => child.kill('SIGKILL'));
  const lines = createInterface(child.stdout)[Symbol.asyncIterator]();
  const exited = once(child, 'exit').then(([code]) => code);
  return { child, exited, line: async () => (await lines.next()).value };
}

test('serve --api applies its flags, and on SIGTERM finishes a request that has begun', async () => {
  const { child, exited, line } = start('serve', '--api', '--port=0', '--rule', 'quote-moved=note');
  const url = (await line()).split(' ').at(-1);
  // Neither an unused connection nor an idle one may hold the exit up.
  await once(connect(new URL(url).port, '127.0.0.1'), 'connect');
  expect((await fetch(`${url}/health`)).status).toBe(200);
  const sent = request(`${url}/v1/verify`, { method: 'POST', headers: { expect: '100-continue' } });
  await once(sent, 'continue');
  child.kill('SIGTERM');
  await once(child.stderr, 'data');
  const [response] = await once(sent.end(JSON.stringify(faulty)), 'response');
  expect(JSON.parse(Buffer.concat(await response.toArray())).ok).toBe(true);
  expect([response.headers.connection, await exited]).toEqual(['close', 0]);
});

test.each([
  [['--api', '--host', '0.0.0.0'], 'CITETRAIL_TOKEN'],
  [['--api', 'lease.txt'], 'takes no files'],
  [['--host', '127.0.0.1'], '--api'],
])('serve %j does not start', async (args, words) => {
  expect(await citetrail(['serve', ...args], { env: { CITETRAIL_TOKEN: ' ' } })).toMatchObject({
    code: 2,
    stderr: expect.stringContaining(words),
  });
});

test('serve --stdio numbers its answers by line, and ends with its input', async () => {
  const { child, exited, line } = start('serve', '--stdio');
  child.stdin.write(`verify ${JSON.stringify(sound)}\n`);
  expect(await line()).toMatch(/^1 200 \{"formatVersion":1,"ok":true/);
  child.stdin.end('other {}\n');
  expect([await line(), await exited]).toEqual([expect.stringMatching(/^2 404 /), 0]);
});

test.each([1, 2])(
  'verify - --format jsonl answers each line before the next, on %i threads',
  async (threads) => {
    const { child, exited, line } = start('verify', '-', '--format=jsonl', `--threads=${threads}`);
    const answers = [];
    for (const each of ['{oops', { ...sound, id: 1 }, { ...plain, id: 2 }, { id: 3 }, { ...faulty, id: 4 }]) {
      child.stdin.write(jsonl([each]));
      answers.push(await line());
    }
    child.stdin.end();
    expect(answers.map((each) => JSON.parse(each)).map(({ ids, outcome }) => [ids?.id, outcome])).toEqual([
      [undefined, 'failed'],
      [1, 'passed'],
      [2, 'review'],
      [3, 'failed'],
      [4, 'failed'],
    ]);
    expect([await line(), await exited]).toEqual([undefined, 1]);
    const { stdout } = await citetrail(['summarize', '-', '--format=json'], { input: jsonl(answers) });
    expect(JSON.parse(stdout)).toMatchObject({ exchanges: 2, unreadable: 2 });
  },
);

test.each([
  ['pretty-printed', JSON.stringify(sound, null, 2)],
  ['in a list', `${JSON.stringify([sound])}\n`],
  ['with a BOM and CRLF', `\ufeff\r\n${JSON.stringify(sound)}\r\n`],
  ['with no line end', JSON.stringify(sound)],
])('it still reads a call that is %s', async (_name, input) => {
  const { code, stdout } = await citetrail(['verify', '-', '--format=jsonl'], { input });
  expect([code, JSON.parse(stdout).outcome]).toEqual([0, 'passed']);
});
