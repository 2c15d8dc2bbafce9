import { terms } from '../figures/read.ts';
import { has } from '../language/grammar.ts';
import { isHeadline } from '../language/headings.ts';
import type { Utterance } from './cut.ts';
import { plainWords } from './markup.ts';

/** How many statements after a heading are searched for one that repeats it with a citation. */
const REACH = 12;

/** Does the heading at `index` state a fact, such as "Free parking", that no cited statement under it repeats? */
export function addsFact(answer: string, utterances: readonly Utterance[], index: number): boolean {
  const wordsOf = ({ start, end }: Utterance): string => plainWords(answer.slice(start, end));
  const heading = wordsOf(utterances[index] as Utterance).replace(/^\d+[.)] |^\S{1,3}、|[.:：。]$/g, '');
  // A table's header names its columns.
  if (heading.includes('|') || !isHeadline(heading)) return false;
  const repeatsIt = (utterance: Utterance): boolean => {
    const words = wordsOf(utterance);
    const said = terms(words);
    return (
      utterance.citations.length > 0 &&
      has('negation', words) === has('negation', heading) &&
      terms(heading).every((term) => said.includes(term))
    );
  };
  return !utterances.slice(index + 1, index + 1 + REACH).some(repeatsIt);
}
