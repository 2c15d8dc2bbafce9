/** What the rules know of a language. Words are separated by spaces, and groups by line ends. */
export interface WordLists {
  /** Words that state nothing by themselves. */
  filler: string;
  /** General words that a paraphrase adds or changes freely. */
  light: string;
  /** Words that start a new clause. */
  joiner: string;
  /** Words that limit a rule, so that "may not, unless" and "may, if" can mean the same. */
  exception: string;
  negation: string;
  permission: string;
  obligation: string;
  /** A word, a colon, and words that mean its negation. */
  negated: string;
  /** Words of one group count as its first. */
  synonyms: string;
  /** Words of one group exclude each other. */
  rivals: string;
  /** The sides of one kind of dealing, between slashes. */
  parties: string;
}

export const wordsOf = (list: string): string[] => list.split(/\s+/).filter(Boolean);
export const groupsOf = (list: string): string[] => list.split('\n').filter((line) => line.trim());

/** Defers building a table or a pattern, so that importing costs nothing. */
export function once<T>(build: () => T): () => T {
  let built: T | undefined;
  return () => {
    built ??= build();
    return built;
  };
}

/**
 * Finds the first of some patterns that matches. Each is a cheap cue and a source. Compiling a pattern costs far
 * more than running it, so none is compiled until a text has its cue.
 */
export function cued(
  patterns: Record<string, [cue: RegExp, source: string]>,
): (text: string) => RegExpExecArray | undefined {
  const all = Object.values(patterns).map(([cue, source]) => ({
    cue,
    pattern: once(() => new RegExp(source)),
  }));
  return (text) => {
    for (const { cue, pattern } of all) {
      const match = cue.test(text) && pattern().exec(text);
      if (match) return match;
    }
    return undefined;
  };
}
