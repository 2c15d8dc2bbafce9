import type { Span } from '../model/geometry.ts';
import { hasLetterOrDigit } from '../text/sentences.ts';
import { partitionPoint } from '../text/sorted.ts';
import { isAbstention, rowAbstains, splitAbstention } from './abstention.ts';
import { type Statement, statements } from './statements.ts';

/** A statement, or the part of one that is an abstention or a fact. */
export interface Utterance extends Statement {
  abstains: boolean;
  /** Indexes of the citations that touch it. */
  citations: number[];
}

/** The indexes of the cited blocks that cover at least one word of a span. `cited` is in order. */
export function citationsTouching(answer: string, cited: readonly Span[], { start, end }: Span): number[] {
  const found: number[] = [];
  for (let at = partitionPoint(cited, (span) => span.end <= start); (cited[at]?.start ?? end) < end; at++) {
    const span = cited[at] as Span;
    if (hasLetterOrDigit(answer.slice(Math.max(start, span.start), Math.min(end, span.end)))) found.push(at);
  }
  return found;
}

/** Cuts an answer into statements, with each abstention apart from any fact in its sentence. */
export function cutAnswer(answer: string, blocks: readonly Span[], cited: readonly Span[]): Utterance[] {
  const utterances: Utterance[] = [];
  const joins = blocks.map((block) => block.start);
  for (const { form, start, end, heading, leadIn, isItem } of statements(answer, joins)) {
    const text = answer.slice(start, end);
    const abstains = form !== 'code' && (form === 'row' ? rowAbstains(text) : isAbstention(text));
    const inAnswer = (span: Span): Span => ({ start: start + span.start, end: start + span.end });
    const isCited = (span: Span): boolean => citationsTouching(answer, cited, inAnswer(span)).length > 0;
    const parts =
      abstains && form !== 'row'
        ? splitAbstention(text, isCited)
        : [{ start: 0, end: text.length, abstains }];
    for (const part of parts) {
      const span = inAnswer(part);
      const citations = citationsTouching(answer, cited, span);
      utterances.push({ form, heading, leadIn, isItem, ...span, abstains: part.abstains, citations });
    }
  }
  attachWordlessCitations(answer, cited, utterances);
  return utterances;
}

/** A cited block with no word, such as a lone full stop, cites the statement that it ends. */
function attachWordlessCitations(answer: string, cited: readonly Span[], utterances: Utterance[]): void {
  for (const [index, { start, end }] of cited.entries()) {
    if (hasLetterOrDigit(answer.slice(start, end))) continue;
    utterances[Math.max(0, partitionPoint(utterances, (each) => each.start < start) - 1)]?.citations.push(
      index,
    );
  }
}
