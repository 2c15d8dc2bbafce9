// Scripts and style sheets for the browser. A NAME.bundle.ts module holds them as strings: run from source it
// bundles them on import, and in a build the strings are put in its place.
import { readFile } from 'node:fs/promises';
import { fileURLToPath } from 'node:url';
import { build } from 'esbuild';

/** Every file that has gone into a bundle, for the licence notices. */
export const bundledFiles = [];

/** `entry` is a script or a style sheet, from the root of the project. */
export async function bundle(entry) {
  const { outputFiles, metafile } = await build({
    absWorkingDir: fileURLToPath(new URL('..', import.meta.url)),
    entryPoints: [entry],
    bundle: true,
    minify: true,
    write: false,
    metafile: true,
    format: 'esm',
    target: 'es2023',
    charset: 'utf8',
    alias: { 'decode-named-character-reference': './src/viewer/entities.ts' },
    plugins: [embedBundles],
    logLevel: 'warning',
  });
  bundledFiles.push(...Object.keys(metafile.inputs));
  return outputFiles[0].text;
}

/** The source of a NAME.bundle.ts module, with its strings in place. */
export async function withBundles(path) {
  const exports = (await readFile(path, 'utf8')).matchAll(/export const (\w+) = await bundle\('(.+)'\)/g);
  const lines = [...exports].map(
    async ([, name, entry]) => `export const ${name} = ${JSON.stringify(await bundle(entry))};`,
  );
  return (await Promise.all(lines)).join('\n');
}

const embedBundles = {
  name: 'embed-bundles',
  setup: ({ onLoad }) =>
    onLoad({ filter: /\.bundle\.ts$/ }, async ({ path }) => ({ contents: await withBundles(path) })),
};
