import { withGrammar } from '../language/grammar.ts';
import { shareOf, type Terms, termsOf } from './overlap.ts';
import { MARKER } from './surroundings.ts';

export interface Condition {
  text: string;
  /** An "if", an "unless" or the like, rather than a "when" that may be mere background. */
  isProviso: boolean;
  /** Where the answer states the condition. */
  stated: 'claim' | 'nearby' | 'nowhere';
}

/** A condition counts as stated when the claim has this share of its words, as a paraphrase would. */
const STATED = 0.3;
/**
 * When this share of the words in common comes before a condition, the claim is about that earlier part of the
 * sentence.
 */
const ALL_BEFORE = 0.85;

/** The conditions and exceptions of a sentence, and whether the answer keeps each. */
export function conditionsOf(sentence: string, claim: Terms, nearby: string): Condition[] {
  const { text, condition, proviso, force, conjunct, looksAhead } = withGrammar(sentence);
  const opening = MARKER.exec(sentence)?.[0].length ?? 0;
  return [...text.matchAll(condition)].flatMap(({ 0: words, index }) => {
    const end = index + words.length;
    // In "Take one tablet, and if the pain lasts, see a doctor", the dose has no condition.
    const share = (part: string): number => shareOf(claim, termsOf(part));
    const isAboutEarlier = (): boolean =>
      share(sentence.slice(0, index)) >= Math.max(0.5, ALL_BEFORE * share(sentence));
    if (looksAhead(words, text.slice(0, index)) && isAboutEarlier()) return [];
    // In "After the first year, the customer may leave", the opening words limit the permission as an "if" would.
    const isProviso = proviso.test(words) || (index <= opening && force.permitted.test(text.slice(end)));
    const judged = (from: number, to: number): Condition[] => {
      const rest = termsOf(`${sentence.slice(0, from)}, ${sentence.slice(to)}`);
      const written = sentence.slice(Math.max(from, opening), to).trim();
      const own = [...termsOf(written)].filter((term) => !rest.has(term));
      if (!own.length) return [];
      const isNearby = (): boolean => shareOf(own, termsOf(nearby)) >= 2 * STATED;
      return [
        {
          text: written,
          isProviso,
          stated: shareOf(own, claim) >= STATED ? 'claim' : isNearby() ? 'nearby' : 'nowhere',
        },
      ];
    };
    const whole = judged(index, end);
    // "If it has the same key and different parameters" can lose its second half. A claim with words of its own may
    // have reworded that half instead.
    const second = words.search(conjunct);
    const mayLoseHalf = second > 0 && whole[0]?.stated === 'claim' && shareOf(claim, termsOf(sentence)) === 1;
    return mayLoseHalf ? [...whole, ...judged(index + second, end)] : whole;
  });
}
