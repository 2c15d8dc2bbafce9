import { isDictated } from '../../claims/dictation.ts';
import type { ApiRequest } from '../../model/api.ts';
import type { Finding } from '../../model/finding.ts';
import type { StoredRuling } from '../../model/judge.ts';
import { isFactual } from '../../model/measures.ts';
import { because, phrase } from '../../model/messages/phrase.ts';
import type { CheckedCitation, Claim } from '../../model/report.ts';
import type { Source } from '../../sources/open.ts';
import type { Answer } from '../answer.ts';
import { repeatFinder } from '../coverage/earlier-turns.ts';
import type { Verdict } from '../position/verdict.ts';
import { sourceConflicts } from '../sources/source-conflicts.ts';
import { sourceSearch } from '../sources/source-search.ts';
import { staleSources } from '../sources/stale.ts';
import { suggestPassages } from '../sources/suggestions.ts';
import { poseClaims } from './assertions.ts';
import { claimFindings, markupFindings } from './claim-findings.ts';
import { type AssessOptions, assessClaims } from './claims.ts';

interface SupportOptions extends AssessOptions {
  question: string;
  citations: CheckedCitation[];
  complete: boolean;
  refused: boolean;
  /** The turns before the answer. */
  turns: ApiRequest['messages'];
  now: number;
  context: number;
}

/** Cuts an answer into claims, has them judged, and says what to report of them. */
export type Policy = typeof checkSupport;

/** Code needs no citation, but an answer that is only a fenced JSON object does state facts. */
const isData = ({ text }: Claim): boolean => /^```(?:json)?\s*[{[]/i.test(text.slice(0, 40));

/** Every check of what the answer says, once its citations' positions are known. */
export async function checkSupport(
  answer: Answer,
  verdicts: Verdict[],
  sources: Source[],
  options: SupportOptions,
): Promise<{ claims: Claim[]; findings: Finding[]; rulings: StoredRuling[]; statesFacts: boolean }> {
  const posing = poseClaims(answer, verdicts, options.question);
  const { assessed, findings, rulings } = await assessClaims(answer, verdicts, posing, options);
  const claims = assessed.map(({ claim }) => claim);
  if (!answer.citations.length && isDictated(answer.text, options.question)) {
    for (const claim of claims)
      Object.assign(claim, { status: 'no-claim', ...because(phrase('verify.reason.dictated')) });
    return { claims, findings, rulings, statesFacts: false };
  }
  const isRepeat = repeatFinder(options.turns);
  const repeats = new Set(
    assessed.flatMap(({ claim, words }) => (claim.status === 'uncited' && isRepeat(words) ? claim : [])),
  );
  for (const claim of repeats) Object.assign(claim, because(phrase('verify.reason.repeated')));

  const search = sourceSearch(sources);
  suggestPassages(assessed, verdicts, search, options.context);
  return {
    claims,
    rulings,
    findings: [
      ...claimFindings(answer, assessed),
      ...markupFindings(answer),
      ...(sources.length > 1 ? sourceConflicts(answer, assessed, verdicts, search, options.context) : []),
      ...staleSources(verdicts, options.now),
      ...findings,
    ],
    statesFacts:
      claims.some((claim) => isFactual(claim) && !repeats.has(claim)) ||
      (claims.some(isData) && !claims.some(({ status }) => status === 'abstention')),
  };
}
