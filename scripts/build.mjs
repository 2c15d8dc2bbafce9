// Bundles our own code into dist/. Dependencies stay external, and each dynamic import becomes its own chunk.
import { execFileSync } from 'node:child_process';
import { chmodSync, existsSync, rmSync } from 'node:fs';
import { build } from 'esbuild';

rmSync('dist', { recursive: true, force: true });

if (existsSync('scripts/build-browser.mjs')) await import('./build-browser.mjs');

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
  logLevel: 'warning',
});
chmodSync('dist/cli.js', 0o755);

execFileSync(process.execPath, ['node_modules/typescript/bin/tsc'], { stdio: ['ignore', 2, 2] });
