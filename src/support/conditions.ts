import { withGrammar } from '../language/grammar.ts';
import { shareOf, type Terms, termsOf } from './overlap.ts';
import { MARKER } from './surroundings.ts';

export interface Condition {
  text: string;
  /** An "if", an "unless" or the like, rather than a "when" that may be mere background. */
  isProviso: boolean;
  /** Where the answer has its words. */
  stated: 'claim' | 'nearby' | 'nowhere';
}

/** A paraphrase keeps about this share of a condition's words. */
const STATED = 0.3;

/** The conditions and exceptions of a sentence, and whether the answer keeps each. */
export function conditionsOf(sentence: string, claim: Terms, nearby: string): Condition[] {
  const { text, condition, proviso } = withGrammar(sentence);
  return [...text.matchAll(condition)].flatMap(({ 0: words, index }): Condition[] => {
    const written = sentence
      .slice(index, index + words.length)
      .replace(MARKER, '')
      .trim();
    const rest = termsOf(`${sentence.slice(0, index)}, ${sentence.slice(index + words.length)}`);
    const own = [...termsOf(written)].filter((term) => !rest.has(term));
    if (!own.length) return [];
    const stated =
      shareOf(own, claim) >= STATED
        ? 'claim'
        : shareOf(own, termsOf(nearby)) >= 2 * STATED
          ? 'nearby'
          : 'nowhere';
    return [{ text: written, isProviso: proviso.test(words), stated }];
  });
}
