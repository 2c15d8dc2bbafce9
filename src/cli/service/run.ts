import { MessageChannel, Worker } from 'node:worker_threads';
import { assertSeverities } from '../../model/finding.ts';
import { phrase } from '../../model/messages/phrase.ts';
import { readerSetting } from '../../model/reader.ts';
import { lendReader } from '../../reader/connection.ts';
import { pullModels } from '../../reader/index.ts';
import { serviceLimits } from '../../service/intake.ts';
import { assertSafeAddress, startService } from '../../service/server.ts';
import { answerInThread } from '../../service/thread.ts';
import { verifyOptions } from '../flags.ts';
import { say } from '../language.ts';
import { printNote } from '../progress.ts';
import type { ServiceFlags } from './flags.ts';

export async function runService(flags: ServiceFlags): Promise<number> {
  const options = verifyOptions(flags);
  // A wrong --rule is refused now, rather than in every answer.
  assertSeverities(options);
  if (flags.stdio) {
    const { serveLines } = await import('../../service/stdio.ts');
    const { createAnswerer } = await import('../../service/operations.ts');
    await serveLines(process.stdin, process.stdout, createAnswerer(options));
    return 0;
  }
  const { host, port, maxBody, maxQueue: queue = serviceLimits.queue } = flags;
  const token = process.env.CITETRAIL_TOKEN?.trim();
  assertSafeAddress({ host, token });
  // Before the port opens, so that a healthy copy is one that can answer.
  if (readerSetting(flags.reader) !== 'off')
    await pullModels({ reader: flags.reader, onProgress: options.onReaderProgress });

  const thread = answerInThread(() => startThread(flags));
  try {
    const limits = { queue, bodyBytes: maxBody ? maxBody * 2 ** 20 : serviceLimits.bodyBytes };
    const service = await startService({ answer: thread.answer, host, port, token, limits });
    const stopped = stopSignal();
    process.stdout.write(`${say(phrase('cli.service-at', { url: service.url }))}\n`);
    await stopped;
    printNote(phrase('cli.service-stopping'));
    await service.close();
    return 0;
  } finally {
    await thread.close();
  }
}

function startThread(flags: ServiceFlags): Worker {
  const { port1, port2 } = new MessageChannel();
  lendReader(port1);
  // The build puts service-thread.js beside every chunk.
  return new Worker(new URL('./service-thread.js', import.meta.url), {
    workerData: { flags, reader: port2 },
    transferList: [port2],
    // By default a heap lets far more garbage pile up than one request makes.
    resourceLimits: { maxYoungGenerationSizeMb: 16 },
  });
}

/** Takes the first signal away from the command's own handlers, which exit at once, and then gives them back. */
function stopSignal(): Promise<void> {
  const taken = (['SIGTERM', 'SIGINT'] as const).map((signal) => ({
    signal,
    handlers: process.listeners(signal),
  }));
  return new Promise((resolve) => {
    const stop = (): void => {
      for (const { signal, handlers } of taken) {
        for (const handler of handlers) process.on(signal, handler);
        process.off(signal, stop);
      }
      resolve();
    };
    for (const { signal } of taken) process.removeAllListeners(signal).on(signal, stop);
  });
}
