import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { expect, it } from 'vitest';
import { BIN, citetrail, folder } from './cli.ts';

const line = `${JSON.stringify(JSON.parse(readFileSync('examples/lease.json', 'utf8')))}\n`;
const LOG = ['verify', 'log.jsonl', '--format', 'jsonl'];

it('ends quietly, and with no pass, when its reader closes the pipe', async () => {
  const child = spawn(process.execPath, [BIN, ...LOG], { cwd: folder({ 'log.jsonl': line.repeat(2000) }) });
  child.stdout.once('data', () => child.stdout.destroy());
  const [[code], errors] = await Promise.all([once(child, 'close'), child.stderr.toArray()]);
  expect(code).toBe(2);
  expect(errors.join('')).not.toMatch(/EPIPE|\n +at /);
});

it.skipIf(!existsSync('/bin/sh'))('keeps the old file when the new one does not fit', () => {
  const cwd = folder({ 'log.jsonl': line.repeat(200), out: 'old' });
  const limited = ['-c', 'ulimit -f 16; exec "$@"', 'sh', process.execPath, BIN, ...LOG, '--output', 'out'];
  const { status, stderr } = spawnSync('/bin/sh', limited, { cwd, encoding: 'utf8' });
  expect([status, readdirSync(cwd), readFileSync(`${cwd}/out`, 'utf8')]).toEqual([
    2,
    ['log.jsonl', 'out'],
    'old',
  ]);
  expect(stderr).toContain('Cannot write out');
});

it('removes what a killed run left of the same output, and nothing else', async () => {
  const dead = spawnSync(process.execPath, ['-e', '0']).pid;
  const kept = ['log.jsonl', `other.${dead}-0.tmp`, `out.${process.pid}-0.tmp`];
  const cwd = folder(Object.fromEntries([...kept, `out.${dead}-0.tmp`].map((name) => [name, line])));
  await citetrail([...LOG, '--output', 'out'], { cwd });
  expect(readdirSync(cwd).sort()).toEqual([...kept, 'out'].sort());
});
