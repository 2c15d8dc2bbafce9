// The reader's own process. It fetches, prepares and runs models for the process that started it.
import { setImmediate } from 'node:timers/promises';
import { identityOf, type ModelSource } from '../catalogue.ts';
import { type Inferences, type OnProgress, serveReads } from '../protocol.ts';
import { type LoadedModel, loadModel } from '../runtime/load.ts';
import { install } from './install.ts';

/** A failure is remembered this long, so that a log does not wait for a dead network once for each answer. */
const RETRY_AFTER = 60_000;

const installed = new Map<string, Promise<string>>();
const loaded = new Map<string, Promise<LoadedModel>>();

function installOnce(source: ModelSource, onProgress?: OnProgress): Promise<string> {
  const key = identityOf(source);
  const known = installed.get(key);
  if (known) return known;
  const folder = install(source, onProgress);
  installed.set(key, folder);
  folder.catch(() => setTimeout(() => installed.delete(key), RETRY_AFTER));
  return folder;
}

serveReads(
  { send: (message) => process.send?.(message), listen: (listener) => process.on('message', listener) },
  async ({ source, pairs }, onProgress) => {
    const folder = await installOnce(source, onProgress);
    if (!pairs.length) return [];
    const loading = loaded.get(folder) ?? loadModel(folder);
    loaded.set(folder, loading);
    const model = await loading;
    const inferences: Inferences = [];
    for (const pair of pairs) {
      inferences.push(await model.infer(pair));
      onProgress?.({ stage: 'reading', model: source.name, done: inferences.length, total: pairs.length });
      // Yields, so that progress messages are sent and a short request is not stuck behind a long one.
      await setImmediate();
    }
    return inferences;
  },
);
process.on('disconnect', () => process.exit());
