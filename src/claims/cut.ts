import { withGrammar } from '../language/grammar.ts';
import type { Span } from '../model/geometry.ts';
import { partitionPoint } from '../text/sorted.ts';
import { isAbstention } from './abstention.ts';
import { kindOfClause } from './no-claim.ts';
import { type Statement, statements } from './statements.ts';

/** A statement, or the part of one that is an abstention or a fact. */
export interface Utterance extends Statement {
  abstains: boolean;
  /** Indexes of the citations that touch it. */
  citations: number[];
}

const WORDS = /[\p{L}\p{N}]/u;
const MOST_TURNS = 12;

/** The indexes of the cited blocks that share a word with a span. `cited` is in order. */
export function touching(answer: string, cited: readonly Span[], { start, end }: Span): number[] {
  const found: number[] = [];
  for (let at = partitionPoint(cited, (span) => span.end <= start); (cited[at]?.start ?? end) < end; at++) {
    const span = cited[at] as Span;
    if (WORDS.test(answer.slice(Math.max(start, span.start), Math.min(end, span.end)))) found.push(at);
  }
  return found;
}

/** Cuts an answer into statements, with each abstention apart from any fact in its sentence. */
export function cutAnswer(answer: string, blocks: readonly Span[], cited: readonly Span[]): Utterance[] {
  const utterances: Utterance[] = [];
  const joins = blocks.map((block) => block.start);
  for (const statement of statements(answer, joins)) {
    const { form, start, end } = statement;
    const text = answer.slice(start, end);
    const abstains = form !== 'code' && isAbstention(text);
    const parts =
      abstains && form === 'prose' ? byAbstention(text, start, cited) : [{ start, end, abstains }];
    for (const part of parts)
      utterances.push({ ...statement, ...part, citations: touching(answer, cited, part) });
  }
  adoptStrays(answer, cited, utterances);
  return utterances;
}

/** A cited block with no word, such as a lone full stop, cites the statement that it ends. */
function adoptStrays(answer: string, cited: readonly Span[], utterances: Utterance[]): void {
  for (const [index, { start, end }] of cited.entries()) {
    if (WORDS.test(answer.slice(start, end))) continue;
    utterances[Math.max(0, partitionPoint(utterances, (each) => each.start < start) - 1)]?.citations.push(
      index,
    );
  }
}

function byAbstention(
  text: string,
  offset: number,
  cited: readonly Span[],
): (Span & { abstains: boolean })[] {
  const grammar = withGrammar(text);
  const cuts = [...grammar.text.matchAll(grammar.turn)].slice(0, MOST_TURNS);
  const comma = grammar.concession.test(grammar.text) ? /,\s|，/.exec(text) : null;
  if (comma) cuts.push(comma);
  // A cited fact, a comma, and then an uncited abstention, or the reverse.
  for (const mark of [...text.matchAll(/,\s|，|\sand\s/g)].slice(0, MOST_TURNS)) {
    const [before, after] = [offset + mark.index, offset + mark.index + mark[0].length];
    const span = cited[partitionPoint(cited, (each) => each.end < before)];
    const isEdge = span && (span.end <= after || (span.start >= before && span.start <= after));
    if (
      isEdge ||
      (mark[0] === '，' &&
        /\d[^，]*$/.test(text.slice(0, mark.index)) &&
        kindOfClause(text.slice(0, mark.index + 1)) === 'content')
    )
      cuts.push(mark);
  }
  const parts: (Span & { abstains: boolean })[] = [];
  let from = 0;
  for (const cut of [...cuts.sort((a, b) => a.index - b.index), undefined]) {
    const to = cut?.index ?? text.length;
    if (to <= from) continue;
    const abstains = isAbstention(text.slice(from, to));
    const last = parts.at(-1);
    if (last?.abstains === abstains) last.end = offset + to;
    else parts.push({ start: offset + from, end: offset + to, abstains });
    from = to + (cut?.[0].length ?? 0);
  }
  return parts.some((part) => part.abstains)
    ? parts
    : [{ start: offset, end: offset + text.length, abstains: true }];
}
