import { withGrammar } from '../language/grammar.ts';

/** Enough for any real clause, and it bounds the patterns' work. */
const LENGTH = 600;

/** Does a clause say that the sources do not tell? "The lease does not allow pets" is a fact instead. */
export function isAbstention(clause: string): boolean {
  const { text, abstains } = withGrammar(clause.slice(0, LENGTH).replaceAll('*', ''));
  return abstains(text);
}
