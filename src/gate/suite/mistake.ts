import { excerpt } from '../../text/excerpt.ts';
import { closestName } from '../../text/unknown-keys.ts';

export type Path = readonly (string | number)[];

/** A fault in a suite, at a path or a line. `loadSuite` puts the file and the line in front. */
export class Mistake extends Error {
  readonly at: Path | number;
  readonly fix: string;

  constructor(at: Path | number, message: string, fix: string) {
    super(message);
    this.at = at;
    this.fix = fix;
  }
}

export const quoted = (text: unknown): string => `"${excerpt(String(text), 60)}"`;

/** The name that was probably meant, or else all of them. */
export function suggest(written: string, names: readonly string[]): string {
  const meant = closestName(written, names);
  if (meant) return `Did you mean ${quoted(meant)}?`;
  return names.length ? `Use one of: ${excerpt(names.join(', '), 200)}.` : 'Add it under "documents".';
}
