// Runs examples/postgres.mjs against a PostgreSQL server of its own, which listens only on a socket in a temporary folder.
import { execFile } from 'node:child_process';
import { chownSync, existsSync, readdirSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { promisify } from 'node:util';
import { expect, onTestFinished, test } from 'vitest';
import { folder } from './cli.ts';
import { simulate } from './simulator.ts';

const run = promisify(execFile);
// Debian keeps the server's programs off the PATH.
const DEBIAN = '/usr/lib/postgresql';
const bin = [
  ...(existsSync(DEBIAN) ? readdirSync(DEBIAN).map((version) => join(DEBIAN, version, 'bin')) : []),
  ...process.env.PATH.split(delimiter),
].find((each) => existsSync(join(each, 'initdb')));
if (!bin && !process.env.CI)
  console.warn('SKIPPED: the PostgreSQL example needs initdb. Install postgresql.');

test.skipIf(!bin && !process.env.CI)(
  'the PostgreSQL example cites chunks by their ids and places',
  async () => {
    const root = folder();
    const env = Object.fromEntries(Object.entries(process.env).filter(([name]) => !name.startsWith('PG')));
    // The server refuses to run as root.
    const nobody = process.getuid?.() === 0 ? { uid: 65534, gid: 65534 } : undefined;
    if (nobody) chownSync(root, nobody.uid, nobody.gid);
    const server = (program, ...args) =>
      run(join(bin, program), ['-D', 'data', ...args], { cwd: root, env, ...nobody });
    await server('initdb', '--username=test', '--auth=trust', '--encoding=UTF8', '--no-locale', '--no-sync');
    await server('pg_ctl', 'start', '--log=log', '-o', `-c listen_addresses= -k ${root}`);
    onTestFinished(() => server('pg_ctl', 'stop', '--mode=immediate'));

    Object.assign(env, (await simulate()).env, { PGHOST: root, PGUSER: 'test', PGDATABASE: 'postgres' });
    const example = async (...args) =>
      (await run(process.execPath, ['postgres.mjs', ...args], { cwd: 'examples', env })).stdout;
    expect(await example('What is the notice period?', 'lease.pdf', 'contract-zh.txt')).toMatch(
      /^passed: .*written notice\.\n {2}lease\.pdf#\d, p\. \d\n$/,
    );
    expect(await example('违约金是多少？')).toMatch(
      /^passed: .*百分之五。\n {2}contract-zh\.txt#1, lines 1-8\n$/,
    );
  },
  120_000,
);
