import { type ChildProcess, execFile, spawn } from 'node:child_process';
import { once } from 'node:events';
import { copyFileSync, mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { startSimulator } from '../dist/testing.js';
import { CLI, type Row, race } from './measure.ts';

const [FEW, MANY] = [1000, 10_000];
const rentOf = (index: number): string => `The rent is $${index + 100} a month.`;

/** A run of five documents, the first with a wrong rent. */
async function extractFive(cwd: string): Promise<void> {
  const names = [0, 1, 2, 3, 4].map((index) => `${index}.txt`);
  for (const [index, name] of names.entries())
    writeFileSync(join(cwd, name), `${rentOf(index)}\n${'The tenant keeps the flat clean. '.repeat(20)}`);
  const simulator = await startSimulator({
    script(request) {
      const index = Number.parseInt(Object(request.messages[0].content[0]).title, 10);
      return ['rent: ', { text: `${index ? index + 100 : 99}`, quote: rentOf(index) }, '\npets: not stated'];
    },
  });
  const env = { ...process.env, ANTHROPIC_BASE_URL: simulator.url, CITETRAIL_READER: 'off' };
  const args = [CLI, 'extract', '--fields', 'rent,pets', '--save', 'five', ...names];
  await once(execFile(process.execPath, args, { cwd, env }), 'close');
  await simulator.close();
}

/** A saved run that repeats those five under new names. Extracting so many would take longer than the review. */
function savedRun(cwd: string, count: number): string {
  const [header, ...five] = readFileSync(join(cwd, 'five/run.jsonl'), 'utf8')
    .trim()
    .split('\n')
    .map((line) => JSON.parse(line));
  const run = join(cwd, `run-${count}`);
  mkdirSync(join(run, header.answers), { recursive: true });
  const rows = Array.from({ length: count }, (_, index) => {
    copyFileSync(
      join(cwd, 'five', header.answers, `${index % 5}.json`),
      join(run, header.answers, `${index}.json`),
    );
    return { ...five[index % 5], document: `${index}.txt` };
  });
  writeFileSync(
    join(run, 'run.jsonl'),
    [{ ...header, documents: count }, ...rows].map((each) => JSON.stringify(each)).join('\n'),
  );
  return run;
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
    await extractFive(cwd);
    const runs = [savedRun(cwd, FEW), savedRun(cwd, MANY)];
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
