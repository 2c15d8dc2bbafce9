import { withoutOpener } from '../language/clauses.ts';
import { has } from '../language/grammar.ts';
import type { Span } from '../model/geometry.ts';
import { cellsOf, plainWords } from './markup.ts';
import { isLabel, kindOfClause } from './no-claim.ts';
import type { Statement } from './statements.ts';

const wordsAt = (answer: string, span: Span | undefined): string =>
  span ? plainWords(answer.slice(span.start, span.end)) : '';

/** Of a longer lead-in or heading, only this many characters at its end are used. */
const LEAD_IN_LENGTH = 300;

export const leadInAt = (answer: string, span: Span | undefined): string =>
  wordsAt(answer, span && { start: Math.max(span.start, span.end - LEAD_IN_LENGTH), end: span.end });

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
  const text = withoutOpener(words) || words;
  const leadIn = stretch.start === statement.start ? leadInFor(answer, statement, words) : '';
  return leadIn ? `${leadIn}${/[:：]$/.test(leadIn) ? '' : ':'} ${text}` : text;
}

/** The lead-in or heading that is part of what an item says. "You may not:" is, and "Here are the terms:" is not. */
function leadInFor(answer: string, statement: Statement, item: string): string {
  if (!statement.leadIn && !statement.heading) return '';
  const isLowerCase = /^\p{Ll}/u.test(item);
  // An item such as "Fire" means nothing alone. It needs its lead-in or heading, such as "Not covered".
  const isFragment =
    !!statement.isItem &&
    (isLowerCase || (isLabel(item) && !/[:?：？]|[.。]./.test(item) && !has('topic', item)));
  const leadIn = withoutOpener(
    leadInAt(answer, statement.leadIn ?? (isFragment ? statement.heading : undefined)),
  );
  // "Flooding isn't covered" already says what "Not covered:" would add.
  if (has('negation', leadIn)) return isLowerCase || !has('negation', item) ? leadIn : '';
  if (has('condition', leadIn) || has('frame', leadIn.slice(0, -1))) return leadIn;
  return isFragment && kindOfClause(leadIn) !== 'remark' ? leadIn : '';
}
