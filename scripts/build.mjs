// Builds dist/. The library, the command and its threads come from one pass, so they share one copy of each module.
// tsx lets the build run the NAME.bundle.ts modules.
import 'tsx';
import { execFileSync } from 'node:child_process';
import { chmodSync, rmSync, writeFileSync } from 'node:fs';
import { isAbsolute, resolve } from 'node:path';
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
 * Built in, with all that they import. Node takes longer to find and link the files of these packages than citetrail
 * takes to check an exchange: 240 ms for the SDK alone.
 */
const INLINED = [
  '@anthropic-ai/sdk',
  'approx-string-match',
  'commander',
  'convert',
  'diff/',
  'eventsource-parser',
  'get-east-asian-width',
  'mdast-util-',
  'micromark-extension-',
  'opencc-js',
];

function isExternal(id, importer = '') {
  if (id.startsWith('.') || isAbsolute(id) || importer.includes('node_modules')) return false;
  return !INLINED.some((start) => id.startsWith(start));
}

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
  chunkFileNames: 'viewer-zh.js',
});
for (const { fileName, code } of viewer) writeFileSync(`dist/${fileName}`, code);
writeFileSync('dist/NOTICES.txt', notices([...output.flatMap((chunk) => chunk.moduleIds), ...bundledFiles]));

execFileSync(process.execPath, ['node_modules/typescript/bin/tsc'], { stdio: ['ignore', 2, 2] });
