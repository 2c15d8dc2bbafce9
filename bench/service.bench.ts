// What it costs to reach the checks from another process. The reader is off, since it would hide that cost.
import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { Agent, request } from 'node:http';
import { createInterface } from 'node:readline';
import { setTimeout as sleep } from 'node:timers/promises';
import { verify } from '../dist/index.js';
import { CLI, type Row } from './measure.ts';
import { prose } from './prose.ts';

const env = { ...process.env, CITETRAIL_READER: 'off', CITETRAIL_URL: '', CITETRAIL_TOKEN: '' };
const lease = readFileSync('examples/lease.json', 'utf8');
const CALLS = 100;
const ROUNDS = 15;
/** Requests before the minute starts. A new heap grows for about this long, however fast the machine is. */
const WARM_UP = 10_000;

/** Reads a call, then times a round of checks for each further line. */
const PYTHON = `
import citetrail, json, sys, time
call = json.loads(input())
for _ in sys.stdin:
    start = time.perf_counter()
    for _ in range(${CALLS}):
        assert citetrail.verify(call["request"], call["response"]).ok
    print((time.perf_counter() - start) * 1000 / ${CALLS}, flush=True)
`;

const median = (times: number[]): number => times.sort((a, b) => a - b)[times.length >> 1];

async function inNode(call: object): Promise<number> {
  const start = performance.now();
  for (let count = 0; count < CALLS; count++)
    if (!(await verify(call, { reader: 'off' })).ok) throw new Error('The example must pass.');
  return (performance.now() - start) / CALLS;
}

async function fromPython(size: string, call: object): Promise<Row> {
  const python = spawn('python3', ['-B', '-c', PYTHON], {
    env: { ...env, PYTHONPATH: 'python/src', PYTHONUTF8: '1' },
    stdio: ['pipe', 'pipe', 'inherit'],
  });
  const lines = createInterface(python.stdout)[Symbol.asyncIterator]();
  python.stdin.write(`${JSON.stringify(call)}\n`);
  const times: number[][] = [[], []];
  for (let round = 0; round < ROUNDS; round++) {
    python.stdin.write('\n');
    const { done, value } = await lines.next();
    if (done) throw new Error('Python stopped.');
    times[0].push(Number(value));
    times[1].push(await inNode(call));
  }
  python.stdin.end();
  const [ours, theirs] = times.map(median);
  return {
    work: `A warm check from Python, ${size}: ${(ours - theirs).toFixed(2)} ms more, of 3 allowed`,
    against: 'The same check in Node',
    ours,
    theirs,
    target: { atMost: Math.floor(((theirs + 3) / theirs) * 100) / 100 },
  };
}

async function underLoad(): Promise<Row> {
  const service = spawn(process.execPath, [CLI, 'serve', '--api', '--port=0'], { env });
  const url = `${String(await once(service.stdout, 'data'))
    .trim()
    .split(' ')
    .at(-1)}/v1/verify`;
  const agent = new Agent({ keepAlive: true });
  let count = 0;

  async function client(goesOn: () => boolean): Promise<void> {
    while (goesOn()) {
      // Each document is new, so that a cache that only grows would show.
      const id = ++count;
      const call = JSON.parse(lease);
      call.request.messages[0].content[0].source.data += `\nCopy ${id}.`;
      const sent = request(url, { method: 'POST', agent }).end(JSON.stringify({ ...call, id }));
      const [response] = await once(sent, 'response');
      const report = JSON.parse(String(Buffer.concat(await response.toArray())));
      if (!report.ok || report.ids.id !== id) throw new Error(`Request ${id} got ${JSON.stringify(report)}`);
    }
  }
  async function memory(end: number): Promise<number[]> {
    const samples: number[] = [];
    while (await sleep(1000, performance.now() + 1000 < end))
      samples.push(Number(execFileSync('ps', ['-o', 'rss=', '-p', `${service.pid}`])) / 1024);
    return samples;
  }

  try {
    const clients = (goesOn: () => boolean) => Array.from({ length: 64 }, () => client(goesOn));
    await Promise.all(clients(() => count < WARM_UP));
    const end = performance.now() + 60_000;
    const [samples] = await Promise.all([memory(end), ...clients(() => performance.now() < end)]);
    const [early, late] = [samples.slice(0, 20), samples.slice(-20)].map((part) => Math.max(...part));
    const checks = count - WARM_UP;
    const rounds = [];
    for (let round = 0; round < ROUNDS; round++) rounds.push(await inNode(JSON.parse(lease)));
    return {
      work: `The service, 64 clients for a minute, once warm: ${checks} checks, no error, ${Math.round(early)} MB in the first 20 s`,
      against: 'One check in Node',
      ours: 60_000 / checks,
      theirs: median(rounds),
      megabytes: { used: late, atMost: Math.round(early * 1.1) },
    };
  } finally {
    agent.destroy();
    service.kill();
  }
}

export default async function* rows(): AsyncGenerator<Row> {
  yield await fromPython('one page', JSON.parse(lease));
  const long = JSON.parse(lease);
  long.request.messages[0].content[0].source.data += `\n${prose(100_000).join('')}`;
  yield await fromPython('100 kB', long);
  yield await underLoad();
}
