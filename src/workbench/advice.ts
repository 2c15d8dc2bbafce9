// An error's own next step is written for a terminal or a program. On the page, some need another.
import { CitetrailError, wordingOf } from '../model/error.ts';
import type { ErrorCode } from '../model/error-codes.ts';
import { type Phrase, phrase, type Wording } from '../model/messages/phrase.ts';

const ADVICE: Partial<Record<ErrorCode, Phrase>> = {
  'api-bad-request': phrase('workbench.advice.too-much'),
  'api-failed': phrase('workbench.advice.endpoint'),
  'api-forbidden': phrase('workbench.advice.model'),
  'api-not-found': phrase('workbench.advice.endpoint'),
  'api-too-large': phrase('workbench.advice.too-much'),
  'api-unauthorized': phrase('workbench.advice.key'),
  'api-unavailable': phrase('workbench.advice.later'),
  'invalid-encoding': phrase('workbench.advice.encoding'),
  'invalid-exchange': phrase('workbench.advice.saved'),
  'invalid-fields': phrase('workbench.advice.fields'),
  'no-api-key': phrase('workbench.advice.key'),
  'nothing-citable': phrase('workbench.advice.scan'),
  'request-refused': phrase('workbench.advice.too-much'),
};

export function withPageAdvice(error: CitetrailError): CitetrailError {
  const next = ADVICE[error.code];
  return next ? new CitetrailError(error.code, error.phrase, { next, cause: error }) : error;
}

/** What went wrong, and then what to do. */
export function explainError(error: unknown): Wording {
  if (!(error instanceof CitetrailError)) return wordingOf(error);
  return phrase('workbench.explained', { problem: wordingOf(error), next: error.nextPhrase });
}

export const explainForPage = (error: unknown): Wording =>
  explainError(error instanceof CitetrailError ? withPageAdvice(error) : error);
