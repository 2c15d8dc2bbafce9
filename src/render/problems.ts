import { isInPlace, type Report } from '../model/report.ts';
import { type Explained, explain } from './explain.ts';
import type { Words } from './words/index.ts';

/** All that is wrong with one sentence, led by the gravest finding. Any other finding is a problem by itself. */
export interface Problem extends Explained {
  /** An index into the report's claims. */
  sentence?: number;
  also: Explained[];
}

export const findingsIn = (problem: Problem): Explained[] => [problem, ...problem.also];

/** A report's errors and warnings: those about the whole answer, then the others in reading order. */
export function problemsOf(report: Report, words: Words): Problem[] {
  const { claims, citations, findings } = report;
  const firstClaimOf = new Map<number | undefined, number>();
  for (const [index, claim] of claims.entries())
    for (const citation of claim.citations)
      if (!firstClaimOf.has(citation)) firstClaimOf.set(citation, index);
  const restsOnNothing = (index: number): boolean =>
    !claims[index]?.citations.some((at) => citations[at] && isInPlace(citations[at]));

  const problems = new Map<unknown, Problem>();
  // Among findings that are as grave, a wrong quote leads, since the rest may only follow from it.
  const rank = ({ severity, claim }: Report['findings'][number]): number =>
    (severity === 'error' ? 0 : 2) + (claim === undefined ? 0 : 1);
  for (const finding of findings
    .filter((each) => each.severity !== 'note')
    .sort((a, b) => rank(a) - rank(b))) {
    const sentence = finding.claim ?? firstClaimOf.get(finding.citation);
    const explained = explain(finding, words, report);
    const problem = problems.get(sentence);
    if (!problem) problems.set(sentence ?? finding, { ...explained, sentence, also: [] });
    // Weak support is left out when none of the sentence's quotes is in place, since it only follows from that.
    else if (finding.rule !== 'weak-support' || !restsOnNothing(sentence as number))
      problem.also.push(explained);
  }
  const offsetOf = ({ sentence = -1, citation = -1 }: Problem): number =>
    (claims[sentence] ?? citations[citation])?.span.start ?? -1;
  return [...problems.values()].sort((a, b) => offsetOf(a) - offsetOf(b));
}
