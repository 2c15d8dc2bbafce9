import { basename, dirname, extname, join } from 'node:path';
import { shortHash } from '../../disk/shared-parts.ts';
import type { RunKey } from '../report.ts';

/** A name keeps only lower case and the common Han characters, which every file system stores as they are. */
const UNSAFE = /[^a-z\d_\u4e00-\u9fff-]+/g;
const WINDOWS_DEVICE = /^(?:con|prn|aux|nul|com\d|lpt\d)$/;
const LONGEST = 48;

/** `suite.yaml` keeps its recordings in `suite.recordings`. */
export function folderOf(suitePath: string): string {
  return join(dirname(suitePath), `${basename(suitePath, extname(suitePath))}.recordings`);
}

export function stateFolderOf(suitePath: string): string {
  return join(dirname(suitePath), `.${basename(suitePath)}.batches`);
}

export function lockFileOf(suitePath: string): string {
  return join(dirname(suitePath), `.${basename(folderOf(suitePath))}.lock`);
}

/** An id that is not a safe name as it stands gets its hash too, so that "A/b" and "a-b" stay apart. */
export function stemOf(id: string): string {
  const slug = id.toLowerCase().replace(UNSAFE, '-').replace(/^-+/, '').slice(0, LONGEST);
  if (slug === id && !WINDOWS_DEVICE.test(id)) return id;
  return `${slug.replace(/-+$/, '') || 'case'}+${shortHash(JSON.stringify(id)).slice(0, 10)}`;
}

export function fileNameOf(id: string, { form, mode, sample }: RunKey): string {
  return `${stemOf(id)}${form ? `.${form}` : ''}.${mode}${sample > 1 ? `.${sample}` : ''}.json`;
}
