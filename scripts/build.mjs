// Builds dist/. The library, the command and its threads come from one pass, so they share one copy of each module.
// tsx lets the build run the NAME.bundle.ts modules.
import 'tsx';
import { execFileSync } from 'node:child_process';
import { chmodSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { resolve } from 'node:path';
import { build } from 'rolldown';
import { bundledFiles, chunksOf, embedBundles } from './build-browser.mjs';
import { groups } from './chunks.mjs';
import { notices } from './notices.mjs';

const ENTRIES = {
  index: 'src/index.ts',
  node: 'src/node.ts',
  testing: 'src/testing.ts',
  cli: 'src/cli/bin.ts',
  worker: 'src/logs/worker.ts',
  'service-thread': 'src/cli/service/thread.ts',
  reader: 'src/reader/index.ts',
  'no-reader': 'src/reader/none.ts',
  'reader-host': 'src/reader/host/main.ts',
};

/**
 * Node takes longer to find and link a package's files than citetrail takes to check an exchange: 240 ms for the SDK.
 * So the packages that most runs need are devDependencies, and are built in. These two are built in as well, but
 * users install them too: their own code imports the SDK, and our types import valibot's.
 */
const ALSO_BUILT_IN = ['@anthropic-ai/sdk', 'valibot'];

const { dependencies, peerDependencies } = JSON.parse(readFileSync('package.json', 'utf8'));
const installed = Object.keys({ ...dependencies, ...peerDependencies }).filter(
  (name) => !ALSO_BUILT_IN.includes(name),
);
const isExternal = (id, importer = '') =>
  !importer.includes('node_modules') && installed.some((name) => `${id}/`.startsWith(`${name}/`));

/** package.json maps #reader by runtime, so that a browser's bundler never sees the model's code. */
const readerByRuntime = {
  name: 'reader-by-runtime',
  resolveId: (id, importer) =>
    id.endsWith('/reader/index.ts') && importer?.startsWith(resolve('src/verify'))
      ? { id: '#reader', external: true }
      : null,
};

/** Commander calls `require`. The bundler's own stand-in would lie in a chunk that browsers load too. */
const requireForCommander = ({ moduleIds }) =>
  moduleIds.some((id) => /node_modules.commander/.test(id))
    ? "import { createRequire as requireFrom } from 'node:module';\nconst require = requireFrom(import.meta.url);"
    : '';

rmSync('dist', { recursive: true, force: true });

const { output } = await build({
  input: ENTRIES,
  platform: 'node',
  external: isExternal,
  plugins: [readerByRuntime, embedBundles],
  preserveEntrySignatures: 'strict',
  checks: { ineffectiveDynamicImport: false, pluginTimings: false },
  output: {
    dir: 'dist',
    polyfillRequire: false,
    intro: requireForCommander,
    comments: { jsdoc: false },
    codeSplitting: { groups },
  },
});
chmodSync('dist/cli.js', 0o755);

// With its dependencies inside, so that a plain <script> can load it. Its Chinese messages load on first use.
const viewer = await chunksOf('src/viewer/index.ts', {
  entryFileNames: 'viewer.js',
  chunkFileNames: ({ name }) => `viewer-${name.split('.')[0]}.js`,
});
for (const { fileName, code } of viewer) writeFileSync(`dist/${fileName}`, code);
writeFileSync('dist/NOTICES.txt', notices([...output.flatMap((chunk) => chunk.moduleIds), ...bundledFiles]));

execFileSync(process.execPath, ['node_modules/typescript/bin/tsc'], { stdio: ['ignore', 2, 2] });
