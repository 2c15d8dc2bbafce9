import { type Phrase, phrase } from './messages/phrase.ts';
import type { Cause } from './report.ts';

/** `says` completes "Likely cause: ...", and `fix` says what to do. */
export function causeOf(cause: Cause): { says: Phrase; fix: Phrase } {
  return { says: phrase(`verify.cause.${cause}`), fix: phrase(`verify.cause.${cause}.fix`) };
}
