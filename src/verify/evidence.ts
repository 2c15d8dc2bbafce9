import { EVIDENCE_LENGTH, type Evidence, evidenceOf } from '../claims/support.ts';
import { isInPlace } from '../model/report.ts';
import type { Verdict } from './verdict.ts';

/** What the citations of one claim give to judge it by. */
export interface Cited {
  evidence: Evidence;
  passages: string[];
  /** Some of it could not be seen, so nothing can be called absent. */
  partial: boolean;
}

/** How much of the text before a passage can tell what "it" is. */
const REFERENT_LENGTH = 300;

/** A quote is evidence when it is in place. A web quote is too, since no page exists to check it against. */
function usableText(verdict: Verdict): string | undefined {
  const { position, passage } = verdict;
  if (isInPlace(verdict)) return passage?.text;
  if (position !== 'unchecked' || !passage?.text.trim()) return undefined;
  // The cut may fall inside a word or a number.
  return passage.clipped ? passage.text.replace(/[\w$.,]{0,30}\.\.\.$/, '') : passage.text;
}

function citedBy(verdicts: Verdict[]): Cited {
  const passages = [...new Set(verdicts.map(usableText))].filter((passage) => passage !== undefined);
  const referents = (): string =>
    verdicts
      .slice(0, 8)
      .flatMap(({ passage, at }) => [passage?.title, ...(at?.location.around(REFERENT_LENGTH).before ?? [])])
      .join('\n');
  const evidence = evidenceOf(passages, referents);
  const isHidden = ({ position, passage }: Verdict): boolean =>
    position === 'unchecked' && (!passage || !!passage.clipped);
  return { evidence, passages, partial: verdicts.some(isHidden) || evidence.text.length > EVIDENCE_LENGTH };
}

/** Finds the evidence of some citations. Neighbouring claims that cite the same passages share one reading of them. */
export function evidenceFinder(verdicts: Verdict[]): (citations: number[]) => Cited {
  let last: { own: Verdict[]; cited: Cited } | undefined;
  const isSame = (a: Verdict, b: Verdict | undefined): boolean =>
    a === b ||
    (a.position === b?.position &&
      a.at !== undefined &&
      a.at.source === b.at?.source &&
      a.passage?.range?.start === b.passage?.range?.start &&
      a.passage?.text === b.passage?.text);
  return (citations) => {
    const own = citations.map((index) => verdicts[index] as Verdict);
    if (last?.own.length !== own.length || !own.every((each, index) => isSame(each, last?.own[index])))
      last = { own, cited: citedBy(own) };
    return last.cited;
  };
}
