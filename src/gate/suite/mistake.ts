import { inEnglish, type Phrase, phrase, type Wording } from '../../model/messages/phrase.ts';
import { excerpt } from '../../text/excerpt.ts';
import { closestName } from '../../text/unknown-keys.ts';

/** The keys and indexes that lead to a value of a suite. */
export type KeyPath = readonly (string | number)[];

/** A fault in a suite, at a value or a line. `loadSuite` puts the file and the line in front. */
export class Mistake extends Error {
  readonly at: KeyPath | number;
  readonly problem: Wording;
  readonly fix: Phrase;

  constructor(at: KeyPath | number, problem: Wording, fix: Phrase) {
    super(inEnglish(problem));
    this.at = at;
    this.problem = problem;
    this.fix = fix;
  }
}

/** What the user wrote, short enough for a message. */
export const clipped = (written: unknown): string => excerpt(String(written), 60);

/** The name that was probably meant, or else all of them. */
export function suggest(written: string, names: readonly string[]): Phrase {
  const meant = closestName(written, names);
  if (meant) return phrase('gate.did-you-mean', { name: clipped(meant) });
  if (!names.length) return phrase('gate.add-document');
  return phrase('gate.one-of', { names: excerpt(names.join(', '), 200) });
}
