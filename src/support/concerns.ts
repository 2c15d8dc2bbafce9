import { isChinese, withGrammar } from '../language/grammar.ts';
import { type Phrase, phrase } from '../model/messages/phrase.ts';
import { excerpt } from '../text/excerpt.ts';
import { sentences } from '../text/sentences.ts';
import { type Condition, conditionsOf } from './conditions.ts';
import { type Doubt, doubtAbout } from './doubts.ts';
import { oneLine, shareOf, type Terms, termsOf } from './overlap.ts';

/** What comparing a clause's wording with its evidence shows. It catches the mistakes that the model misses most. */
export interface Concerns {
  /** The share of its words that the closest sentence of the evidence has. */
  closeness: number;
  doubt?: Doubt;
  /** A condition of that sentence that the answer leaves out. */
  dropped?: Condition;
  /** Conditions that the clause leaves out, and the answer states beside it. */
  beside: string[];
}

/**
 * A short label in front of a claim, such as "Rent:". It is ignored when measuring how closely the claim follows its
 * source.
 */
const LABEL = /^[^:：]{1,24}[:：](?=.{8})/;

export const NO_CONCERNS: Concerns = { closeness: 0, beside: [] };

/** The sentence of a passage, or its part between semicolons, that shares most with a claim. */
function closestSentence(passage: string, claim: Terms): { text: string; share: number } {
  const { clauseEnd } = withGrammar(passage.slice(0, 200));
  return sentences(passage)
    .flatMap(({ start, end }) => passage.slice(start, end).split(clauseEnd))
    .map((text) => ({ text: oneLine(text), share: shareOf(claim, termsOf(text)) }))
    .reduce((best, each) => (each.share > best.share ? each : best), { text: '', share: 0 });
}

/** `nearby` is what the answer says around the clause. */
export function concernsAbout(text: string, passage: string, nearby: string): Concerns {
  if (isChinese(text) !== isChinese(passage)) return NO_CONCERNS;
  const terms = termsOf(text);
  const closest = closestSentence(passage, terms);
  const conditions = conditionsOf(closest.text, terms, nearby);
  const grammar = withGrammar(text);
  const kept = conditions.filter(({ stated }) => stated === 'claim').length;
  // If the claim has more conditions than were matched, one of them may be the missing one in other words.
  const mayBeReworded =
    conditions.length > kept && (grammar.text.match(grammar.condition)?.length ?? 0) > kept;
  const lost = mayBeReworded ? [] : conditions.filter(({ stated }) => stated === 'nowhere');
  return {
    closeness: Math.max(
      closest.share,
      shareOf(termsOf(text.slice(LABEL.exec(text)?.[0].length ?? text.length)), termsOf(closest.text)),
    ),
    doubt: doubtAbout(text, closest.text),
    dropped: lost.find(({ isProviso }) => isProviso) ?? lost[0],
    beside: conditions.filter(({ stated }) => stated === 'nearby').map((each) => each.text),
  };
}

/**
 * A claim with this share of its words from one sentence is a near copy, so a missing condition was dropped, not
 * reworded.
 */
const NEAR_COPY = 0.75;

export const leavesOut = ({ text }: Condition): Phrase =>
  phrase('support.dropped-condition', { condition: excerpt(text) });

/** A concern that keeps a clause from passing, whatever the model says. */
export function objectionIn({ dropped, doubt, closeness }: Concerns): Phrase | undefined {
  if (closeness < NEAR_COPY) return undefined;
  if (doubt && !doubt.conflict) return doubt.reason;
  return dropped?.isProviso ? leavesOut(dropped) : undefined;
}
