/** What the rules know of a language. Words are separated by spaces, and groups by line ends. */
export interface WordLists {
  /** Words that state nothing by themselves. */
  filler: string;
  /** General words that a paraphrase adds or changes freely. */
  light: string;
  /** Words that start a new clause. */
  joiner: string;
  negation: string;
  /** A word, a colon, and words that mean its negation. */
  negated: string;
  /** Words of one group count as its first. */
  synonyms: string;
  /** Words of one group are opposites: "buy" and "sell". */
  rivals: string;
  /** The sides of one kind of deal, with slashes between them: "landlord lessor / tenant lessee". */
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

/** A cheap test that any match passes, the pattern, and what must end the text before its match. */
type Cued = [cue: RegExp, source: string, before?: string];

/**
 * Finds the first of some patterns that matches. Compiling a pattern costs far more than running it, so none is
 * compiled until a text has its cue, and two small ones stand in for one with a long lookbehind.
 */
export function cued(patterns: Record<string, Cued>): (text: string) => RegExpExecArray | undefined {
  const all = Object.values(patterns).map(([cue, source, before = '']) => ({
    cue,
    pattern: once(() => new RegExp(source)),
    lead: once(() => new RegExp(`${before}$`)),
  }));
  return (text) => {
    for (const { cue, pattern, lead } of all) {
      const match = cue.test(text) && pattern().exec(text);
      if (match && lead().test(text.slice(0, match.index))) return match;
    }
    return undefined;
  };
}
