// Scripts and style sheets for the browser. Pages carry them inline, so a NAME.bundle.ts module exports them as
// strings, which it makes by calling `bundle`. Tests run such a module as it is. A build runs it once, and keeps
// only the strings.
import { fileURLToPath, pathToFileURL } from 'node:url';
import { bundle as joinStyles } from 'lightningcss';
import { build } from 'rolldown';

const fromRoot = (path) => fileURLToPath(new URL(`../${path}`, import.meta.url));

/** Every file that has gone into a bundle, for the licence notices. */
export const bundledFiles = [];

export const embedBundles = {
  name: 'embed-bundles',
  load: {
    filter: { id: /\.bundle\.ts$/ },
    async handler(path) {
      const strings = Object.entries(await import(pathToFileURL(path).href));
      return strings.map(([name, text]) => `export const ${name} = ${JSON.stringify(text)};`).join('\n');
    },
  },
};

/** One string, with whatever a script imports on demand inside. `entry` is a path from the root of the project. */
export async function bundle(entry) {
  if (entry.endsWith('.css')) return joinStyles({ filename: fromRoot(entry), minify: true }).code.toString();
  return (await chunksOf(entry, { codeSplitting: false }))[0].code;
}

export async function chunksOf(entry, outputOptions) {
  const { output } = await build({
    input: fromRoot(entry),
    platform: 'browser',
    resolve: { alias: { 'decode-named-character-reference': fromRoot('src/viewer/entities.ts') } },
    transform: { target: 'es2023' },
    plugins: [embedBundles],
    checks: { ineffectiveDynamicImport: false, pluginTimings: false },
    write: false,
    output: { minify: true, ...outputOptions },
  });
  bundledFiles.push(...output.flatMap((chunk) => chunk.moduleIds));
  return output;
}
