import { CitetrailError } from '../../model/error.ts';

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
    next: 'Save it as PDF, docx, xlsx, pptx, CSV, HTML or plain text.',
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
