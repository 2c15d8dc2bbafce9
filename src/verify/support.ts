import { isDictated } from '../claims/dictation.ts';
import type { Finding } from '../model/finding.ts';
import type { Judge } from '../model/judge.ts';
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

/** A fenced JSON object or a lone "Yes" needs no citation beside a cited sentence, but may be the whole answer. */
const isBareAnswer = ({ text }: Claim): boolean =>
  /^```(?:json)?\s*[{[]|^\W*(?:yes|no|是的?|否|不是|不?可以|不?能)[\s*.!。！]*$/i.test(text.slice(0, 40));

/** Every check of what the answer says, once its citations' positions are known. */
export async function checkSupport(
  answer: Answer,
  verdicts: Verdict[],
  sources: Source[],
  { question = '', judge, now, context }: { question?: string; judge?: Judge; now: number; context: number },
): Promise<{ claims: Claim[]; findings: Finding[]; statesFacts: boolean }> {
  const assessed = assessClaims(answer, verdicts);
  const dictated = !answer.citations.length && isDictated(answer.text, question);
  if (dictated)
    for (const { claim } of assessed)
      Object.assign(claim, { status: 'no-claim', reason: 'The user dictated it.' });
  const judged = judge ? await applyJudge(assessed, judge) : [];
  if (sources.length) suggestPassages(assessed, verdicts, sourceSearch(sources, verdicts), context);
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
  const statesFacts =
    claims.some(isFactual) ||
    (!dictated && claims.some(isBareAnswer) && !claims.some(({ status }) => status === 'abstention'));
  return { claims, findings, statesFacts };
}
