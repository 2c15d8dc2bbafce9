import approximate from 'approx-string-match';
import { excerpt } from '../../text/excerpt.ts';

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
  const typed = written.toLowerCase().slice(0, 60);
  const distance = (name: string): number =>
    (approximate(typed, name.toLowerCase(), name.length)[0]?.errors ?? name.length) +
    Math.max(0, typed.length - name.length) / 2;
  const [best] = names.toSorted((a, b) => distance(a) - distance(b));
  if (best && distance(best) <= Math.min(2.5, best.length / 2)) return `Did you mean ${quoted(best)}?`;
  return names.length ? `Use one of: ${excerpt(names.join(', '), 200)}.` : 'Add it under "documents".';
}
