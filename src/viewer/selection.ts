import type { Claim, Passage } from '../model/report.ts';
import type { Problem } from '../render/problems.ts';
import type { Note, Review } from '../render/review.ts';
import { dataNumber } from './dom.ts';

/** What to open. Each is an index: into the report's citations or claims, or into its problems in reading order. */
export interface Target {
  citation?: number;
  claim?: number;
  problem?: number;
}

/** A target, with everything that belongs to it. */
export interface Selection extends Target {
  claims: number[];
  note?: Note;
  /** The citation's passage, or else one that might back the sentence. */
  passage?: Passage;
  problems: Problem[];
}

export function targetOf(element: HTMLElement): Target {
  const [citation, claim, problem] = ['citation', 'claim', 'problem'].map((name) =>
    dataNumber(element, name),
  );
  return { citation, claim, problem };
}

export function select({ report, noteOf, problems }: Review, target: Target): Selection | undefined {
  const asked = problems[target.problem ?? -1];
  const claim = asked ? asked.claim : target.claim;
  const sentence: Claim | undefined = report.claims[claim ?? -1];
  const atFault = (asked ? [asked] : problems).find(
    (each) => each.claim === claim && each.citation !== undefined,
  );
  const citation =
    target.citation ?? (asked || sentence ? atFault?.citation : undefined) ?? sentence?.citations[0];
  const note = noteOf[citation ?? -1];
  if (!asked && !sentence && !note) return undefined;

  const claims = sentence
    ? [claim as number]
    : report.claims.flatMap((each, index) => (each.citations.includes(citation ?? -1) ? [index] : []));
  const related = problems.filter(
    (each) =>
      each === asked ||
      (each.claim === undefined ? note && each.citation === citation : claims.includes(each.claim)),
  );
  return {
    citation,
    claim,
    problem: related[0] && problems.indexOf(asked ?? related[0]),
    claims,
    note,
    passage: note ? report.citations[citation as number]?.passage : sentence?.suggestion,
    problems: related,
  };
}
