import { type CutClaim, claimsOf } from '../../claims/index.ts';
import type { Assertion, Evidence, Setting } from '../../support/claim.ts';
import { claimsAsEvidence, type UncitedClause } from '../../support/summaries.ts';
import { isVerbatim } from '../../support/verbatim.ts';
import type { Answer } from '../answer.ts';
import type { Verdict } from '../position/verdict.ts';
import { evidenceOf, isHidden } from './evidence.ts';

/** A claim, ready for `support/` to judge. A cited fact has an `assertion`, and an uncited one a `summary`. */
export interface Posed {
  cut: Pick<CutClaim, 'start' | 'end' | 'kind' | 'citations' | 'sentence' | 'introduction'>;
  assertion?: Assertion;
  summary?: UncitedClause;
}

const NEARBY_LENGTH = 400;
/** An uncited fact is compared with at least this many claims on each side, which is all of any usual answer. */
const REACH = 40;

/** Cuts the answer into claims, and gives each its evidence. */
export function poseClaims(
  answer: Answer,
  verdicts: Verdict[],
  question: string,
): { posed: Posed[]; setting: Setting } {
  const evidence = evidenceOf(verdicts);
  const evidenceFor = (citations: Iterable<number>): Evidence[] =>
    [...new Set(Array.from(citations, (index) => evidence[index]))].filter((each) => each !== undefined);
  const cuts = claimsOf(answer);
  const isCitedFact = ({ kind, citations }: CutClaim): boolean => kind === 'fact' && citations.length > 0;
  const said = new Map<number, Evidence>();
  const saidAround = (index: number): Evidence => {
    const first = Math.max(0, index - (index % REACH) - REACH);
    const known =
      said.get(first) ??
      claimsAsEvidence(
        cuts
          .slice(first, first + 3 * REACH)
          .filter(isCitedFact)
          .map(({ sentence }) => sentence),
      );
    said.set(first, known);
    return known;
  };
  const posed = cuts.map((cut, index): Posed => {
    const { kind, citations, sentence: text, leadIn } = cut;
    if (kind === 'reply')
      return {
        cut,
        summary: {
          text,
          leadIn,
          beside: [],
          said: claimsAsEvidence([cuts[index + 1]?.sentence ?? '']),
          opensSentence: true,
        },
      };
    if (!citations.length)
      return kind === 'fact'
        ? { cut, summary: { text, leadIn, beside: evidenceFor(cut.beside), said: saidAround(index) } }
        : { cut };
    // A cited abstention can be a copy of its source, which may itself say "not stated". It is then a fact.
    if (kind !== 'fact' && !isVerbatim(text, evidenceFor(citations))) return { cut };
    const neighbours = [cuts[index - 1], cuts[index + 1]].filter(
      (each) => each?.kind === 'fact' && each.leadIn === leadIn,
    );
    const assertion: Assertion = {
      text,
      parts: cut.parts.map((part) => ({ text: part.text, evidence: evidenceFor(part.citations) })),
      leadIn,
      nearby: neighbours.map((each) => each?.sentence.slice(0, NEARBY_LENGTH)).join(' '),
      partial: citations.some((at) => isHidden(verdicts[at] as Verdict)),
    };
    return { cut, assertion };
  });
  return { posed, setting: { question, cited: evidenceFor(evidence.keys()) } };
}
