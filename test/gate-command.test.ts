import { cpSync, readFileSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { fromMarkdown } from 'mdast-util-from-markdown';
import { expect, test } from 'vitest';
import { runGate } from '../src/gate/index.ts';
import { gateToJunit } from '../src/gate/view/junit.ts';
import { gateView } from '../src/gate/view/view.ts';
import { viewToMarkdown } from '../src/render/markdown/view.ts';
import { viewToPage } from '../src/render/page/view.ts';
import { viewToText } from '../src/render/terminal/view.ts';
import { citetrail, folder } from './cli.ts';
import { simulate } from './simulator.ts';

const EXAMPLE = fileURLToPath(new URL('../examples/gate/suite.yaml', import.meta.url));
const NO_KEY = { ANTHROPIC_API_KEY: '' };

test.each([
  ['suite.yaml', 'en'],
  ['new folder/套件.json', 'zh'],
])('the starter %s passes with no key', async (path, language) => {
  const options = { cwd: folder(), env: NO_KEY };
  expect((await citetrail(['gate', path, '--init', '--language', language], options)).code).toBe(0);
  const { code, stdout } = await citetrail(['gate', path, '--offline', '--live'], options);
  expect(stdout).toMatch(/passage search, not from Claude.*\n✓ OK {2}4 cases · 24 runs/s);
  expect(code).toBe(0);
  expect(await citetrail(['gate', path, '--init'], options)).toMatchObject({
    code: 2,
    stderr: expect.stringContaining('already exists'),
  });
});

test.each(['text', 'json', 'junit', 'markdown', 'html'])(
  'the example replays as %s, and says that it is offline',
  async (format) => {
    const { code, stdout } = await citetrail(['gate', EXAMPLE, '--offline', '--format', format], {
      env: NO_KEY,
    });
    expect(stdout).toMatch(format === 'json' ? '"offline": true' : 'passage search, not from Claude');
    expect(code).toBe(0);
  },
);

test('a replay does not load the SDK', async () => {
  const hook =
    'export function resolve(name, context, next) { if (name.startsWith("./sdk-")) throw new Error("SDK loaded"); return next(name, context); }';
  const cwd = folder({
    'hook.mjs': hook,
    'register.mjs': 'import { register } from "node:module"; register("./hook.mjs", import.meta.url);',
  });
  const options = { cwd, env: { NODE_OPTIONS: '--import ./register.mjs' } };
  expect((await citetrail(['gate', EXAMPLE, '--offline'], options)).code).toBe(0);
  expect((await citetrail(['gate', EXAMPLE, '--offline', '--live'], options)).stderr).toContain('SDK loaded');
});

test.each([
  [['--filter', 'nothing'], 'No case matches'],
  [['--live'], 'no API key'],
  [['--live', '--record'], 'cannot be used with'],
  [['--batch'], 'no calls to batch'],
  [['--baseline', EXAMPLE.replace('.yaml', '.recordings/pets.streamed.json')], 'not a report of the gate'],
])('%j is exit 2', async (flags, message) => {
  const result = await citetrail(['gate', EXAMPLE, ...flags], { env: NO_KEY });
  expect(result).toMatchObject({ code: 2, stdout: '', stderr: expect.stringContaining(message) });
});

test('a measure of nothing is shown as not measured', async () => {
  const run = (format) => citetrail(['gate', EXAMPLE, '--offline', '--filter', 'pets', '--format', format]);
  expect((await run('text')).stdout).toMatch(/Traceability +░+ +Not measured/);
  expect((await run('junit')).stdout).toContain('skipped="3"');
});

test('a baseline shows what got worse', async () => {
  const cwd = folder();
  writeFileSync(
    join(cwd, 'before.json'),
    (await citetrail(['gate', EXAMPLE, '--offline', '-f', 'json'])).stdout,
  );
  const { env } = await simulate({ faults: ['drop-citations'] });
  const { code } = await citetrail(
    ['gate', EXAMPLE, '--live', '--baseline', 'before.json', '-o', 'out.txt'],
    { cwd, env },
  );
  const text = readFileSync(join(cwd, 'out.txt'), 'utf8');
  expect(text).toMatch(/Coverage +✗ worse +100% → 0%/);
  expect(text).toMatch(/rent +✗ worse +now fails: .*no-citations/);
  expect(text).not.toMatch(/pets +✗ worse/);
  expect(code).toBe(1);
});

const RENT = { text: 'Rent is 900.', quote: 'Rent is 900.' };
const FRAUD = { text: ' The landlord was convicted of fraud.', quote: 'Rent is 900.' };
const leaseSuite = (more = {}) => ({
  documents: { lease: { text: 'Rent is 900.' } },
  cases: [{ id: 'rent', question: 'What is the rent?' }],
  ...more,
});

test.each([
  [RENT, {}, '✓ OK', 'passed', true],
  [[RENT, FRAUD], { thresholds: { support: 0.5 } }, '! NEEDS REVIEW', 'review', true],
  [[RENT, FRAUD], {}, '✗ FAILED', 'failed', false],
])('every view leads with the outcome (%#)', async (reply, more, label, outcome, ok) => {
  const cwd = folder({ 'suite.yaml': leaseSuite(more) });
  const { client } = await simulate({ script: () => reply });
  const report = await runGate(join(cwd, 'suite.yaml'), { mode: 'live', client });
  const view = gateView(report);
  const [text, markdown, junit, html] = [
    viewToText(view),
    viewToMarkdown(view),
    gateToJunit(report),
    await viewToPage(view),
  ];
  expect(report.ok).toBe(ok);
  expect([text.split('  ')[0], markdown.split(':')[0], report.outcome]).toEqual([
    label,
    `## ${label}`,
    outcome,
  ]);
  expect(html).toContain(`<p class="summary" data-outcome="${outcome}"`);
  expect(junit).toContain(`name="outcome" value="${outcome}"`);
  expect(/name="rent"><system-out>/.test(junit)).toBe(outcome === 'passed');
  expect(/✓ pass|\bOK\b/.test(text + markdown)).toBe(outcome === 'passed');
  for (const shown of [text, markdown, junit]) expect(shown.includes('--judge')).toBe(outcome === 'failed');
});

test('worse than the baseline fails, although every threshold is met', async () => {
  const cwd = folder({ 'suite.yaml': leaseSuite({ thresholds: { support: 0 } }) });
  const gate = async (reply, ...flags) =>
    citetrail(['gate', '--live', ...flags], { cwd, env: (await simulate({ script: () => reply })).env });
  await gate(RENT, '-f', 'json', '-o', 'before.json');
  expect((await gate(RENT, '--baseline', 'before.json')).code).toBe(0);
  const { code, stdout } = await gate([RENT, FRAUD], '--baseline', 'before.json');
  expect(stdout).toMatch(/^✗ FAILED.*Support +✗ worse +100% → 50%.*rent +✗ worse +now needs review/s);
  expect(code).toBe(1);
});

test('no output replaces a document, a recording or the baseline', async () => {
  const cwd = folder();
  cpSync(dirname(EXAMPLE), cwd, { recursive: true });
  await citetrail(['gate', '--offline', '-f', 'json', '-o', 'before.json'], { cwd });
  const kept = [
    'lease.txt',
    'renewal.txt',
    'suite.recordings/pets.streamed.json',
    'suite.recordings/rent.pdf.streamed.json',
    'before.json',
  ];
  const contents = () => kept.map((name) => readFileSync(join(cwd, name), 'utf8'));
  const before = contents();
  const flags = ['gate', '--offline', '--filter', 'pets', '--baseline', 'before.json'];
  const results = await Promise.all(
    kept.map((name, at) => citetrail([...flags, at % 2 ? '--exchanges' : '--output', name], { cwd })),
  );
  for (const result of results)
    expect(result).toMatchObject({ code: 2, stderr: expect.stringContaining('would replace') });
  expect(contents()).toEqual(before);
  expect((await citetrail(['gate', '--offline', '-f', 'json', '-o', 'before.json'], { cwd })).code).toBe(0);
});

test('users’ text stays text', async () => {
  const id = '<b>a|b</b> "&" ]]> [x](y) \x1b[2J\uffff';
  const cases = [{ id, question: id, expect: { answer: id } }];
  const cwd = folder({ 'suite.yaml': { documents: { a: { text: 'Rent is 900.' } }, cases } });
  const { env } = await simulate({ script: () => `${id} costs 5.` });
  const run = async (format) => (await citetrail(['gate', '--live', '-f', format], { cwd, env })).stdout;
  const [text, junit, markdown] = await Promise.all(['text', 'junit', 'markdown'].map(run));
  expect(text + junit + markdown).not.toContain('\x1b');
  expect(junit).toContain('name="&lt;b&gt;a|b&lt;/b&gt; &quot;&amp;&quot; ]]&gt; [x](y) ␛[2J\ufffd"');
  expect(junit).not.toMatch(/<b>|\uffff/);
  expect(markdown).toContain('a\\|b');
  expect(JSON.stringify(fromMarkdown(markdown))).not.toMatch(/"type":"(?:html|link)"/);
});

test('what a target logs stays out of the report', async () => {
  const cwd = folder({
    'app.mjs': 'export default () => { console.log("asked"); throw new Error("no"); };',
    'suite.yaml': 'target: app.mjs\ncases: [{ id: a, question: Rent? }]\n',
  });
  const { stdout, stderr } = await citetrail(['gate', '--live', '--format', 'json'], { cwd });
  expect([JSON.parse(stdout).ok, stderr]).toEqual([false, expect.stringContaining('asked')]);
});

test('--language zh puts the report, its notes and a mistake in the suite into Chinese, and leaves JSON in English', async () => {
  const cases = [{ id: '租金', question: '租金是多少？', expect: { answer: '950' } }];
  const cwd = folder({
    'suite.yaml': { documents: { 租约: { text: '租金为900元。' } }, cases },
    'bad.yaml': 'cases:\n  - id: 甲\n    kind: [乙]\n',
  });
  const { env } = await simulate({ script: () => ({ text: '租金为900元。', quote: '租金为900元。' }) });
  const gate = (...args) => citetrail(['gate', '--language', 'zh', ...args], { cwd, env });
  const [text, junit, json, bad] = await Promise.all([
    ...['text', 'junit', 'json'].map((format) => gate('--live', '-f', format)),
    gate('bad.yaml'),
  ]);
  expect(text.stdout).toMatch(/^✗ 未通过.*expected-answer +所有运行\s+回答没有给出“950”/s);
  expect(text.stdout.replace(/suite.yaml|expected-answer|Claude/g, '')).not.toMatch(/[a-z]{2}/i);
  expect(junit.stdout).toContain('message="回答没有给出“950”。"');
  expect(JSON.parse(json.stdout).cases[0].runs[0].findings[0].message).toBe(
    'The answer does not give "950".',
  );
  expect(bad.stderr).toContain('bad.yaml:3：“kind”不能是列表。');
});
