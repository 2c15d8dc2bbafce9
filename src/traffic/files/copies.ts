import { readdir } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import { readBytes, readParsed } from '../../disk/read.ts';
import type { Parsed, UnreadableItem } from '../calls/item.ts';
import { dig, fieldsOf } from '../calls/loose.ts';
import { unreadableFile } from './fault.ts';

export const COPY_NAME = /^document-(\d+)\./i;

/** Adds the `document-N.*` files beside `path`, if the request points to a document that it does not hold. */
export async function withCopies(
  item: Parsed,
  path: string,
  encoding?: string,
): Promise<Parsed | UnreadableItem> {
  if (path === '-' || !pointsElsewhere(dig(item.value, 'request'))) return item;
  const folder = dirname(path);
  const copies: Parsed['copies'] = [];
  try {
    for (const name of (await readdir(folder)).sort()) {
      const index = Number(COPY_NAME.exec(name)?.[1]);
      if (Number.isNaN(index)) continue;
      const isPdf = /\.pdf$/i.test(name);
      // With both document-0.pdf and document-0.txt, the text is an extract of what was sent.
      if (!isPdf && copies.some((each) => each.index === index)) continue;
      const file = join(folder, name);
      const content = encoding && !isPdf ? await readParsed(file, String, encoding) : await readBytes(file);
      copies.push({ kind: 'document', index, name, copy: Buffer.from(content).toString('base64') });
    }
    return { ...item, copies };
  } catch (error) {
    return unreadableFile(item.name, error);
  }
}

function pointsElsewhere(value: unknown): boolean {
  if (typeof value !== 'object' || value === null) return false;
  const { type, s3Location } = fieldsOf(value);
  return (
    type === 'file' || type === 'url' || Boolean(s3Location) || Object.values(value).some(pointsElsewhere)
  );
}
