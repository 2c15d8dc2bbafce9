import { hash } from 'node:crypto';
import { basename, join } from 'node:path';
import { inCache } from '../disk/cache.ts';
import { identityOf, type ModelSource } from './catalogue.ts';

const hubHome = (): string => process.env.HF_HOME || inCache('huggingface');

/** The hub's own layout, so that a model that Python has fetched is not fetched again. */
export function downloadFolder({ name, revision, folder }: ModelSource): string {
  const hub = process.env.HF_HUB_CACHE || join(hubHome(), 'hub');
  return folder ?? join(hub, `models--${name.replace('/', '--')}`, 'snapshots', revision);
}

/** Beside the download, so that one folder makes an image or a CI cache complete. */
export function preparedFolder(source: ModelSource): string {
  const version = hash('sha256', identityOf(source)).slice(0, 12);
  return join(hubHome(), 'citetrail', `${basename(source.name)}-${version}`);
}

/** Apart from the models, which may lie on a read-only volume. */
export function scoreFolder(): string {
  return inCache('citetrail', 'scores');
}
