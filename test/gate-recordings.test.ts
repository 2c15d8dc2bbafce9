import { readdirSync, readFileSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, onTestFinished, test, vi } from 'vitest';
import { runGate } from '../src/gate/index.ts';
import { citetrail, folder } from './cli.ts';
import { simulate } from './simulator.ts';

const SUITE = `model: claude-opus-5-5
documents:
  lease: lease.txt
cases:
  - id: rent
    question: What is the rent?
    expect: { answer: [900] }
  - { id: 宠物/Pets, kind: unanswerable, question: "Are pets allowed?" }
`;
const LEASE = 'The rent is 900.\n\nNotice is 30 days.\n';
const LONG = LEASE + 'The hall is swept weekly.\n'.repeat(200);

async function setUp(files = {}, options = {}) {
  const root = folder({ 'suite.yaml': SUITE, 'lease.txt': LEASE, ...files });
  const { client, requests, env } = await simulate(options, { maxRetries: 0 });
  const gate = (more = {}) => runGate(join(root, 'suite.yaml'), { client, ...more });
  const read = (name) => readFileSync(join(root, name), 'utf8');
  const edit = (name, from, to) => writeFileSync(join(root, name), read(name).replaceAll(from, to));
  const all = () =>
    readdirSync(root, { recursive: true }).filter((name) => statSync(join(root, name)).isFile());
  return { root, gate, read, edit, all, requests, env };
}
const first = (report) => report.cases[0].runs[0].findings[0];

test('records only what is missing, and replays with no call', async () => {
  const { gate, root, requests, all, read } = await setUp();
  expect(first(await gate()).rule).toBe('recording-missing');
  await gate({ mode: 'live' });
  expect(all()).toHaveLength(2);
  expect(await gate({ mode: 'record' })).toMatchObject({ ok: true, calls: 4 });
  expect(read('suite.recordings/rent.streamed.json')).toContain('event: content_block_delta');
  expect(all().map(read).join()).not.toMatch(/dummy-key|authorization|127\.0/i);
  rmSync(join(root, 'suite.recordings/rent.streamed.json'));
  expect(await gate({ mode: 'record' })).toMatchObject({ ok: true, calls: 1 });
  expect(await gate()).toMatchObject({ ok: true, calls: 0 });
  expect(requests).toHaveLength(9);
  expect((await gate({ mode: 'record', refresh: true })).calls).toBe(4);
  expect((await citetrail(['verify', join(root, 'suite.recordings')])).stdout).toContain('0 of 4 failed');
});

test.each([
  ['suite.yaml', 'opus-5-5', 'opus-5-6', { message: 'the model has changed', found: 'claude-opus-5-6' }],
  ['suite.yaml', 'the rent?', 'the rent now?', { message: 'the question has changed', found: 'rent now' }],
  [
    'suite.yaml',
    'cases:',
    'instruction: Be brief.\ncases:',
    { message: 'the instruction has', found: 'Be brief.' },
  ],
  ['lease.txt', '30', '60', { message: 'the document "lease.txt" has changed', found: 'Notice is 60' }],
])('says what changed in %s: %s', async (name, from, to, { message, found }) => {
  const { gate, edit } = await setUp({ 'lease.txt': LONG });
  await gate({ mode: 'record' });
  edit(name, from, to);
  const report = await gate();
  expect(report.ok).toBe(false);
  expect(first(report).message).toContain(message);
  expect(first(report).found).toContain(found);
});

test('a changed expectation or answer is judged afresh, and a damaged file is named', async () => {
  const { gate, edit } = await setUp();
  await gate({ mode: 'record' });
  edit('suite.yaml', '[900]', '[950]');
  expect(first(await gate()).rule).toBe('expected-answer');
  edit('suite.recordings/rent.unstreamed.json', '"formatVersion": 1', '<<<<<<< HEAD');
  expect(first(await gate()).message).toContain('cannot be read');
  edit('suite.recordings/rent.unstreamed.json', '<<<<<<< HEAD', '"formatVersion": 2');
  await expect(gate({ mode: 'record' })).rejects.toThrow('format version 2');
});

test('stores a large document once, drops it when unused, and survives a CRLF checkout', async () => {
  const { gate, edit, all, read, root } = await setUp({
    'lease.txt': LONG,
    'suite.yaml': `as: [text, pdf, blocks]\n${SUITE}`,
  });
  await gate({ mode: 'record' });
  edit('lease.txt', 'weekly', 'daily');
  await gate({ mode: 'record' });
  expect(readdirSync(join(root, 'suite.recordings/documents'))).toHaveLength(3);
  expect(read('suite.recordings/rent.text.streamed.json')).not.toContain('swept');
  for (const name of all()) edit(name, '\n', '\r\n');
  expect((await gate()).ok).toBe(true);
  await citetrail(['gate', '--exchanges', 'all.jsonl'], { cwd: root });
  expect(await citetrail(['verify', 'all.jsonl'], { cwd: root })).toMatchObject({
    code: 0,
    stdout: expect.stringContaining('0 of 12 failed'),
  });
  const verify = () => citetrail(['verify', 'suite.recordings'], { cwd: root });
  expect(await verify()).toMatchObject({ code: 0, stdout: expect.stringContaining('0 of 12 failed') });
  rmSync(join(root, 'suite.recordings/documents'), { recursive: true });
  expect(await verify()).toMatchObject({ code: 2, stdout: expect.stringContaining('no such file') });
});

test('offline needs no client', async () => {
  const { gate, requests } = await setUp();
  const report = await gate({ mode: 'live', offline: true, client: undefined });
  expect([report.ok, report.offline, requests.length]).toEqual([true, true, 0]);
});

test('offline recordings pass only offline, and never replace real ones', async () => {
  const { gate, edit } = await setUp();
  await gate({ mode: 'record', offline: true });
  expect(await gate({ offline: true })).toMatchObject({ ok: true, offline: true });
  expect(first(await gate()).rule).toBe('recording-offline');
  expect((await gate({ mode: 'record' })).calls).toBe(4);
  edit('lease.txt', '30', '60');
  expect(await gate({ mode: 'record', offline: true })).toMatchObject({ ok: false, calls: 0 });
});

test('a failed call is not recorded, and a bad key stops the run', async () => {
  const { gate } = await setUp(
    {},
    {
      faults: [
        { type: 529, first: 1 },
        { type: 'disconnect', first: 3 },
      ],
    },
  );
  expect((await gate({ mode: 'record', concurrency: 1 })).ok).toBe(false);
  expect(await gate({ mode: 'record' })).toMatchObject({ ok: true, calls: 2 });
  const refused = await setUp({}, { apiKey: 'another' });
  await expect(refused.gate({ mode: 'live' })).rejects.toMatchObject({ code: 'api-unauthorized' });
});

test('an interrupted run keeps what it finished', async () => {
  const script = (_, call) => (call === 2 ? new Promise(() => running.child.kill('SIGKILL')) : undefined);
  const { root, env, gate } = await setUp({}, { script });
  const running = citetrail(['gate', '--record', '--concurrency', '1'], { cwd: root, env });
  await running;
  expect(await gate({ mode: 'record' })).toMatchObject({ ok: true, calls: 2 });
});

test('a replay keeps the clock of its recording', async () => {
  const dated = SUITE.replace('lease.txt', '{ file: lease.txt, context: { validUntil: 2090-01-01 } }');
  const { gate, edit } = await setUp({ 'suite.yaml': `strict: true\n${dated}` });
  await gate({ mode: 'record' });
  vi.useFakeTimers({ toFake: ['Date'], now: new Date('2095-01-01') });
  onTestFinished(() => void vi.useRealTimers());
  expect((await gate()).ok).toBe(true);
  edit('suite.yaml', 'strict:', 'now: 2091-01-01\nstrict:');
  expect(first(await gate()).rule).toBe('stale-source');
});

test('batches the unstreamed calls, and takes up a batch after an interruption', async () => {
  const { gate, requests, all } = await setUp({}, { batchPolls: 1 });
  const stop = new AbortController();
  const batched = { mode: 'record', batch: true, repeat: 2 };
  await expect(gate({ ...batched, signal: stop.signal, onNote: () => stop.abort() })).rejects.toThrow();
  expect((await gate(batched)).ok).toBe(true);
  const posts = requests.filter(({ method }) => method === 'POST');
  expect(posts.map(({ body }) => body.requests?.length ?? body.stream)).toEqual([4, true, true, true, true]);
  expect(all()).toHaveLength(2 + 8);
  expect((await gate({ repeat: 2 })).ok).toBe(true);
  const expired = await setUp({}, { faults: ['batch-expired'] });
  expect(first(await expired.gate({ mode: 'live', batch: true }))).toMatchObject({
    rule: 'call-failed',
    message: expect.stringContaining('expired'),
  });
});

const APP = `export default async ({ question, stream, input, getClient }) => {
  const source = { type: 'text', media_type: 'text/plain', data: 'The rent is 900.' };
  const content = [{ type: 'document', source, title: 'kb', citations: { enabled: true } }, { type: 'text', text: question }];
  const request = { model: 'claude-opus-5-5', max_tokens: 500, messages: [{ role: 'user', content }] };
  const { messages } = await getClient();
  const response = await (stream && !input.whole ? (await messages.create({ ...request, stream }).asResponse()).text() : messages.create(request));
  if (input.edited) source.data = 'A heading. ' + source.data;
  if (input.fails) throw new Error('The index is down.');
  return { request: { ...request, headers: { 'x-api-key': 'secret' } }, response, key: 'secret' };
};`;

test('tests the user’s own app, whose files make its recordings stale', async () => {
  const expected = { cites: { document: 'kb', quote: 'rent is 900' } };
  const cases = ['sound', 'edited', 'fails', 'whole'].map((id) => ({
    id,
    question: 'What is the rent?',
    input: { [id]: true },
    expect: expected,
  }));
  const suite = JSON.stringify({ target: 'app.mjs', watch: 'prompts', cases });
  const { gate, edit, all, read } = await setUp({
    'suite.yaml': suite,
    'app.mjs': APP,
    'prompts/a.txt': 'Be\nbrief.',
  });
  const rules = (report) =>
    report.cases.map(({ runs }) =>
      runs[1].findings.filter((each) => each.severity !== 'note').map(({ rule }) => rule),
    );
  expect(rules(await gate({ mode: 'record' }))).toEqual([
    [],
    expect.arrayContaining(['quote-moved']),
    ['call-failed'],
    ['not-streamed'],
  ]);
  expect(
    all()
      .filter((name) => name.endsWith('.json'))
      .map(read)
      .join(),
  ).not.toContain('secret');
  edit('prompts/a.txt', '\n', '\r\n');
  expect((await gate({ filter: 'sound' })).ok).toBe(true);
  edit('prompts/a.txt', 'brief', 'kind');
  expect(first(await gate()).message).toContain('the file prompts/a.txt has changed');
});

test.each([
  ['lib/a.mjs', "import { a } from './lib/a.mjs';"],
  ['lib/deep/b.cjs', "export * from './lib/a.mjs';"],
  ['lib/deep/c.json', "import './lib/a.mjs';"],
  ['lib/a.mjs', "await import( // late\r\n  /* and lazy */ './lib/a.mjs');"],
  ['lib/a.mjs', "import '#a';"],
  ['lib/a.mjs', `const load = (name) => import(\`./lib/$\{name}.mjs\`);`],
  ['lib/typed.ts', "const load = () => import('./lib/typed.js');"],
])('a change in %s makes a recording stale, when the target has %s', async (name, line) => {
  const { gate, edit } = await setUp(withImport(line));
  expect((await gate({ mode: 'record' })).outcome).toBe('passed');
  edit('unused.mjs', '1', '2');
  expect((await gate()).outcome).toBe('passed');
  edit(name, '1', '2');
  expect(first(await gate())).toMatchObject({
    rule: 'recording-stale',
    message: `Since it was recorded, the file ${name} has changed.`,
  });
});

function withImport(line) {
  return {
    'suite.yaml': { target: 'app.mjs', cases: [{ id: 'a', question: 'What is the rent?', input: {} }] },
    'package.json': { imports: { '#a': './lib/a.mjs' } },
    'app.mjs': `${line}\n${APP}`,
    'lib/a.mjs': "import './deep/b.cjs'; import '../lib/a.mjs'; export const a = 1;",
    'lib/deep/b.cjs': "module.exports = require('./c') + 1;",
    'lib/deep/c.json': '1',
    'lib/typed.ts': 'export const typed: number = 1;',
    'unused.mjs': '1',
  };
}

test('a recording that does not know the imports replays, and is no pass until it is made again', async () => {
  const { gate, edit, all } = await setUp(withImport("import './lib/a.mjs';"));
  await gate({ mode: 'record' });
  for (const name of all().filter((each) => each.includes('streamed')))
    edit(name, /,\s*"imports": \{[^}]*\}/g, '');
  const report = await gate();
  expect([report.ok, report.outcome, first(report).rule]).toEqual([true, 'review', 'imports-not-recorded']);
  expect(await gate({ mode: 'record' })).toMatchObject({ outcome: 'passed', calls: 2 });
});

test('of two runs that record at once, one waits and pays nothing', async () => {
  let release = () => {};
  const waited = new Promise((resolve) => (release = resolve));
  const { root, env, requests, all } = await setUp({}, { script: () => waited });
  const both = [1, 2].map(() => citetrail(['gate', '--record'], { cwd: root, env }));
  for (const { child } of both) child.stderr.on('data', (note) => `${note}`.includes('Waiting') && release());
  expect((await Promise.all(both)).map(({ code }) => code)).toEqual([0, 0]);
  expect(requests).toHaveLength(4);
  expect(all()).toHaveLength(2 + 4);
});

test("onAnswer gets the Report as verify gave it, and the case's findings beside it", async () => {
  const { gate } = await setUp({ 'suite.yaml': SUITE.replace('[900]', '[950]') });
  const onAnswer = vi.fn();
  await gate({ mode: 'live', filter: 'rent', onAnswer });
  const [{ report }, id, findings] = onAnswer.mock.calls[0];
  expect([report.ok, report.findings, id]).toEqual([true, [], 'rent']);
  expect(findings).toMatchObject([{ rule: 'expected-answer' }]);
});
