import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { citetrail, folder } from './cli.ts';

test.each([
  'verify a.txt --output ./a.txt',
  'verify b.json --source 0=a.txt --output a.txt',
  'lint a.txt --output a.txt',
  'inspect a.txt --output a.txt',
  'summarize a.txt --output a.txt',
  'gate a.txt --exchanges a.txt',
  'ask Rent? a.txt --offline --output a.txt',
  'ask Rent? a.txt --offline --output b.json --save ./b.json',
])('%s is refused, and loses nothing', async (line) => {
  const cwd = folder({ 'a.txt': 'Rent is 900.' });
  const { code, stderr } = await citetrail(line.split(' '), { cwd });
  expect([code, readFileSync(join(cwd, 'a.txt'), 'utf8')]).toEqual([2, 'Rent is 900.']);
  expect(stderr).toMatch(/is an input|the same file/);
});
