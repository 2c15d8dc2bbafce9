import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { onTestFinished } from 'vitest';
import { citetrail } from './cli.ts';

/** Runs `citetrail review`, and gives what its page would call. */
export async function review(path, { args = [], ...options } = {}) {
  const running = citetrail(['review', path, '--port', '0', '--by', 'A', ...args], options);
  onTestFinished(() => void running.child.kill());
  const line = await Promise.race([once(running.child.stdout, 'data'), running.then(({ stderr }) => stderr)]);
  const url = /http\S+/.exec(`${line}`)?.[0];
  if (!url) throw new Error(line);
  const get = async (address) => (await fetch(`${url}api/${address}`)).json();
  const post = async (address, body) =>
    (await fetch(`${url}api/${address}`, { method: 'POST', body: JSON.stringify(body) })).json();
  return {
    url,
    get,
    post,
    decide: (id, action, more = {}) =>
      post(`items/${id}/decide`, { action, reason: 'Read it.', by: 'A', seen: [], ...more }),
    kill: () => running.child.kill('SIGKILL') && running,
  };
}

export const linesIn = (path) =>
  readFileSync(path, 'utf8')
    .trim()
    .split('\n')
    .map((line) => JSON.parse(line));

export const jsonLines = (values) => values.map((each) => `${JSON.stringify(each)}\n`).join('');
