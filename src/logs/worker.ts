import { type MessagePort, parentPort, workerData } from 'node:worker_threads';
import { borrowReader } from '../reader/connection.ts';
import type { TrafficItem } from '../traffic/calls/item.ts';
import { checkItems, type LogJob, type Want } from './check.ts';

const { job, reader } = workerData as { job: LogJob; reader: MessagePort };
borrowReader(reader);

// One batch at a time, so that the answers go back in the order of the questions.
let previous: Promise<unknown> = Promise.resolve();

parentPort?.on('message', ({ items, want }: { items: TrafficItem[]; want: Want }) => {
  previous = previous.then(async () => parentPort?.postMessage(await checkItems(items, job, want)));
});
parentPort?.postMessage('ready');
