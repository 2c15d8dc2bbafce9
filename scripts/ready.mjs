// Installs and builds when needed, so that `npm start` and `npm test` work on a fresh clone.
import { execSync } from 'node:child_process';
import { readdirSync, statSync } from 'node:fs';
import { join } from 'node:path';

const changed = (path) => statSync(path, { throwIfNoEntry: false })?.mtimeMs ?? 0;
// Output goes to stderr: stdout belongs to the command that follows.
const run = (command) => execSync(command, { stdio: ['ignore', 2, 2] });

// Without warnings: the tests of one client library use packages that ask for Node 22, and run on Node 20 too.
if (!changed('node_modules/.package-lock.json'))
  run('npm ci --ignore-scripts --include=dev --no-audit --no-fund --loglevel=error');

const filesIn = (folder) => readdirSync(folder, { recursive: true }).map((file) => join(folder, file));
const inputs = ['package.json', ...['src', 'scripts', 'schema'].flatMap(filesIn)];
if (Math.max(...inputs.map(changed)) > changed('dist/cli.js')) run('node scripts/build.mjs');
