import { type Decided, type Decision, isAccepted } from '../model/decision.ts';
import { type Finding, finding, type SeverityOptions } from '../model/finding.ts';
import { isFactual } from '../model/measures.ts';
import { conclude } from '../model/outcome.ts';
import type { Claim, Report } from '../model/report.ts';
import { excerpt } from '../text/excerpt.ts';
import type { Ledger } from './ledger.ts';
import { citationsOf, claimSubject } from './subject.ts';

export interface ApplyOptions extends SeverityOptions {
  /** A gate case's id. */
  scope?: string;
}

const DONE = { accept: 'accepted', reject: 'rejected', correct: 'corrected' };

/** The Report with each decision beside its claim, and concluded again. No status changes, and no finding goes. */
export function withDecisions(report: Report, ledger: Ledger, options: ApplyOptions = {}): Report {
  if (ledger.isEmpty) return report;
  const claims = report.claims.map((claim): Claim => {
    const decision = ledger.inForce(claimSubject(report, claim, options.scope), citationsOf(report, claim));
    return decision ? { ...claim, decision: decidedOf(decision) } : claim;
  });
  if (claims.every((claim, index) => claim === report.claims[index])) return report;

  const facts = claims.filter(isFactual);
  const isWaived = ({ rule, claim = -1 }: Finding): boolean =>
    rule === 'no-citations' ? facts.length > 0 && facts.every(isAccepted) : isAccepted(claims[claim] ?? {});
  // These two follow from the claims, so they are worked out again.
  const kept = report.findings.filter(({ rule }) => rule !== 'needs-review' && rule !== 'claim-rejected');
  const findings = [
    ...kept.map((each): Finding => (isWaived(each) ? { ...each, accepted: true } : each)),
    ...claims.flatMap((claim, index) => rejection(report, claim, index)),
  ];
  const strict = options.strict ?? report.findings.some(({ rule }) => rule === 'needs-review');
  return {
    ...report,
    claims,
    ...conclude({ ...report, claims, findings }, { rules: options.rules, strict }),
  };
}

export function decidedOf({ action, reason, by, at, correction }: Decided): Decided {
  return { action, reason, by, at, ...(correction && { correction }) };
}

function rejection(report: Report, claim: Claim, index: number): Finding[] {
  if (!claim.decision || isAccepted(claim)) return [];
  const { action, by, reason, correction } = claim.decision;
  return [
    finding('claim-rejected', {
      message: `${excerpt(by)} ${DONE[action]} "${excerpt(claim.text, 120)}". ${excerpt(reason, 400)}`,
      path: citationsOf(report, claim)[0]?.path ?? 'response.content',
      claim: index,
      fix: correction && `It should say: "${excerpt(correction.text, 300)}"`,
    }),
  ];
}

export function lapseFinding({ action, by, at, scope, field, text }: Decision): Finding {
  const about = `${field ? `${field} = ` : ''}"${excerpt(text, 120)}" in ${excerpt(scope)}`;
  return finding('decision-lapsed', {
    message: `${excerpt(by)} ${DONE[action]} ${about} on ${at.slice(0, 10)}. It or its quotes have changed, so the decision has lapsed.`,
    path: field ? `fields.${field}` : 'response.content',
  });
}
