import { type Child, h } from '../markup.ts';
import type { Note } from '../notes.ts';
import { findingsIn } from '../problems.ts';
import type { Review } from '../review.ts';
import { findWords, shifted } from '../stress.ts';
import type { Badge } from '../tone.ts';
import type { Decorations } from './markup.ts';

export interface MarkStyle<T> {
  marker(note: Note, citation: number): T;
  flag(flag: Badge, claim: number): T;
}

/** A marker after each cited block, once for each number, and a flag after each sentence that has a problem. */
export function marksOf<T>(
  { report, noteOf, flags }: Review,
  style: MarkStyle<T>,
): { at: number; mark: T }[] {
  const seen = new Set<string>();
  const markers = report.citations.flatMap(({ span }, index) => {
    const note = noteOf[index] as Note;
    const key = `${span.end}:${note.number}`;
    return !seen.has(key) && seen.add(key) ? [{ at: span.end, mark: style.marker(note, index) }] : [];
  });
  const flagged = report.claims.flatMap(({ span }, index) => {
    const flag = flags[index];
    return flag ? [{ at: span.end, mark: style.flag(flag, index) }] : [];
  });
  return [...markers, ...flagged];
}

/** The marks, with each sentence in an element of its own and its conflicting words picked out. */
export function decorationsOf(review: Review, style: MarkStyle<Child>): Decorations {
  const { answer, claims } = review.report;
  const conflicts = review.problems
    .flatMap(findingsIn)
    .flatMap(({ rule, claim = -1, conflict, expected }) => {
      const span = claims[claim]?.span;
      const words =
        (conflict || rule === 'conflicting-sources') &&
        span &&
        findWords(answer.slice(span.start, span.end), expected);
      return words ? [shifted(words, span.start)] : [];
    });
  return {
    pins: marksOf(review, style).map(({ at, mark }) => ({ at, markup: mark })),
    layers: [
      conflicts
        .sort((a, b) => a.start - b.start)
        .filter((span, index) => span.start >= (conflicts[index - 1]?.end ?? 0))
        .map((span) => ({ ...span, wrap: (inner) => h('mark.conflict', {}, inner) })),
      claims.map((claim, index) => ({
        ...claim.span,
        wrap: (inner) =>
          h(
            'span.claim',
            {
              'data-claim': index,
              'data-status': claim.status,
              'data-tone': !claim.decision && review.flags[index]?.tone,
              'data-opens': claim.citations.length > 0 || review.flags[index] !== undefined,
            },
            inner,
          ),
      })),
    ],
  };
}
