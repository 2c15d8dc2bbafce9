import { readdirSync, readFileSync } from 'node:fs';
import { dirname, join, sep } from 'node:path';
import { build } from 'rolldown';
import { expect, it } from 'vitest';

const table = [...readFileSync('docs/architecture.md', 'utf8').matchAll(/^\| `([a-z]+)` \|.*\|(.*)\|$/gm)];
const order = table.map(([, folder]) => folder);

const sources = new Map(
  readdirSync('src', { recursive: true })
    .filter((file) => /(?<!\.test|\.test-d)\.ts$/.test(file))
    .map((file) => {
      const text = readFileSync(join('src', file), 'utf8');
      const paths = [...text.matchAll(/(?:from |import[ (])'(\.[^']*)'/g)];
      return [file, { text, imports: paths.map(([, path]) => join(dirname(file), path)) }];
    }),
);

const imports = {};
for (const [file, source] of sources) {
  if (!file.includes(sep)) continue;
  const [folder] = file.split(sep);
  const targets = source.imports.map((path) => path.split(sep)[0]);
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

it('has no circle of imports among files, even of types', () => {
  const circles = [];
  const done = new Set();
  const visit = (file, trail) => {
    if (trail.includes(file)) circles.push([...trail.slice(trail.indexOf(file)), file].join(' > '));
    else if (!done.has(file))
      for (const next of sources.get(file)?.imports ?? []) visit(next, [...trail, file]);
    done.add(file);
  };
  for (const file of sources.keys()) visit(file, []);
  expect(circles).toEqual([]);
});

it('gives each exported type a name of its own', () => {
  const places = new Map();
  for (const [file, { text }] of sources)
    for (const [, name] of text.matchAll(/^export (?:interface|type) (\w+)/gm))
      places.set(name, [...(places.get(name) ?? []), file]);
  expect(
    [...places].filter(([, files]) => files.length > 1).map(([name, files]) => `${name}: ${files.join(' ')}`),
  ).toEqual([]);
});
