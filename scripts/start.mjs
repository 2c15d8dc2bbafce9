// `npm start` verifies the example and writes its report; `npm start -- ARGS` runs the command.
import './ready.mjs';
import { spawnSync } from 'node:child_process';
import { mkdirSync } from 'node:fs';
import { resolve } from 'node:path';

const citetrail = (args, cwd) =>
  spawnSync(process.execPath, [resolve('dist/cli.js'), ...args], { stdio: 'inherit', cwd }).status ?? 2;

const args = process.argv.slice(2);
if (args.length) process.exit(citetrail(args, process.env.INIT_CWD));

const example = ['verify', 'examples/lease.json'];
const report = resolve('.citetrail/lease.html');
mkdirSync('.citetrail', { recursive: true });
process.exitCode = citetrail(example) || citetrail([...example, '--format', 'html', '--output', report]);
if (!process.exitCode) console.log(`\nOpen the report, and click a sentence to see its source:\n  ${report}`);
