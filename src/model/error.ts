import type { ErrorCode } from './error-codes.ts';
import { inEnglish, type Phrase, phrase, type Wording } from './messages/phrase.ts';

/** The one error that citetrail throws: for misuse, or for input that cannot be read. */
export class CitetrailError extends Error {
  override name = 'CitetrailError';
  readonly code: ErrorCode;
  /** What the user can do about it. */
  readonly next: string;
  /** `message` and `next`, for showing them in another language. */
  readonly phrase: Phrase;
  readonly nextPhrase: Phrase;

  constructor(code: ErrorCode, message: Phrase, options: { next: Phrase; cause?: unknown }) {
    super(inEnglish(message), { cause: options.cause });
    this.code = code;
    this.next = inEnglish(options.next);
    this.phrase = message;
    this.nextPhrase = options.next;
  }
}

export function refuseOption(problem: Phrase, next: Phrase): never {
  throw new CitetrailError('invalid-option', problem, { next });
}

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}

/** What an error says, for use inside another message. The words of a library or the system stay as they are. */
export function wordingOf(error: unknown): Wording {
  return error instanceof CitetrailError ? error.phrase : messageOf(error);
}

/** The same error, with the file or line that it is about in front. */
export function located(name: Wording, error: unknown): CitetrailError {
  const known = error instanceof CitetrailError;
  const message = phrase('common.located', { name, problem: wordingOf(error) });
  return new CitetrailError(known ? error.code : 'unreadable-input', message, {
    next: known ? error.nextPhrase : phrase('common.check-path'),
    cause: error,
  });
}
