// Checks run on a thread of their own. A 600-page PDF keeps one busy for seconds, and the server must still answer
// its health check and refuse what it cannot take.

import type { MessagePort, Worker } from 'node:worker_threads';
import { messageOf } from '../model/error.ts';
import { phrase, type Wording } from '../model/messages/phrase.ts';
import { type Answerer, failure, type Operation, type ServiceReply } from './protocol.ts';

interface PostedRequest {
  id: number;
  operation: Operation;
  body: Uint8Array;
}

/** The worker calls `answerOn`. If it dies, the requests that it held fail, and the next starts another. */
export function answerInThread(startWorker: () => Worker): { answer: Answerer; close(): Promise<unknown> } {
  const waiting = new Map<number, (reply: ServiceReply) => void>();
  let count = 0;
  let worker: Worker | undefined = start();

  function start(): Worker {
    const started = startWorker();
    let reason: Wording = phrase('service.thread-exited');
    started.on('message', ({ id, reply }: { id: number; reply: ServiceReply }) => {
      waiting.get(id)?.(reply);
      waiting.delete(id);
    });
    started.on('error', (error) => {
      reason = messageOf(error);
    });
    started.on('exit', () => {
      worker = undefined;
      const reply = failure(
        503,
        'thread-stopped',
        phrase('service.thread-stopped', { reason }),
        phrase('service.thread-stopped.next'),
      );
      for (const resolve of waiting.values()) resolve(reply);
      waiting.clear();
    });
    return started;
  }

  return {
    answer: (operation, body) =>
      new Promise((resolve) => {
        worker ??= start();
        waiting.set(++count, resolve);
        // A small Buffer is a view of a shared pool, which posting would copy whole.
        const own = new Uint8Array(body);
        worker.postMessage({ id: count, operation, body: own } satisfies PostedRequest, [own.buffer]);
      }),
    close: async () => worker?.terminate(),
  };
}

export function answerOn(port: MessagePort, answer: Answerer): void {
  port.on('message', async ({ id, operation, body }: PostedRequest) =>
    port.postMessage({ id, reply: await answer(operation, body) }),
  );
}
