import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { onTestFinished } from 'vitest';
import { DEFAULT_MODEL } from '../src/request/models.ts';
import { offlineClient } from '../src/simulator/client.ts';
import { startSimulator } from '../src/testing.ts';
import { startWorkbench } from '../src/workbench/server.ts';
import { createShelf } from '../src/workbench/session/shelf.ts';
import { citetrail } from './cli.ts';

export const KEY = 'dummy-key-for-the-workbench';

/** Runs `citetrail serve`: against a simulator with these options, against a URL, or else with no key. */
export async function serve(args = [], api = undefined) {
  const simulator = typeof api === 'object' ? await startSimulator(api) : undefined;
  const env = api
    ? { ANTHROPIC_API_KEY: KEY, ANTHROPIC_BASE_URL: simulator?.url ?? api }
    : { ANTHROPIC_API_KEY: '' };
  const run = citetrail(['serve', '--port', '0', ...args], { env });
  const stop = () => {
    run.child.kill();
    return run;
  };
  onTestFinished(async () => {
    await stop();
    await simulator?.close();
  });
  const [line] = await once(run.child.stdout, 'data');
  const url = /http\S+/.exec(`${line}`)[0];

  /** Makes a call, and gives the session once it has come to rest. */
  const act = async (method, path, body = undefined) => {
    const response = await fetch(`${url}api/${path}`, { method, body });
    if (!response.ok) throw new Error((await response.json()).message);
    for (let after = 0; ; ) {
      const session = await (await fetch(`${url}api/session?after=${after}`)).json();
      const isBusy = session.reading.length || session.entries.some(({ state }) => /ing$/.test(state));
      if (!isBusy && !after) return session;
      after = isBusy ? session.revision : 0;
    }
  };
  const ask = async (text) => (await act('POST', 'answers', JSON.stringify({ text }))).entries.at(-1);
  const give = (files, saved = false) => {
    const form = new FormData();
    for (const [name, content] of Object.entries(files))
      form.append('files', new File([bytesOf(content)], name));
    return act('POST', `files?saved=${saved}`, form);
  };
  return { url, simulator, stop, act, ask, give };
}

/** An offline workbench that holds one document, and finishes reading no other until `release`. */
export async function serveWithSlowFiles(path) {
  const { script: wait, release } = holding();
  const shelf = createShelf({});
  await shelf.add(path, readFileSync(path));
  const add = (name, bytes) => wait(name).then(() => shelf.add(name, bytes));
  const settings = { client: offlineClient(), model: DEFAULT_MODEL, offline: true, checks: {}, port: 0 };
  const { url, server } = await startWorkbench({ ...settings, shelf: { ...shelf, add } });
  onTestFinished(() => server.close().closeAllConnections());
  return { url, release };
}

export const bytesOf = (content) =>
  Buffer.from(
    typeof content === 'string' || content instanceof Uint8Array ? content : JSON.stringify(content),
  );

export const example = (name) => JSON.parse(readFileSync(`examples/${name}`, 'utf8'));

/** A simulator's script that keeps the matching calls waiting until `release`, and then leaves them to passage search. */
export function holding(isHeld = (_request) => true) {
  let release = () => {};
  const released = new Promise<void>((resume) => (release = resume));
  return {
    release,
    script: (request) => (isHeld(JSON.stringify(request)) ? released.then(() => undefined) : undefined),
  };
}
