import { expect, test } from 'vitest';
import manifest from '../package.json' with { type: 'json' };
import { publicApi } from './public-types.ts';

const entries = Object.entries(manifest.exports).filter(([, { types }]) => types);
const { names, unexported } = publicApi(entries.map(([, { types }]) => types));

test('every type that a public signature uses is exported', () => {
  expect(unexported).toEqual([]);
});

// Removing or renaming one breaks users. After a change that is meant, run this with `-u`.
test('the exports are those that are pinned', async () => {
  const lines = entries.flatMap(([path], index) =>
    names[index].map((name) => `citetrail${path.slice(1)}: ${name}\n`),
  );
  await expect(lines.join('')).toMatchFileSnapshot('public-api.txt');
});

test.each(entries.map(([path, files], index) => [path, files.default, names[index]]))(
  '%s has at run time just the values that its types declare',
  async (_, file, declared) => {
    const values = Object.keys(await import(new URL(`../${file}`, import.meta.url).href));
    expect(values.sort()).toEqual(declared.filter((name) => !name.startsWith('type ')));
  },
);
