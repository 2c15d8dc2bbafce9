// `npm start` verifies the example; `npm start -- ARGS` runs the command.
import './ready.mjs';
import { spawnSync } from 'node:child_process';
import { resolve } from 'node:path';

const citetrail = (args, cwd) =>
  spawnSync(process.execPath, [resolve('dist/cli.js'), ...args], { stdio: 'inherit', cwd }).status ?? 2;

const args = process.argv.slice(2);
process.exitCode = args.length
  ? citetrail(args, process.env.INIT_CWD)
  : citetrail(['verify', 'examples/lease.json']);
