import { mkdirSync, mkdtempSync, rmSync, symlinkSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join, relative } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { walk } from './walk.ts';

test('a walk is sorted, leaves out what is hidden or skipped, reports a broken link and ends a circle', () => {
  const root = mkdtempSync(join(tmpdir(), 'citetrail-'));
  onTestFinished(() => rmSync(root, { recursive: true }));
  for (const name of ['z.txt', 'b/a.txt', 'B.txt', '.git/a', 'node_modules/a', '~$open.docx', 'skipped/a']) {
    mkdirSync(dirname(join(root, name)), { recursive: true });
    writeFileSync(join(root, name), '');
  }
  symlinkSync(root, join(root, 'b/up'));
  symlinkSync('gone', join(root, 'broken'));
  const found = walk(root, (name) => name === 'skipped');
  expect(found.map((each) => [relative(root, each.path), each.error?.code])).toEqual([
    ['B.txt', undefined],
    ['b/a.txt', undefined],
    ['broken', 'ENOENT'],
    ['z.txt', undefined],
  ]);
  expect(walk(join(root, '.git/a'))).toMatchObject([{ inFolder: false, isRegular: true }]);
});
