import { neighbour } from './alignment.ts';
import type { Clause, Reading, Token } from './reading.ts';

/** These start with a negation but deny nothing: "not only", "no later than", "No. 5". */
const NO_DENIAL =
  /not? (?:only|just|later|earlier|more|less|fewer|longer than|greater|matter|doubt)|no\.|(?:can)?(?:not?|never) (?:be |to )?(?:exceed|more than|less than|later than)|(?<=\bor )not|without (?:limitation|prejudice)|not limited|不.?(?:少于|低于|超过|高于|多于|晚于|迟于|限于|到|满)/iy;

function denies(text: string, { word, start }: Token): boolean {
  if (word.role !== 'negation') return word.negative;
  NO_DENIAL.lastIndex = start;
  return !NO_DENIAL.test(text);
}

export function isNegated({ tokens }: Clause): boolean {
  return tokens.some(({ word }) => word.role === 'negation' || word.negative);
}

/** The words that a clause denies: for each negation the next content word, or else the one before it. */
export function negatedWords(reading: Reading, clause: Clause): Token[] {
  const heads: Token[] = [];
  for (const token of clause.tokens) {
    if (!denies(reading.text, token)) continue;
    const head = token.word.negative
      ? token
      : (neighbour(reading, token, 1, 6) ?? neighbour(reading, token, -1));
    // Two negations of one word cancel: "not prohibited".
    if (head && heads.at(-1) === head) heads.pop();
    else if (head) heads.push(head);
  }
  return heads;
}
