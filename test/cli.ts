import { spawn } from 'node:child_process';
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { onTestFinished } from 'vitest';

export const BIN = fileURLToPath(new URL('../dist/cli.js', import.meta.url));

/** Runs the built command. It does not block, so a simulator in this process can answer it. */
export function citetrail(args, { cwd = undefined, env = {}, input = undefined } = {}) {
  // Node takes 35 ms of each start to read extra certificates, and only a download of the reader can need them.
  const mayFetch = 'CITETRAIL_READER' in env || args.includes('--reader');
  const certificates = mayFetch ? {} : { NODE_EXTRA_CA_CERTS: undefined };
  const child = spawn(process.execPath, [BIN, ...args], {
    cwd,
    env: { ...process.env, FORCE_COLOR: '', NO_COLOR: '', ...certificates, ...env },
  });
  child.stdin.on('error', () => {}).end(input);
  const read = async (stream) => Buffer.concat(await stream.toArray()).toString();
  const exited = new Promise((resolve) => child.on('close', resolve));
  const done = Promise.all([exited, read(child.stdout), read(child.stderr)]);
  return Object.assign(
    done.then(([code, stdout, stderr]) => ({ code, stdout, stderr })),
    { child },
  );
}

/** A temporary folder with these files. Objects are written as JSON. */
export function folder(files = {}) {
  const root = mkdtempSync(join(tmpdir(), 'citetrail-'));
  onTestFinished(() => rmSync(root, { recursive: true, force: true }));
  for (const [name, content] of Object.entries(files)) {
    mkdirSync(dirname(join(root, name)), { recursive: true });
    const raw = typeof content === 'string' || content instanceof Uint8Array;
    writeFileSync(join(root, name), raw ? content : JSON.stringify(content));
  }
  return root;
}
