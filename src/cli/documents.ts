import { stat } from 'node:fs/promises';
import { basename, join } from 'node:path';
import type { Command } from 'commander';
import { loadDocument } from '../documents/load.ts';
import type { LoadOptions } from '../documents/options.ts';
import type { Document } from '../model/document.ts';
import { CitetrailError } from '../model/error.ts';
import { phrase } from '../model/messages/phrase.ts';
import { ANY_LENGTH } from '../search/fit.ts';
import { listFiles, UNSUPPORTED } from '../search/listing.ts';
import { excerpt } from '../text/excerpt.ts';
import { addEncodingFlag } from './flags.ts';
import { printNote, progressBar } from './progress.ts';

export interface DocumentFlags {
  encoding?: string;
  ocr?: boolean;
}

export function addDocumentFlags(command: Command): Command {
  return addEncodingFlag(command).option('--ocr', 'read scanned PDF pages (needs the OCR packages)');
}

/** Gives the function that loads each of these files. Files of one name are titled by path, to tell them apart. */
export function loaderOf(
  files: readonly string[],
  flags: DocumentFlags,
): (path: string) => Promise<Document> {
  const lastOfName = new Map(files.map((path) => [basename(path), path]));
  const shared = new Set(
    files.filter((path) => lastOfName.get(basename(path)) !== path).map((path) => basename(path)),
  );
  return (path) => {
    const title = shared.has(basename(path)) ? path : undefined;
    return withProgress(path, flags, (options) =>
      loadDocument(path, { ...options, title, limits: ANY_LENGTH }),
    );
  };
}

/** Runs `read` with the flags as options, and a bar on stderr. */
export async function withProgress<T>(
  path: string,
  { encoding, ocr }: DocumentFlags,
  read: (options: LoadOptions) => Promise<T>,
): Promise<T> {
  const bar = progressBar(basename(path));
  const onProgress: LoadOptions['onProgress'] = ({ stage, done, total }) =>
    bar.update(
      done,
      total,
      phrase(stage === 'ocr' ? 'documents.progress.ocr' : 'documents.progress.reading', { done, total }),
    );
  try {
    return await read({ encoding, ocr, onProgress });
  } finally {
    bar.clear();
  }
}

/** Each folder becomes the supported files under it, in natural order. What is left out is named on stderr. */
export async function expandFolders(paths: readonly string[]): Promise<string[]> {
  const { files, skipped } = await findDocuments(paths);
  printSkipped(skipped);
  return files;
}

export function printSkipped(skipped: readonly string[]): void {
  if (skipped.length)
    printNote(phrase('documents.skipped', { count: skipped.length, names: excerpt(skipped.join(', ')) }));
}

export async function findDocuments(
  paths: readonly string[],
): Promise<{ files: string[]; skipped: string[] }> {
  const found: { files: string[]; skipped: string[] }[] = [];
  for (const path of paths) {
    const isFolder = (await stat(path).catch(() => undefined))?.isDirectory();
    found.push(isFolder ? documentsIn(path) : { files: [path], skipped: [] });
  }
  return {
    files: [...new Set(found.flatMap(({ files }) => files))],
    skipped: found.flatMap(({ skipped }) => skipped),
  };
}

function documentsIn(folder: string): { files: string[]; skipped: string[] } {
  const { files, unread } = listFiles([folder]);
  const pathsOf = (listed: { name: string }[]): string[] =>
    listed.map(({ name }) => join(folder, name)).sort(new Intl.Collator('en', { numeric: true }).compare);
  // A path that cannot be read stays in the list, so that reading it reports why.
  const wanted = [...files, ...unread.filter((file) => file.phrase !== UNSUPPORTED)];
  if (!wanted.length) {
    throw new CitetrailError('no-documents', phrase('documents.none-in-folder', { folder }), {
      next: phrase('documents.none-in-folder.next'),
    });
  }
  return { files: pathsOf(wanted), skipped: pathsOf(unread.filter((file) => file.phrase === UNSUPPORTED)) };
}
