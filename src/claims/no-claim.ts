import { quantities } from '../figures/quantities.ts';
import { clauses, withoutOpener } from '../language/clauses.ts';
import { has, isChinese, withGrammar } from '../language/grammar.ts';
import { hasLetterOrDigit, withoutStop } from '../text/sentences.ts';
import { cellsOf } from './markup.ts';
import type { Statement } from './statements.ts';

/** In characters. A longer text is never a label, a question or a pleasantry. */
const LENGTH = 600;
/** An amount, a percentage, a duration or a measurement is a fact, even in a heading or a pleasantry. */
const FACTUAL_KINDS = ['money', 'percent', 'duration', 'measure'];
/** The longest label, in words or in pairs of Chinese characters. */
const LABEL_LENGTH = 8;

export const hasFigure = (text: string): boolean =>
  quantities(text).some(({ loose, kind, date }) => !loose && (FACTUAL_KINDS.includes(kind) || !!date?.day));

export const isQuestion = (text: string): boolean => /[?？]["”*_)]{0,3}$/.test(text.slice(-4));

/** A remark on the sources themselves, which no passage of theirs could back. */
const isCaveat = (clause: string): boolean =>
  has('sourceWord', clause) && (has('sourcesDiffer', clause) || has('outOfDate', clause));

/** Does it name a subject, rather than say something about it? */
export function isLabel(text: string): boolean {
  const length = isChinese(text) ? text.length / 2 : text.split(' ').length;
  return has('topic', text) || (length <= LABEL_LENGTH && !has('statement', text));
}

export type ClauseKind = 'empty' | 'remark' | 'frame' | 'content';

export function kindOfClause(clause: string): ClauseKind {
  const { text, remarkIn, frame, supposition, assertion, embeddedQuestion } = withGrammar(
    withoutStop(withoutOpener(clause)),
  );
  if (!hasLetterOrDigit(text)) return 'empty';
  const remark = remarkIn(text);
  if (remark) {
    // "I noticed that pets are allowed" states a fact, and "let me check whether pets are allowed" does not.
    const [rest = ''] = text.slice(remark.index + remark[0].length).split(embeddedQuestion);
    return assertion.test(rest) || hasFigure(text) ? 'content' : 'remark';
  }
  if (isCaveat(text) && !hasFigure(text)) return 'remark';
  // A frame, such as "in most cases", only sets up a statement. "In most cases parking is free" also makes one.
  return supposition.test(text) || (frame.test(text) && !assertion.test(text)) ? 'frame' : 'content';
}

/**
 * Headings, lead-ins, code, questions and pleasantries need no citation. Each clause is looked at by itself, so that
 * an opening phrase cannot excuse the fact behind it. `introduces`: more of the answer follows under it.
 */
export function makesNoClaim(words: string, form: Statement['form'], introduces: boolean): boolean {
  if (form === 'code') return true;
  if (words.length > LENGTH) return false;
  const text = withoutOpener(words);
  if (form === 'heading' && introduces && cellsOf(text).every((cell) => isLabel(cell) && !hasFigure(cell)))
    return true;
  const spans = clauses(text);
  const parts = spans.map(({ start, end }) => text.slice(start, end));
  const last = parts.at(-1) ?? '';
  const leadsIn =
    introduces && /[:：]$/.test(text) && (has('pointer', last) || !(hasFigure(last) || has('ruling', last)));
  const closes = leadsIn || (isQuestion(text) && !hasFigure(last));
  const kinds = parts.map((part, index) =>
    closes && index === parts.length - 1 ? 'remark' : kindOfClause(part),
  );
  // In "Do you want the rent, or the deposit?" every clause is part of the question. In any other sentence, only a
  // clause that follows a remark can go without a citation.
  const firstRemark = isQuestion(text) && has('asking', parts[0] ?? '') ? -1 : kinds.indexOf('remark');
  return kinds.every((kind, index) => {
    if (kind !== 'content') return kind !== 'frame' || kinds.includes('remark');
    const part = withoutOpener(parts[index] as string);
    if (!kinds.includes('remark') || index < firstRemark || /\d/.test(part)) return false;
    if (firstRemark < 0) return true;
    // A few words that continue a remark are part of it, as "and parking" is in "let me look up rent and parking".
    const gap = text.slice(spans[index - 1]?.end, spans[index]?.start);
    return (
      !isChinese(part) &&
      !has('statement', part) &&
      !gap.includes(':') &&
      (!gap.trim() || part.split(' ').length <= 3)
    );
  });
}
