// Runs the examples of every page, in order, in a scratch copy of examples/, against the simulator.
// A block fenced with `file=NAME` is written to that file; one with `no-run` is left out.
import { execFile } from 'node:child_process';
import {
  cpSync,
  existsSync,
  mkdirSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  rmSync,
  symlinkSync,
  writeFileSync,
} from 'node:fs';
import { tmpdir } from 'node:os';
import { delimiter, dirname, join, resolve } from 'node:path';
import { fromMarkdown } from 'mdast-util-from-markdown';
import { transformSync } from 'rolldown/utils';
import { afterAll, beforeAll, describe, expect, it } from 'vitest';
import { startSimulator } from '../src/testing.ts';
import { BIN } from './cli.ts';

const PAGES = [
  ...readdirSync('.').filter((name) => name.startsWith('README')),
  ...readdirSync('docs', { recursive: true }).map((name) => `docs/${name}`),
].filter((name) => name.endsWith('.md'));
const nodes = (node) => [node, ...(node.children ?? []).flatMap(nodes)];
const nodesOf = (page) => nodes(fromMarkdown(readFileSync(page, 'utf8')));

const root = mkdtempSync(join(tmpdir(), 'citetrail-docs-'));
let env = {};

beforeAll(async () => {
  // As if installed: the built package, its command, and the libraries that the examples import.
  mkdirSync(join(root, 'node_modules', '.bin'), { recursive: true });
  for (const name of readdirSync('node_modules').filter((each) => !each.startsWith('.'))) {
    symlinkSync(resolve('node_modules', name), join(root, 'node_modules', name));
  }
  symlinkSync(resolve('.'), join(root, 'node_modules', 'citetrail'));
  symlinkSync(BIN, join(root, 'node_modules', '.bin', 'citetrail'));
  writeFileSync(join(root, 'package.json'), '{"type": "module"}');
  const simulator = await startSimulator();
  const PATH = join(root, 'node_modules', '.bin') + delimiter + process.env.PATH;
  env = {
    ...process.env,
    PATH,
    ANTHROPIC_BASE_URL: simulator.url,
    XDG_CACHE_HOME: root,
    CITETRAIL_READER: '',
  };
  return simulator.close;
});
afterAll(() => rmSync(root, { recursive: true, force: true }));

const run = (program, args, cwd) =>
  new Promise((done) => {
    execFile(program, args, { cwd, env, timeout: 50_000 }, (error, stdout, stderr) =>
      done({ code: error ? error.code : 0, output: stdout + stderr }),
    );
  });

describe.each(PAGES)('%s', (page) => {
  const cwd = join(root, page.replace(/\W/g, '-'));
  beforeAll(() => cpSync('examples', cwd, { recursive: true }));

  for (const { lang, meta, value, position } of nodesOf(page).filter((node) => node.type === 'code')) {
    const file = /file=(\S+)/.exec(meta ?? '')?.[1];
    if (meta?.includes('no-run') || !(file || lang === 'ts' || lang === 'sh')) continue;
    it(`runs the example at line ${position.start.line}`, async () => {
      const name = join(cwd, file ?? `line-${position.start.line}.ts`);
      const commands =
        lang === 'sh'
          ? value.replaceAll('\\\n', ' ').split('\n').filter(Boolean)
          : [`node ${name.replace(/ts$/, 'mjs')}`];
      if (lang !== 'sh' || file) {
        mkdirSync(dirname(name), { recursive: true });
        writeFileSync(name, `${value}\n`);
        if (!file) writeFileSync(name.replace(/ts$/, 'mjs'), transformSync(name, value).code);
      }
      for (const command of file ? [] : commands) {
        const { code, output } = await run(
          'sh',
          ['-c', command.replaceAll('npx citetrail', 'citetrail')],
          cwd,
        );
        expect(code, `${command}\n${output}`).toBe(Number(/# exits (\d)/.exec(command)?.[1] ?? 0));
      }
    });
  }

  it('links only to files and headings that exist', () => {
    const anchorsOf = (path) =>
      nodesOf(path)
        .filter((node) => node.type === 'heading')
        .map((node) =>
          nodes(node)
            .map((each) => each.value ?? '')
            .join('')
            .toLowerCase()
            .replace(/[^\p{L}\d -]/gu, '')
            .replaceAll(' ', '-'),
        );
    const broken = nodesOf(page).filter(({ url }) => {
      if (!url || url.startsWith('http')) return false;
      const [path, anchor] = url.split('#');
      const target = path ? join(dirname(page), path) : page;
      return !existsSync(target) || (anchor && !anchorsOf(target).includes(anchor));
    });
    expect(broken.map((node) => node.url)).toEqual([]);
  });
});

it('type-checks those examples against the published types', async () => {
  const compilerOptions = {
    strict: true,
    noEmit: true,
    skipLibCheck: true,
    module: 'nodenext',
    target: 'es2023',
    types: ['node'],
  };
  writeFileSync(join(root, 'tsconfig.json'), JSON.stringify({ compilerOptions, include: ['*/line-*.ts'] }));
  expect(await run(process.execPath, [resolve('node_modules/typescript/bin/tsc')], root)).toEqual({
    code: 0,
    output: '',
  });
});
