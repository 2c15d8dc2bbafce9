import { fork } from 'node:child_process';
import type { MessagePort } from 'node:worker_threads';
import { CitetrailError } from '../model/error.ts';
import { phrase, type Wording } from '../model/messages/phrase.ts';
import { packageFile } from './package-file.ts';
import { type OnProgress, type Port, type Read, readsThrough, serveReads } from './protocol.ts';

/** On `globalThis`, so that a gate's target shares the model even if it imports another install of citetrail. */
const CONNECTION = Symbol.for('citetrail.reader');
const shared = globalThis as { [CONNECTION]?: Read };

/** Asks the one reader of this process, and starts it if need be. */
export const readInHost: Read = (request, onProgress) => {
  shared[CONNECTION] ??= startHost();
  return shared[CONNECTION](request, onProgress);
};

/** The runtime blocks its thread while it works, and can take its process down. So it gets a process of its own. */
function startHost(): Read {
  // The child must not inherit this process's Node flags, such as --input-type or a debugger's port.
  const child = fork(packageFile('dist/reader-host.js'), {
    execArgv: [],
    serialization: 'advanced',
    stdio: ['ignore', 'ignore', 'ignore', 'ipc'],
  });
  const { read, abandon } = readsThrough({
    send: (message) => child.send(message),
    listen: (listener) => child.on('message', listener),
    hold(isHeld) {
      for (const handle of [child, child.channel]) handle?.[isHeld ? 'ref' : 'unref']();
    },
  });
  const stopped = (reason: Wording): void => {
    if (shared[CONNECTION] === read) shared[CONNECTION] = undefined;
    const next = phrase('reader.stopped.next');
    abandon(new CitetrailError('reader-failed', phrase('reader.stopped', { reason }), { next }));
  };
  child.on('error', ({ message }) => stopped(message));
  child.on('exit', (code, signal) => stopped(signal ?? phrase('reader.exit-code', { code: code ?? 0 })));
  return read;
}

const portOf = (port: MessagePort): Port => ({
  send: (message) => port.postMessage(message),
  listen: (listener) => port.on('message', listener),
  hold: (isHeld) => (isHeld ? port.ref() : port.unref()),
});

/** Lets the worker thread at the other end of a port use this thread's reader. */
export function lendReader(port: MessagePort, onProgress?: OnProgress): void {
  serveReads(portOf(port), (request) => readInHost(request, onProgress));
  port.unref();
}

/** In a worker thread: uses the reader that `lendReader` offers, instead of loading the model again. */
export function borrowReader(port: MessagePort): void {
  shared[CONNECTION] = readsThrough(portOf(port)).read;
}
