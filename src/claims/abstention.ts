import { clauses, withoutOpener } from '../language/clauses.ts';
import { has, withGrammar } from '../language/grammar.ts';
import type { Span } from '../model/geometry.ts';
import { cellsOf, plainWords } from './markup.ts';
import { hasFigure, kindOfClause } from './no-claim.ts';

/** In characters. A longer clause is not tested, which keeps the patterns fast. */
const LENGTH = 1000;

/** Does a clause say that the sources do not tell? "The lease does not allow pets" is a fact instead. */
export function isAbstention(clause: string): boolean {
  if (clause.length > LENGTH) return false;
  const { text, abstains } = withGrammar(clause.replaceAll('*', ''));
  return abstains(text);
}

/** A table row is an abstention only if every cell is one, apart from the first, which names the row. */
export function rowAbstains(row: string): boolean {
  const [, ...values] = cellsOf(row).filter(Boolean);
  return values.length > 0 && values.every((cell) => isAbstention(`| ${cell}`));
}

/** Cuts a sentence that declines into its abstention and its facts. `isCited` tells whether a stretch of it has a citation. */
export function splitAbstention(
  sentence: string,
  isCited: (span: Span) => boolean,
): (Span & { abstains: boolean })[] {
  const parts: (Span & { abstains: boolean })[] = [];
  let isInQuestion = false;
  for (const clause of clauses(sentence)) {
    const written = plainWords(sentence.slice(clause.start, clause.end));
    const words = withoutOpener(written);
    const turns = has('contrast', written);
    // In "It does not say whether pets are allowed and parking is free", "whether" may cover both clauses.
    const goesOn: boolean =
      isInQuestion && !turns && sentence.slice(clause.start - 2, clause.start).match(/[,;，；]/) === null;
    const states = turns || isCited(clause) || hasFigure(words) || has('assertion', words);
    const isFact =
      states &&
      !goesOn &&
      !has('topic', words) &&
      kindOfClause(words) === 'content' &&
      !isAbstention(written) &&
      // If the sentence no longer declines without this clause, the clause is part of the abstention.
      isAbstention(sentence.slice(0, clause.start) + sentence.slice(clause.end));
    isInQuestion = goesOn || has('embeddedQuestion', words);
    const last = parts.at(-1);
    if (last?.abstains === !isFact) last.end = clause.end;
    else parts.push({ start: last ? clause.start : 0, end: clause.end, abstains: !isFact });
  }
  const last = parts.at(-1);
  if (!last || parts.every(({ abstains }) => !abstains))
    return [{ start: 0, end: sentence.length, abstains: true }];
  last.end = sentence.length;
  return parts;
}
