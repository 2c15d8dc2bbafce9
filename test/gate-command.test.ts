import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { fromMarkdown } from 'mdast-util-from-markdown';
import { expect, test } from 'vitest';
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
  expect(stdout).toMatch(/passage search, not from Claude.\n\n✓ OK {2}4 cases · 24 runs/);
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
    'export function resolve(name, context, next) { if (name.startsWith("@anthropic-ai")) throw new Error("SDK loaded"); return next(name, context); }';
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
  expect((await run('text')).stdout).toMatch(/Traceability +n\/a +0\/0 +not measured/);
  expect((await run('junit')).stdout).toContain('skipped="2"');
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
  expect(text).toContain('worse: coverage 100.0% → 0.0%');
  expect(text).toMatch(/worse: rent now fails: .*no-citations/);
  expect(text).not.toContain('worse: pets');
  expect(code).toBe(1);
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
