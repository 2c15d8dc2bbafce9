import { existsSync, readdirSync, readFileSync, statSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { expect, it } from 'vitest';
import { folder } from '../../test/cli.ts';
import { createAtomicFile, writeAtomic } from './write.ts';

it('keeps the old file until the new one is whole', () => {
  const root = folder({ 'report.json': 'old' });
  const file = createAtomicFile(join(root, 'report.json'));
  file.write('half');
  file.discard();
  expect(readdirSync(root)).toEqual(['report.json']);
  expect(readFileSync(join(root, 'report.json'), 'utf8')).toBe('old');
});

it('writes through a link', () => {
  const root = folder({ real: 'old' });
  symlinkSync('real', join(root, 'link'));
  writeAtomic(join(root, 'link'), 'new');
  expect(readFileSync(join(root, 'real'), 'utf8')).toBe('new');
});

it.skipIf(!existsSync('/dev/full'))('names a full disk, and leaves a device a device', () => {
  expect(() => writeAtomic('/dev/full', 'text')).toThrow('The disk is full');
  expect(statSync('/dev/full').isCharacterDevice()).toBe(true);
});

it('names a missing folder', () => {
  expect(() => writeAtomic(join(folder(), 'no', 'file'), '')).toThrow('Its folder does not exist');
});
