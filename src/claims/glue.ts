import { indexed, weightOf } from '../figures/alignment.ts';
import { read } from '../figures/read.ts';
import { checkValues } from '../figures/value-checks.ts';
import type { Span } from '../model/geometry.ts';
import { partitionPoint } from '../text/sorted.ts';
import { makesNoClaim } from './no-claim.ts';
import type { Evidence } from './support.ts';

/** A partly cited sentence: the stretches that stand apart as new facts, and what is left to judge. */
export interface Division {
  uncited: Span[];
  /** The spans of asides such as "According to the report", which are not held against the evidence. */
  asides: Span[];
}

/** Where an uncited clause can part from a cited one. */
const BREAK =
  /[,;:—–](?!\d)[*_]{0,2}\s*|[，；：]\**|\s(?=(?:and|but|while|whereas|although|because|so|which|plus)\s|[(（])|\s-\s/g;
const WORDS = /[\p{L}\p{N}]/u;
const ATTRIBUTION =
  /^\W*(?:(?:however|but|so|also|and),? )?(?:according to|based on|as (?:stated|noted|described|set out|reported|of)|per|under|on (?:a|the) [\w ]{1,20} (?:note|hand|side)|the (?:following|next|same) (?:day|week|month|year)|in (?:section|clause|article|the \w+$)|from the|with (?:reports|more)|see|section|clause|page|根据|依据|按照|据|关于|至于|对于|第)|(?:\b(?:that|says|states|shows|indicating)|显示|规定|约定|指出|方面)\W*$/i;
/** This many new words make a fact. Fewer are a label or a link. */
const NEW_WORDS = 2;

/** Sorts out the uncited clauses of a sentence. `cited` are its cited stretches, in order. */
export function divide(answer: string, sentence: Span, cited: readonly Span[], evidence: Evidence): Division {
  const division: Division = { uncited: [], asides: [] };
  let from = sentence.start;
  for (const next of [...cited, undefined]) {
    const to = Math.min(next?.start ?? sentence.end, sentence.end);
    if (to > from && WORDS.test(answer.slice(from, to))) {
      const free = freeClauses(answer, { start: from, end: to }, from === sentence.start, !next);
      if (free) sort(answer, free, evidence, division);
    }
    from = Math.max(from, next?.end ?? 0);
  }
  return division;
}

/** The part of a gap that is not the start or the end of a cited clause. */
function freeClauses(answer: string, gap: Span, isFirst: boolean, isLast: boolean): Span | undefined {
  // From one character back, since the cited block may end with the comma.
  const offset = isFirst ? gap.start : gap.start - (answer[gap.start - 1] === ' ' ? 2 : 1);
  const breaks = [...answer.slice(offset, gap.end + 5).matchAll(BREAK)]
    .map((match) => ({ start: offset + match.index, end: offset + match.index + match[0].length }))
    .filter((each) => each.start <= gap.end);
  const start = isFirst ? gap.start : breaks[0]?.end;
  const end = isLast ? gap.end : breaks[partitionPoint(breaks, (each) => each.start <= gap.end) - 1]?.start;
  return start !== undefined && end !== undefined && start < end ? { start, end } : undefined;
}

function sort(answer: string, span: Span, evidence: Evidence, { uncited, asides }: Division): void {
  const text = answer.slice(span.start, Math.min(span.end, span.start + 5000));
  const isLabel = /^\**[:：]/.test(answer.slice(span.end, span.end + 3)) && text.length < 60;
  if (isLabel && !/\d/.test(text) && evidence.text.length < 5000) {
    // A label that the passage has tells which value is meant. Any other is the answer's own heading.
    if (!evidence.text.toLowerCase().includes(text.replaceAll('*', '').toLowerCase())) asides.push(span);
    return;
  }
  const clause = indexed(read(text));
  const known = evidence.reading();
  const fresh = clause.words.filter(({ word }) => !known.places.has(word.id));
  const values = checkValues(clause, known);
  if (values.conflict) return;
  const isFraming = isLabel || ATTRIBUTION.test(text.slice(0, 200));
  const hasNewValue = values.absent.some(({ quantity }) =>
    quantity?.unit ? true : !isFraming && clause.words.length > 0,
  );
  const hasNewWords =
    !isFraming && weightOf(fresh) >= NEW_WORDS && weightOf(fresh) >= weightOf(clause.words) / 2;
  if ((hasNewValue || hasNewWords) && !makesNoClaim(text, 'prose')) uncited.push(span);
  else if (fresh.length || values.absent.length) asides.push(span);
}
