import type { Span } from '../model/geometry.ts';
import { hasLetterOrDigit } from '../text/sentences.ts';
import { withGrammar } from './grammar.ts';

/** Cuts a sentence at its commas, colons and conjunctions. The marks between the clauses are in none of them. */
export function clauses(sentence: string): Span[] {
  const { text, clauseBreak } = withGrammar(sentence);
  const spans: Span[] = [];
  let start = 0;
  for (const { index, 0: mark } of [...text.matchAll(clauseBreak), { index: text.length, 0: '' }]) {
    if (hasLetterOrDigit(text.slice(start, index))) spans.push({ start, end: index });
    start = index + mark.length;
  }
  return spans;
}

/** A clause without the words that only lead into it. */
export function withoutOpener(clause: string): string {
  const { text, opener, attributionIn } = withGrammar(clause);
  for (let at = 0; ; ) {
    const rest = text.slice(at);
    const words = opener.exec(rest) ?? attributionIn(rest);
    if (!words) return clause.slice(at);
    at += words[0].length;
  }
}
