import { existsSync, mkdirSync, renameSync, rmSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { setTimeout } from 'node:timers/promises';
import { lock } from '../../disk/lock.ts';
import { CitetrailError } from '../../model/error.ts';
import { FILES, type ModelSource } from '../catalogue.ts';
import { downloadFolder, preparedFolder } from '../folders.ts';
import { packageFile } from '../package-file.ts';
import type { OnProgress } from '../protocol.ts';

/** Gives the folder of the prepared model, after fetching and preparing it if that is still to do. */
export async function install(source: ModelSource, onProgress?: OnProgress): Promise<string> {
  const folder = preparedFolder(source);
  if (existsSync(folder)) return folder;
  mkdirSync(dirname(folder), { recursive: true });
  const release = await waitForLock(`${folder}.lock`);
  try {
    if (!existsSync(folder)) await build(source, folder, onProgress);
  } finally {
    release();
  }
  return folder;
}

async function build(source: ModelSource, folder: string, onProgress?: OnProgress): Promise<void> {
  const [{ fetchFile }, { prepareModel }, { readConfig }] = await Promise.all([
    import('./download.ts'),
    import('../runtime/prepare.ts'),
    import('../runtime/config.ts'),
  ]);
  const report = (stage: 'downloading' | 'preparing') => (done: number, total: number) =>
    onProgress?.({ stage, model: source.name, done, total });
  const from = downloadFolder(source);
  for (const file of source.folder ? [] : FILES) {
    await fetchFile(
      source,
      file,
      join(from, file),
      file === 'model.safetensors' ? report('downloading') : undefined,
    );
    // A model of another architecture is refused before its weights are fetched.
    if (file === 'config.json') readConfig(from);
  }
  // The folder appears whole or not at all, so its existence is all that a later run need check.
  const draft = `${folder}.partial`;
  rmSync(draft, { recursive: true, force: true });
  const adapter = source.adapter && packageFile(`adapters/${source.adapter}`);
  await prepareModel({ from, to: draft, adapter, onProgress: report('preparing') });
  renameSync(draft, folder);
}

/** Another process that needs the same model does the work once, and this one waits for it. */
async function waitForLock(file: string): Promise<() => void> {
  for (;;) {
    try {
      return lock(file);
    } catch (error) {
      const isTaken =
        error instanceof CitetrailError ? error.code === 'state-in-use' : Object(error).code === 'ENOENT';
      if (!isTaken) throw error;
      await setTimeout(250);
    }
  }
}
