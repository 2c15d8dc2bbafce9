import { CitetrailError } from '../model/error.ts';
import { quoted, suggest } from './suite/mistake.ts';

/** A misspelt option would be ignored, and what it asked for would go unchecked. */
export function refuseUnknown(owner: string, given: object, keys: string): void {
  const known = keys.split(/\s+/);
  const wrong = Object.keys(given).find((key) => !known.includes(key));
  if (wrong === undefined) return;
  throw new CitetrailError('invalid-option', `${owner} does not know ${quoted(wrong)}.`, {
    next: suggest(wrong, known),
  });
}
