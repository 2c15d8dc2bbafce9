import type { Judge } from '../claims/judge.ts';
import type { Finding } from '../model/finding.ts';
import { isFactual } from '../model/measures.ts';
import type { Claim } from '../model/report.ts';
import type { Source } from '../sources/open.ts';
import type { Answer } from './answer.ts';
import { claimFindings, markupFindings } from './claim-findings.ts';
import { assessClaims } from './claims.ts';
import { applyJudge } from './judging.ts';
import { sourceConflicts } from './source-conflicts.ts';
import { sourceSearch } from './source-search.ts';
import { staleSources } from './stale.ts';
import { suggestPassages } from './suggestions.ts';
import type { Verdict } from './verdict.ts';

/** Every check of what the answer says, once its citations' positions are known. */
export async function checkSupport(
  answer: Answer,
  verdicts: Verdict[],
  sources: Source[],
  { judge, now, context }: { judge?: Judge; now: number; context: number },
): Promise<{ claims: Claim[]; findings: Finding[]; statesFacts: boolean }> {
  const assessed = assessClaims(answer, verdicts);
  const judged = judge ? await applyJudge(assessed, judge) : [];
  if (sources.length) suggestPassages(assessed, sourceSearch(sources, verdicts), context);
  const claims = assessed.map(({ claim }) => claim);
  const findings = [
    ...claimFindings(answer, assessed),
    ...markupFindings(answer),
    ...(sources.length > 1
      ? sourceConflicts(answer, assessed, verdicts, sourceSearch(sources, verdicts))
      : []),
    ...staleSources(verdicts, now),
    ...judged,
  ];
  // Code makes no claim, but a fenced JSON object is an answer in another form.
  const statesFacts = claims.some((claim) => isFactual(claim) || /^```(?:json)?\s*[{[]/i.test(claim.text));
  return { claims, findings, statesFacts };
}
