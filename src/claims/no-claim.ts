import { quantities } from '../figures/quantities.ts';
import { clauses, withoutOpener } from '../language/clauses.ts';
import { has, isChinese, withGrammar } from '../language/grammar.ts';
import type { Statement } from './statements.ts';

/** The start of a sentence tells what kind it is. */
const LENGTH = 600;
const QUESTION = /[?？]["”*_)]{0,3}$/;
const WORDS = /[\p{L}\p{N}]/u;
/** A sum, a share or a period is a fact wherever it stands. */
const FACTUAL_KINDS = ['money', 'percent', 'duration', 'measure'];
/** In words, or pairs of Chinese characters. Anything longer is no label. */
const LABEL_LENGTH = 8;

const hasFigure = (text: string): boolean =>
  quantities(text).some(({ loose, kind }) => !loose && FACTUAL_KINDS.includes(kind));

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
  const { text, isRemark, frame } = withGrammar(withoutOpener(clause).replace(/[\s.!。！]+$/, ''));
  if (!WORDS.test(text)) return 'empty';
  if (isRemark(text) || isCaveat(text)) return hasFigure(text) ? 'content' : 'remark';
  return frame.test(text) ? 'frame' : 'content';
}

/**
 * Headings, lead-ins, code, questions and pleasantries need no citation. Each clause is looked at by itself, so that
 * an opening phrase cannot excuse the fact behind it. `introduces`: more of the answer follows under it.
 */
export function makesNoClaim(words: string, form: Statement['form'], introduces: boolean): boolean {
  if (form === 'code' || QUESTION.test(words.slice(-4))) return true;
  const text = withoutOpener(words.slice(0, LENGTH));
  if (
    form === 'heading' &&
    introduces &&
    (text.includes('|') || (isLabel(text) && (has('topic', text) || !hasFigure(text))))
  )
    return true;
  const parts = clauses(text).map(({ start, end }) => text.slice(start, end));
  if (/[:：]$/.test(text) && (!hasFigure(parts.at(-1) ?? '') || has('pointer', parts.at(-1) ?? '')))
    parts.pop();
  const kinds = parts.map(kindOfClause);
  // "In most cases parking is free" looks like a frame, but frames nothing.
  const frames = parts.length < clauses(text).length || kinds.includes('remark');
  return kinds.every((kind, index) => {
    if (kind === 'empty' || kind === 'remark') return true;
    if (kind === 'frame' && frames) return true;
    // What goes on from a remark belongs to it, unless it stands as a statement: "let me look up rent and parking".
    const part = withoutOpener(parts[index] as string);
    const goesOn = kinds.slice(0, index).includes('remark') && !isChinese(part);
    return goesOn && !has('statement', part) && !/\d/.test(part);
  });
}
