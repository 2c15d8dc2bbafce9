import approximate from 'approx-string-match';
import { CitetrailError } from '../model/error.ts';
import { phrase, type Wording } from '../model/messages/phrase.ts';
import { excerpt } from './excerpt.ts';

/** The one of some names that was probably meant, if any is close. */
export function closestName(written: string, names: readonly string[]): string | undefined {
  const typed = written.toLowerCase().slice(0, 60);
  const distance = (name: string): number =>
    (approximate(typed, name.toLowerCase(), name.length)[0]?.errors ?? name.length) +
    Math.max(0, typed.length - name.length) / 2;
  const [best] = names.toSorted((a, b) => distance(a) - distance(b));
  return best && distance(best) <= Math.min(2.5, best.length / 2) ? best : undefined;
}

/** A misspelt option would be ignored, and what it asked for would go unchecked. */
export function refuseUnknown(owner: Wording, given: object, known: readonly string[]): void {
  const wrong = Object.keys(given).find((key) => !known.includes(key));
  if (wrong === undefined) return;
  const meant = closestName(wrong, known);
  throw new CitetrailError(
    'invalid-option',
    phrase('sources.unknown-key', { owner, key: excerpt(wrong, 60) }),
    {
      next: meant ? phrase('sources.unknown-key.meant', { meant }) : phrase('sources.unknown-key.next'),
    },
  );
}
