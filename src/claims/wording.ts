import { withoutOpener } from '../language/clauses.ts';
import { has } from '../language/grammar.ts';
import type { Span } from '../model/geometry.ts';
import { plainWords } from './markup.ts';
import { isLabel, kindOfClause } from './no-claim.ts';
import type { Statement } from './statements.ts';

export const wordsAt = (answer: string, span: Span | undefined): string =>
  span ? plainWords(answer.slice(span.start, span.end)) : '';

const cellsOf = (row: string): string[] =>
  row
    .replace(/^\||\|$/g, '')
    .split(/(?<!\\)\|/)
    .map((cell) => cell.trim());

/** A stretch of a statement as a sentence that stands alone: a row with its header, an item with its lead-in. */
export function wholeSentence(answer: string, statement: Statement, stretch: Span = statement): string {
  const words = wordsAt(answer, stretch);
  if (statement.form === 'row') {
    const headers = cellsOf(wordsAt(answer, statement.heading));
    const cells = cellsOf(words).map((cell, index) =>
      cell && headers[index] ? `${headers[index]}: ${cell}` : cell,
    );
    return cells.filter(Boolean).join('; ');
  }
  const leadIn = withoutOpener(wordsAt(answer, statement.leadIn));
  const text = withoutOpener(words) || words;
  return leadIn && stretch.start === statement.start && governs(leadIn, words)
    ? `${leadIn}${/[:：]$/.test(leadIn) ? '' : ':'} ${text}`
    : text;
}

/** Is the lead-in part of what its item says? "You may not:" is, and "Here are the terms:" is not. */
function governs(leadIn: string, item: string): boolean {
  // "Flooding isn't covered" already says what "Not covered:" would add.
  if (has('negation', leadIn)) return !has('negation', item) || /^\p{Ll}/u.test(item);
  if (has('condition', leadIn) || has('frame', leadIn.slice(0, -1))) return true;
  if (/[.:?：？]/.test(item.slice(0, -1)) || (isLabel(leadIn) && !/^\p{Ll}/u.test(item))) return false;
  return (
    /^\p{Ll}/u.test(item) || (isLabel(item) && !/[.。]$/.test(item) && kindOfClause(leadIn) !== 'remark')
  );
}
