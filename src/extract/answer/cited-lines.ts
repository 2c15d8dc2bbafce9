import { holdsValue } from '../../figures/values.ts';
import type { CheckedCitation } from '../../model/report.ts';
import type { FieldLine } from './lines.ts';

export interface CitedLine extends FieldLine {
  citations: CheckedCitation[];
}

const identities = new WeakMap<CheckedCitation, string>();

/** Two blocks of an answer can carry the same citation. Many values can share it, so it is written out once. */
function identityOf(citation: CheckedCitation): string {
  const identity = identities.get(citation) ?? JSON.stringify(citation.raw);
  identities.set(citation, identity);
  return identity;
}

export const distinct = (citations: CheckedCitation[]): CheckedCitation[] =>
  citations.length < 2
    ? citations
    : [...new Map(citations.toReversed().map((each) => [identityOf(each), each])).values()].reverse();

/** A line has the citations of the blocks that cover part of its value, and not of those that only come near. */
export function withCitations(lines: FieldLine[], all: readonly CheckedCitation[]): CitedLine[] {
  let first = 0;
  return lines.map((line, index) => {
    while ((all[first]?.span.end ?? Infinity) < line.start) first++;
    const covering: CheckedCitation[] = [];
    for (let at = first; (all[at]?.span.start ?? Infinity) <= line.end; at++) {
      const { start, end } = (all[at] as CheckedCitation).span;
      if (start === end || (start < line.end && end > line.start)) covering.push(all[at] as CheckedCitation);
    }
    const citations = distinct(covering);
    // A block that spans several lines also carries the other lines' citations. Keep only those that quote this value.
    const isShared = ({ span }: CheckedCitation): boolean =>
      span.start < (lines[index - 1]?.end ?? 0) || span.end > (lines[index + 1]?.start ?? Infinity);
    const kept = citations.filter(
      (each) => citations.length === 1 || !isShared(each) || holdsValue(each.passage?.text ?? '', line.raw),
    );
    return { ...line, citations: kept.length ? kept : citations };
  });
}
