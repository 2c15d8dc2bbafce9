import { withGrammar } from '../language/grammar.ts';
import { oncePer } from '../language/recent.ts';
import { simplify } from '../language/zh/script.ts';
import type { Evidence } from './claim.ts';
import { termsOf } from './overlap.ts';

/** A source's defined terms, such as "Provider" or 乙方, each with the names that it stands for. */
type Definitions = Map<string, string[]>;

/** A name this short is taken for a role, such as 卖方 (the seller), which a claim may paraphrase. */
const ROLE_LENGTH = 4;

const definitionsIn = oncePer((source: NonNullable<Evidence['source']>): Definitions => {
  const definitions: Definitions = new Map();
  const opening = source.opening();
  for (const pattern of withGrammar(opening).definitions) {
    for (const { groups: { term = '', meaning = '' } = {} } of opening.matchAll(pattern))
      definitions.set(term, [...new Set([...(definitions.get(term) ?? []), meaning.trim()])]);
  }
  return definitions;
});

const definitionsOf = ({ source }: Evidence): Definitions => (source ? definitionsIn(source) : new Map());

/** Who the user says that they are: "Northwind", "a full-time employee". */
export function speakerIn(question: string): string | undefined {
  const asked = question.slice(-1000);
  const { text, speaker } = withGrammar(asked);
  const match = speaker.exec(text);
  const who = match?.slice(1).find(Boolean);
  if (!match || !who) return undefined;
  const start = text.indexOf(who, match.index);
  return asked.slice(start, start + who.length).trim();
}

const shares = (a: string, b: string): boolean => {
  const [first] = termsOf(a);
  return first !== undefined && termsOf(b).has(first);
};

/** The defined terms of a passage, each with its names, and with "you" if the question says so. */
export function glossary(
  evidence: Evidence,
  speaker: string | undefined,
): { term: string; names: string[]; isSpeaker: boolean }[] {
  return [...definitionsOf(evidence)]
    .filter(([term]) => evidence.text.includes(term))
    .map(([term, names]) => ({
      term,
      names,
      isSpeaker: speaker !== undefined && [term, ...names].some((name) => shares(name, speaker)),
    }));
}

/**
 * The passage with "Provider (Halcyon)" for "Provider". A small model follows that far better than a definition. A
 * claim that keeps to the passage's own terms needs none.
 */
export function glossed(
  passage: string,
  evidence: Evidence,
  claim: string,
  speaker: string | undefined,
): string {
  const { you, addressee, text: said } = withGrammar(claim);
  const entries = glossary(evidence, speaker);
  const usesNames = [...definitionsOf(evidence).values()]
    .flat()
    .some((name) => name.length > ROLE_LENGTH && shares(name, claim));
  const keepsTerms = !usesNames && entries.every(({ term }) => said.includes(simplify(term).toLowerCase()));
  return keepsTerms
    ? passage
    : entries.reduce((text, { term, names, isSpeaker }) => {
        const gloss = [
          ...(isSpeaker && addressee.test(said) ? [you] : []),
          ...names.filter((name) => usesNames || name.length <= ROLE_LENGTH),
        ];
        return gloss.length ? text.replaceAll(term, () => `${term} (${gloss.join(', ')})`) : text;
      }, passage);
}
