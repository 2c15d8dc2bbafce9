import { withGrammar } from '../language/grammar.ts';
import { sentences } from '../text/sentences.ts';
import { oneLine, shareOf, type Terms, termsOf } from './overlap.ts';

/** The sentence of a passage, or its part between semicolons, that shares most with a claim. */
export function closestSentence(passage: string, claim: Terms): { text: string; share: number } {
  const candidates = sentences(passage).flatMap(({ start, end }) =>
    passage.slice(start, end).split(/[;；](?!\s*(?:provided|unless|except|但))/),
  );
  return candidates
    .map((text) => ({ text: oneLine(text), share: shareOf(claim, termsOf(text)) }))
    .reduce((best, each) => (each.share > best.share ? each : best), { text: '', share: 0 });
}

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
    const written = sentence.slice(index, index + words.length).trim();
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
