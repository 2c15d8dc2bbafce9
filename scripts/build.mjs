// Builds dist/: the library, the command, the viewer and the types. Each dynamic import becomes its own chunk.
import { execFileSync } from 'node:child_process';
import { chmodSync, rmSync, writeFileSync } from 'node:fs';
import { isAbsolute } from 'node:path';
import { build } from 'rolldown';
import { bundle, bundledFiles, withBundles } from './build-browser.mjs';
import { notices } from './notices.mjs';

/** Finding and linking these at each start would take longer than checking an exchange. */
const START_UP = [
  'commander',
  'eventsource-parser',
  'approx-string-match',
  'get-east-asian-width',
  'opencc-js/dict/TSCharacters',
  'convert',
  'convert/conversions',
];

async function buildForNode(input, chunks, inlined = [], plugins = []) {
  const { output } = await build({
    input,
    platform: 'node',
    external: (id) => !id.startsWith('.') && !isAbsolute(id) && !inlined.includes(id),
    plugins: [
      ...plugins,
      { name: 'embed-bundles', load: { filter: { id: /\.bundle\.ts$/ }, handler: withBundles } },
    ],
    preserveEntrySignatures: 'strict',
    checks: { ineffectiveDynamicImport: false, pluginTimings: false },
    output: { dir: 'dist', chunkFileNames: `${chunks}-[name]-[hash].js` },
  });
  return output.flatMap((chunk) => chunk.moduleIds ?? []);
}

rmSync('dist', { recursive: true, force: true });

/** package.json maps #reader by runtime, so that a browser's bundler never sees the model's code. */
const readerByRuntime = {
  name: 'reader-by-runtime',
  resolveId: (id, importer) =>
    id.endsWith('/reader/index.ts') && /[\\/]verify[\\/]/.test(importer ?? '')
      ? { id: '#reader', external: true }
      : null,
};
const entries = { index: 'src/index.ts', node: 'src/node.ts', testing: 'src/testing.ts' };
const readers = { reader: 'src/reader/index.ts', 'no-reader': 'src/reader/none.ts' };
await buildForNode({ ...entries, ...readers }, 'lib', [], [readerByRuntime]);
await buildForNode({ 'reader-host': 'src/reader/host/main.ts' }, 'host');
// Apart from the library, so that all that `verify` needs is in a few files, however the library is split.
const inCommand = await buildForNode(
  { cli: 'src/cli/bin.ts', worker: 'src/logs/worker.ts', 'service-thread': 'src/cli/service/thread.ts' },
  'cli',
  START_UP,
);
chmodSync('dist/cli.js', 0o755);

// One file with its dependencies inside, so that a plain <script> can load it.
writeFileSync('dist/viewer.js', await bundle('src/viewer/index.ts'));
writeFileSync('dist/NOTICES.txt', notices([...inCommand, ...bundledFiles]));

execFileSync(process.execPath, ['node_modules/typescript/bin/tsc'], { stdio: ['ignore', 2, 2] });
