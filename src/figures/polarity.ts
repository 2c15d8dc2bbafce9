import type { Role } from '../language/lexicon.ts';
import type { Clause, Reading, Token } from '../language/tokens.ts';
import { neighbour } from './alignment.ts';

/** These start with a negation but deny nothing: "not only", "no later than", "No. 5". */
const NO_DENIAL =
  /not? (?:only|just|later|earlier|more|less|fewer|longer than|greater|matter|doubt)|no\.|(?:can)?(?:not?|never) (?:be |to )?exceed|(?<=\bor )not|without (?:limitation|prejudice)|not limited|不.?(?:少于|低于|超过|高于|多于|晚于|迟于|限于|到|满)/iy;

function denies(text: string, { word, start }: Token): boolean {
  if (word.role !== 'negation') return word.negative;
  NO_DENIAL.lastIndex = start;
  return !NO_DENIAL.test(text);
}

export function hasRole(clauses: readonly Clause[], role: Role): boolean {
  return clauses
    .slice(0, 20)
    .some(({ tokens }) => tokens.slice(0, 200).some(({ word }) => word.role === role));
}

export function isNegated({ tokens }: Clause): boolean {
  return tokens.some(({ word }) => word.role === 'negation' || word.negative);
}

export function negationsIn({ tokens }: Clause): number {
  return tokens.filter(({ word }) => word.role === 'negation' || word.negative).length;
}

/** The words that a clause denies: for each negation the next content word, or else the one before it. */
export function negatedWords(reading: Reading, clause: Clause): Token[] {
  const heads: Token[] = [];
  for (const token of clause.tokens) {
    if (!denies(reading.text, token)) continue;
    const head = token.word.negative ? token : headOf(reading, token);
    // Two negations of one word cancel: "not prohibited".
    if (head && heads.at(-1) === head) heads.pop();
    else if (head) heads.push(head);
  }
  return heads;
}

function headOf(reading: Reading, negation: Token): Token | undefined {
  const next = neighbour(reading, negation, 1, 6);
  // In 不得向甲方收费 the act comes after the party, and in "no longer sold" after "longer".
  const isPassed =
    next &&
    ((next.word.dealing && next.index > negation.index + 1) || reading.text.startsWith('longer', next.start));
  const act = isPassed ? neighbour(reading, next, 1) : undefined;
  return act ?? next ?? neighbour(reading, negation, -1);
}

/** The content words of a clause from its first denial on. */
export function deniedPart({ text }: Reading, { tokens }: Clause): Token[] {
  const first = tokens.findIndex((token) => denies(text, token));
  // "Non-" reaches only the next word.
  const reach = tokens[first]?.word.key === 'non' ? 2 : 12;
  return first < 0 ? [] : tokens.slice(first, first + reach).filter((token) => token.weight);
}
