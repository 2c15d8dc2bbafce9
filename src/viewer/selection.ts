import type { Claim, Passage } from '../model/report.ts';
import type { Explained } from '../render/explain.ts';
import type { Note } from '../render/notes.ts';
import { findingsIn } from '../render/problems.ts';
import type { Review } from '../render/review.ts';
import { dataNumber } from './dom.ts';

/** What to open. Each is an index: into the report's citations or claims, or into its problems in reading order. */
export interface OpenTarget {
  citation?: number;
  claim?: number;
  problem?: number;
}

/** A target, with everything that belongs to it. */
export interface Selection extends OpenTarget {
  claims: number[];
  note?: Note;
  /** The citation's passage, or else one that might back the sentence. */
  passage?: Passage;
  /** What another source says instead. */
  disagreeing?: Passage;
  findings: Explained[];
}

export function openTargetOf(element: HTMLElement): OpenTarget {
  const [citation, claim, problem] = ['citation', 'claim', 'problem'].map((name) =>
    dataNumber(element, name),
  );
  return { citation, claim, problem };
}

export function select({ report, noteOf, problems }: Review, target: OpenTarget): Selection | undefined {
  const asked = problems[target.problem ?? -1];
  const claim = asked ? asked.sentence : target.claim;
  const sentence: Claim | undefined = report.claims[claim ?? -1];
  const own = asked ?? (sentence && problems.find((each) => each.sentence === claim));
  const citation = target.citation ?? own?.citation ?? sentence?.citations[0];
  const note = noteOf[citation ?? -1];
  if (!asked && !sentence && !note) return undefined;

  const claims = sentence
    ? [claim as number]
    : report.claims.flatMap((each, index) => (each.citations.includes(citation ?? -1) ? [index] : []));
  const isRelated = (each: Explained): boolean =>
    each === asked ||
    (each.claim === undefined ? !!note && each.citation === citation : claims.includes(each.claim));
  const problem = own ?? problems.find((each) => findingsIn(each).some(isRelated));
  return {
    citation,
    claim,
    problem: problem && problems.indexOf(problem),
    claims,
    note,
    passage: note ? report.citations[citation as number]?.passage : sentence?.suggestion,
    disagreeing: claims.map((index) => report.claims[index]?.disagreeing).find(Boolean),
    findings: problems.flatMap(findingsIn).filter(isRelated),
  };
}
