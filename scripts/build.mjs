// Bundles our own code into dist/. Dependencies stay external, and each dynamic import becomes its own chunk.
import { execFileSync } from 'node:child_process';
import { chmodSync, existsSync, rmSync, writeFileSync } from 'node:fs';
import { build } from 'esbuild';
import { bundle, embedBundles } from './build-browser.mjs';

rmSync('dist', { recursive: true, force: true });

const entries = {
  index: 'src/index.ts',
  node: 'src/node.ts',
  testing: 'src/testing.ts',
  cli: 'src/cli/bin.ts',
  worker: 'src/logs/worker.ts',
};

await build({
  entryPoints: Object.fromEntries(Object.entries(entries).filter(([, path]) => existsSync(path))),
  outdir: 'dist',
  bundle: true,
  splitting: true,
  format: 'esm',
  platform: 'node',
  target: 'node20',
  packages: 'external',
  plugins: [embedBundles],
  logLevel: 'warning',
});
chmodSync('dist/cli.js', 0o755);

// One file with its dependencies inside, so that a plain <script> can load it.
writeFileSync('dist/viewer.js', await bundle('src/viewer/index.ts'));

execFileSync(process.execPath, ['node_modules/typescript/bin/tsc'], { stdio: ['ignore', 2, 2] });
