import type { Span } from '../../model/geometry.ts';
import type { Claim } from '../../model/report.ts';
import type { Child } from '../markup.ts';
import { h } from '../markup.ts';
import { isFlagged, type Note, type Review } from '../review.ts';
import type { Decorations } from './markup.ts';

export interface MarkStyle<T> {
  marker(note: Note, citation: number): T;
  flag(claim: Claim, index: number): T;
}

/** A marker after each cited block, once for each number, and a flag after each sentence that has a problem. */
export function marksOf<T>({ report, noteOf }: Review, style: MarkStyle<T>): { at: number; mark: T }[] {
  const seen = new Set<string>();
  const markers = report.citations.flatMap(({ span }, index) => {
    const note = noteOf[index] as Note;
    const key = `${span.end}:${note.number}`;
    return !seen.has(key) && seen.add(key) ? [{ at: span.end, mark: style.marker(note, index) }] : [];
  });
  const flags = report.claims.flatMap((claim, index) =>
    isFlagged(claim) ? [{ at: claim.span.end, mark: style.flag(claim, index) }] : [],
  );
  return [...markers, ...flags];
}

/** The marks, with each sentence in an element of its own and its conflicting words picked out. */
export function decorationsOf(review: Review, style: MarkStyle<Child>): Decorations {
  const { answer, claims } = review.report;
  const conflicts = review.problems.flatMap(({ claim = -1, conflict, expected }) => {
    const span = claims[claim]?.span;
    const words = conflict && span && findWords(answer.slice(span.start, span.end), expected);
    return words ? [{ start: span.start + words.start, end: span.start + words.end }] : [];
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
              'data-opens': claim.citations.length > 0 || isFlagged(claim),
            },
            inner,
          ),
      })),
    ],
  };
}

/** The first place where `words` stand whole: "30" is not in "300". Line breaks count as spaces. */
export function findWords(text: string, words: string | undefined): Span | undefined {
  if (!words?.trim() || words.length > 500) return undefined;
  const parts = words
    .trim()
    .split(/\s+/)
    .map((part) => part.replace(/[\\^$.*+?()[\]{}|]/g, '\\$&'));
  const [before, after] = [
    /^\w/.test(words) ? '(?<!\\w|\\d[.,])' : '',
    /\w$/.test(words) ? '(?!\\w|[.,]\\d)' : '',
  ];
  const match = new RegExp(before + parts.join('\\s+') + after, 'i').exec(text);
  return match ? { start: match.index, end: match.index + match[0].length } : undefined;
}
