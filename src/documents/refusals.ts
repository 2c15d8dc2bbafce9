import { CitetrailError } from '../model/error.ts';
import type { Limits } from '../model/limits.ts';

/** The notes may say why, as when a file holds only pictures. */
export function emptyDocument(notes: readonly string[] = []): CitetrailError {
  return new CitetrailError(
    'empty-document',
    ['It is empty: there is no text to cite.', ...notes].join(' '),
    {
      next: 'Check that the file was saved or downloaded in full.',
    },
  );
}

export function damagedDocument(message: string, cause?: unknown): CitetrailError {
  return new CitetrailError('damaged-document', message, { next: 'Download or export it again.', cause });
}

export function unsupportedFormat(what: string): CitetrailError {
  return new CitetrailError('unsupported-format', `This is ${what}, which citetrail does not read.`, {
    next: 'Save it as PDF, docx, xlsx, CSV, HTML or plain text.',
  });
}

export function pastLimit(message: string): CitetrailError {
  return new CitetrailError('too-large', message, { next: 'Split it into smaller parts.' });
}

export function tooDeep(limit: number): CitetrailError {
  return new CitetrailError('too-deep', `Its markup is nested more than ${limit} levels deep.`, {
    next: 'Save it again from the program that made it, or as PDF.',
  });
}

export const megabytes = (bytes: number): string => `${Math.round(bytes / 2 ** 20)} MB`;

/** What a row or paragraph, and a cell, count for besides their text: millions of tiny ones also fill the memory. */
export const ROW_COST = 100;
export const CELL_COST = 8;

/** Counts characters as they are made. Shared strings, headers and merged cells let a small file stand for many. */
export function textBudget({ requestBytes }: Limits): (characters: number) => void {
  let spent = 0;
  return (characters) => {
    spent += characters;
    if (spent > requestBytes)
      throw pastLimit(`Its text is more than a request holds (${megabytes(requestBytes)}).`);
  };
}
