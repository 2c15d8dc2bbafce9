import { join } from 'node:path';
import { expect, test } from 'vitest';
import { citetrail, folder } from '../../test/cli.ts';

const HOOKS = {
  'hook.mjs': `import { writeSync } from 'node:fs';
    export function load(url, context, next) {
      if (url.startsWith('file:')) writeSync(2, 'loaded ' + url + '\\n');
      return next(url, context);
    }`,
  'register.mjs': "import { register } from 'node:module'; register('./hook.mjs', import.meta.url);",
};

async function filesLoadedBy(line) {
  const env = { NODE_OPTIONS: `--import ${JSON.stringify(join(folder(HOOKS), 'register.mjs'))}` };
  const { code, stderr } = await citetrail(line.split(' '), { env });
  expect(code).toBe(0);
  return stderr.match(/(?<=^loaded ).*/gm);
}

const CLAIM_CHECKS = expect.stringContaining('/dist/claims-');

test('a small verify loads a few files of ours, and no package', async () => {
  const files = await filesLoadedBy('verify examples/lease.json');
  expect(files).toContainEqual(CLAIM_CHECKS);
  expect(files.filter((file) => !/\/dist\/[^/]+$/.test(file) || file.includes('node_modules'))).toEqual([]);
  expect(files.length).toBeLessThanOrEqual(12);
});

test('a command that checks no claim does not load the claim checks', async () => {
  expect(await filesLoadedBy('lint examples/lease.json')).not.toContainEqual(CLAIM_CHECKS);
});
