// Scripts and style sheets for the browser. A NAME.bundle.ts module holds them as strings: run from source it
// bundles them on import, and in a build the strings are put in its place.
import { readFile } from 'node:fs/promises';
import { fileURLToPath } from 'node:url';
import { build } from 'esbuild';

/** `entry` is a script or a style sheet, from the root of the project. */
export async function bundle(entry) {
  const { outputFiles } = await build({
    absWorkingDir: fileURLToPath(new URL('..', import.meta.url)),
    entryPoints: [entry],
    bundle: true,
    minify: true,
    write: false,
    format: 'esm',
    target: 'es2023',
    charset: 'utf8',
    alias: { 'decode-named-character-reference': './src/viewer/entities.ts' },
    plugins: [embedBundles],
    logLevel: 'warning',
  });
  return outputFiles[0].text;
}

export const embedBundles = {
  name: 'embed-bundles',
  setup({ onLoad }) {
    onLoad({ filter: /\.bundle\.ts$/ }, async ({ path }) => {
      const exports = (await readFile(path, 'utf8')).matchAll(/export const (\w+) = await bundle\('(.+)'\)/g);
      const lines = [...exports].map(
        async ([, name, entry]) => `export const ${name} = ${JSON.stringify(await bundle(entry))};`,
      );
      return { contents: (await Promise.all(lines)).join('\n') };
    });
  },
};
