import { readBytes, readParsed } from '../disk/read.ts';
import { phrase } from '../model/messages/phrase.ts';
import type { LocalCopy } from '../sources/open.ts';
import { misuse } from './command.ts';

/** These are converted before they are sent, so their citations count in the converted text. */
const CONVERTED = /\.(?:docx?|docm|pptx|pptm|ppsx|eml|xlsx?|xlsm|html?|xhtml|csv|tsv)$/i;

/** The files of `--source N=FILE`. Text and PDF stay as they are, so that their SHA-256 is the file's. */
export async function readLocalCopies(
  paths: Record<string, string>,
  encoding?: string,
): Promise<Record<string, LocalCopy>> {
  const copies: Record<string, LocalCopy> = {};
  for (const [index, path] of Object.entries(paths)) {
    if (!/^\d+$/.test(index))
      throw misuse(phrase('sources.not-an-index', { index }), phrase('sources.not-an-index.next'));
    copies[Number(index)] = await readCopy(path, encoding);
  }
  return copies;
}

async function readCopy(path: string, encoding?: string): Promise<LocalCopy> {
  if (CONVERTED.test(path)) return (await import('../documents/load.ts')).loadDocument(path, { encoding });
  return encoding && !/\.pdf$/i.test(path) ? readParsed(path, String, encoding) : readBytes(path);
}
