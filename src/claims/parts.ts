import { clauses, withoutOpener } from '../language/clauses.ts';
import { has, isChinese } from '../language/grammar.ts';
import type { Span } from '../model/geometry.ts';
import { hasLetterOrDigit } from '../text/sentences.ts';
import { plainWords } from './markup.ts';
import { isLabel, kindOfClause } from './no-claim.ts';

/** A stretch of a partly cited sentence. */
export interface Stretch extends Span {
  /** `cited` has a cited block, with the labels and conditions that belong to it. `uncited` is a fact of its own. */
  kind: 'cited' | 'uncited' | 'remark';
}

/**
 * Divides a sentence between its cited blocks, at the ends of clauses. `cited` are the blocks' spans, in order, and
 * `sameEvidence` tells whether two of them, by index, rest on one passage: those are read together.
 */
export function stretchesOf(
  answer: string,
  sentence: Span,
  cited: readonly Span[],
  sameEvidence: (a: number, b: number) => boolean,
): Stretch[] {
  const [first] = cited;
  if (first && first.start <= sentence.start && first.end >= sentence.end)
    return [{ ...sentence, kind: 'cited' }];
  const all = clauses(answer.slice(sentence.start, sentence.end)).map(({ start, end }) => ({
    start: sentence.start + start,
    end: sentence.start + end,
  }));
  const stretches: Stretch[] = [];
  let lastBlock = -1;
  let next = 0;
  /** Labels and conditions are held here, and then joined to the clause that follows them. */
  let waiting: number | undefined;
  for (const clause of all) {
    while ((cited[next]?.end ?? Number.POSITIVE_INFINITY) <= clause.start) next++;
    const blocks: number[] = [];
    for (let at = next; (cited[at]?.start ?? clause.end) < clause.end; at++)
      if (sharesWord(answer, clause, cited[at] as Span)) blocks.push(at);
    const last = stretches.at(-1);
    const isBeforeCited = (cited.at(-1)?.start ?? 0) >= clause.end;
    const kind = blocks.length ? 'cited' : kindOfUncited(answer, clause, isBeforeCited, last);
    if (kind === 'leads') {
      waiting ??= clause.start;
      continue;
    }
    const [block] = blocks;
    const goesOn =
      kind === 'follows' ||
      (kind === last?.kind && (block === undefined || block === lastBlock || sameEvidence(lastBlock, block)));
    if (last && goesOn) last.end = clause.end;
    else
      stretches.push({
        start: waiting ?? clause.start,
        end: clause.end,
        kind: kind === 'follows' ? 'uncited' : kind,
      });
    lastBlock = blocks.at(-1) ?? lastBlock;
    waiting = undefined;
  }
  return stretches;
}

function sharesWord(answer: string, a: Span, b: Span): boolean {
  return hasLetterOrDigit(answer.slice(Math.max(a.start, b.start), Math.min(a.end, b.end)));
}

function kindOfUncited(
  answer: string,
  clause: Span,
  isBeforeCited: boolean,
  last: Stretch | undefined,
): 'leads' | 'follows' | 'uncited' | 'remark' {
  const words = plainWords(answer.slice(clause.start, Math.min(clause.end + 1, clause.start + 600)));
  const kind = kindOfClause(words);
  if (kind === 'remark') return 'remark';
  const text = withoutOpener(words);
  if (isBeforeCited) {
    const isShort = isChinese(text)
      ? text.length < 12 || /[:：]$/.test(text)
      : text.split(' ').length < 4 || /:$/.test(text);
    return kind !== 'content' || (isShort && isLabel(text)) ? 'leads' : 'uncited';
  }
  return kind !== 'content' || (last?.kind === 'remark' && !has('statement', text)) ? 'follows' : 'uncited';
}
