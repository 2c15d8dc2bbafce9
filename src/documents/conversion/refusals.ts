import { CitetrailError } from '../../model/error.ts';
import { type Phrase, phrase, together } from '../../model/messages/phrase.ts';

/** The error for a file with no text. Its notes may say why, as when it holds only pictures. */
export function emptyDocument(notes: readonly Phrase[] = []): CitetrailError {
  return new CitetrailError('empty-document', together(phrase('documents.empty'), ...notes), {
    next: phrase('documents.empty.next'),
  });
}

export function damagedDocument(message: Phrase, cause?: unknown): CitetrailError {
  return new CitetrailError('damaged-document', message, { next: phrase('documents.damaged.next'), cause });
}

export function tooDeep(limit: number): CitetrailError {
  return new CitetrailError('too-deep', phrase('documents.too-deep', { limit }), {
    next: phrase('documents.too-deep.next'),
  });
}
