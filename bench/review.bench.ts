import { type ChildProcess, execFile, spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { startSimulator } from '../dist/testing.js';
import { CLI, type Row, race } from './measure.ts';

const [FEW, MANY] = [1000, 10_000];
const rentOf = (index: number): string => `The rent is $${index + 100} a month.`;

/** A saved run in which every fifth rent is wrong. */
async function savedRun(cwd: string, count: number): Promise<string> {
  const folder = join(cwd, `documents-${count}`);
  mkdirSync(folder);
  for (let index = 0; index < count; index++)
    writeFileSync(
      join(folder, `${index}.txt`),
      `${rentOf(index)}\n${'The tenant keeps the flat clean. '.repeat(20)}`,
    );
  const simulator = await startSimulator({
    keep: 0,
    script(request) {
      const index = Number.parseInt(Object(request.messages[0].content[0]).title, 10);
      return [
        'rent: ',
        { text: `${index + (index % 5 ? 100 : 99)}`, quote: rentOf(index) },
        '\npets: not stated',
      ];
    },
  });
  const env = { ...process.env, ANTHROPIC_BASE_URL: simulator.url, CITETRAIL_READER: 'off' };
  const args = [
    CLI,
    'extract',
    '--fields',
    'rent,pets',
    '--save',
    `run-${count}`,
    '-o',
    `${count}.txt`,
    folder,
  ];
  await once(execFile(process.execPath, args, { cwd, env }), 'close');
  await simulator.close();
  return join(cwd, `run-${count}`);
}

async function open(run: string): Promise<{ child: ChildProcess; url: string }> {
  const child = spawn(process.execPath, [CLI, 'review', run, '--port', '0', '--by', 'bench']);
  const [line] = await Promise.race([once(child.stdout, 'data'), once(child, 'close')]);
  const url = /http\S+/.exec(`${line}`)?.[0];
  if (!url) throw new Error(`The review of ${run} did not start.`);
  return { child, url };
}

/** What the page asks for between one item and the next. */
async function rejectNext(url: string): Promise<void> {
  const call = async (path: string, body?: object) =>
    (await fetch(`${url}api/${path}`, body && { method: 'POST', body: JSON.stringify(body) })).json();
  const { item } = await call('place?at=-1&nextOpen=true');
  await call(`items/${item.id}/source`);
  const reply = await call(`items/${item.id}/decide`, {
    action: 'reject',
    reason: 'Wrong.',
    by: 'bench',
    seen: [],
  });
  if (!reply.saved) throw new Error(JSON.stringify(reply));
}

export default async function* (): AsyncGenerator<Row> {
  const cwd = mkdtempSync(join(tmpdir(), 'citetrail-bench-'));
  const servers: Awaited<ReturnType<typeof open>>[] = [];
  try {
    const runs = [await savedRun(cwd, FEW), await savedRun(cwd, MANY)];
    const [few, many] = await race(
      runs.map((run) => async () => (await open(run)).child.kill()),
      3,
    );
    const against = 'a tenth of them';
    yield {
      work: 'Open the review of 10,000 documents',
      against,
      ours: many,
      theirs: few,
      target: { atMost: 10 },
    };
    for (const run of runs) servers.push(await open(run));
    const [theirs, ours] = await race(
      servers.map(
        ({ url }) =>
          () =>
            rejectNext(url),
      ),
      50,
    );
    yield {
      work: 'Save a decision and show the next, among them',
      against,
      ours,
      theirs,
      target: { atMost: 3 },
    };
  } finally {
    for (const { child } of servers) child.kill();
    rmSync(cwd, { recursive: true, force: true });
  }
}
