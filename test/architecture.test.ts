import { readdirSync, readFileSync } from 'node:fs';
import { dirname, join, sep } from 'node:path';
import { build } from 'rolldown';
import { expect, it } from 'vitest';

const table = [...readFileSync('docs/architecture.md', 'utf8').matchAll(/^\| `([a-z]+)` \|.*\|(.*)\|$/gm)];
const order = table.map(([, folder]) => folder);

const imports = {};
for (const file of readdirSync('src', { recursive: true })) {
  if (!file.includes(sep) || !/(?<!\.test|\.test-d)\.ts$/.test(file)) continue;
  const [folder] = file.split(sep);
  const paths = [...readFileSync(join('src', file), 'utf8').matchAll(/(?:from |import[ (])'(\.[^']*)'/g)];
  const targets = paths.map(([, path]) => join(dirname(file), path).split(sep)[0]);
  imports[folder] = [...new Set([...(imports[folder] ?? []), ...targets])].filter(
    (each) => each !== folder && each !== '..',
  );
}

it('lists every folder with just what it imports', () => {
  const listed = table.map(([, folder, list]) => [folder, (list.match(/[a-z]+/g) ?? []).sort()]);
  const real = Object.entries(imports).map(([folder, list]) => [folder, list.toSorted()]);
  expect(Object.fromEntries(listed)).toEqual(Object.fromEntries(real));
});

it('imports only up the table', () => {
  const downwards = order.flatMap((folder, row) =>
    imports[folder].filter((each) => order.indexOf(each) > row).map((each) => `${folder} > ${each}`),
  );
  expect(downwards).toEqual([]);
});

it('bundles the main entry for a browser, where there are no Node built-ins', async () => {
  const warnings = [];
  await build({
    input: 'dist/index.js',
    platform: 'browser',
    write: false,
    onwarn: ({ message }) => warnings.push(message),
  });
  expect(warnings).toEqual([]);
});
