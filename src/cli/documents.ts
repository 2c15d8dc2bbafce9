import { readdir, stat } from 'node:fs/promises';
import { basename, join } from 'node:path';
import type { Command } from 'commander';
import { fileError } from '../disk/read.ts';
import { isSupported } from '../documents/formats.ts';
import { loadDocument } from '../documents/load.ts';
import type { LoadOptions } from '../documents/options.ts';
import type { Document } from '../model/document.ts';
import { CitetrailError } from '../model/error.ts';
import { harmless } from '../render/terminal/layout.ts';
import { excerpt, plural } from '../text/excerpt.ts';
import { addEncodingFlag } from './flags.ts';
import { progressBar } from './progress.ts';

export interface DocumentFlags {
  encoding?: string;
  ocr?: boolean;
}

export function addDocumentFlags(command: Command): Command {
  return addEncodingFlag(command).option('--ocr', 'read scanned PDF pages (needs the OCR packages)');
}

/** Loads files, and the supported files in folders. Files of one name are titled by path, to tell them apart. */
export async function loadDocuments(paths: readonly string[], flags: DocumentFlags): Promise<Document[]> {
  const files = await expandFolders(paths);
  const lastOfName = new Map(files.map((path) => [basename(path), path]));
  const shared = new Set(
    files.filter((path) => lastOfName.get(basename(path)) !== path).map((path) => basename(path)),
  );
  const documents: Document[] = [];
  for (const path of files) {
    const title = shared.has(basename(path)) ? path : undefined;
    documents.push(await withProgress(path, flags, (options) => loadDocument(path, { ...options, title })));
  }
  return documents;
}

/** Runs `read` with the flags as options, and a bar on stderr. */
export async function withProgress<T>(
  path: string,
  { encoding, ocr }: DocumentFlags,
  read: (options: LoadOptions) => Promise<T>,
): Promise<T> {
  const bar = progressBar(basename(path));
  const onProgress: LoadOptions['onProgress'] = ({ stage, done, total }) =>
    bar.update(done, total, `${stage === 'ocr' ? 'OCR of ' : ''}page ${done}/${total}`);
  try {
    return await read({ encoding, ocr, onProgress });
  } finally {
    bar.clear();
  }
}

/** Each folder becomes the supported files under it, in natural order. What is left out is named on stderr. */
export async function expandFolders(paths: readonly string[]): Promise<string[]> {
  const files: string[][] = [];
  for (const path of paths) {
    // A path that cannot be read stays in the list, so that reading it reports why.
    const isFolder = (await stat(path).catch(() => undefined))?.isDirectory();
    files.push(isFolder ? await documentsIn(path) : [path]);
  }
  return [...new Set(files.flat())];
}

async function documentsIn(folder: string): Promise<string[]> {
  const all = (await filesUnder(folder)).sort(new Intl.Collator('en', { numeric: true }).compare);
  const others = all.filter((path) => !isSupported(path));
  if (others.length === all.length) {
    throw new CitetrailError('no-documents', `${folder}: There is no supported file in this folder.`, {
      next: 'Give PDF, docx, xlsx, pptx, eml, CSV, HTML, Markdown or text files.',
    });
  }
  if (others.length) {
    const names = excerpt(others.join(', '));
    process.stderr.write(harmless(`Skipped ${plural(others.length, 'file')} of other formats: ${names}\n`));
  }
  return all.filter(isSupported);
}

async function filesUnder(folder: string): Promise<string[]> {
  const entries = await readdir(folder, { withFileTypes: true }).catch((error) => {
    throw fileError(folder, error);
  });
  const files: string[][] = [];
  // Hidden files, and the lock files that Office keeps beside an open document, are no one's documents.
  for (const entry of entries.filter(({ name }) => !/^(?:\.|~\$|node_modules$)/.test(name))) {
    const path = join(folder, entry.name);
    files.push(entry.isDirectory() ? await filesUnder(path) : [path]);
  }
  return files.flat();
}
