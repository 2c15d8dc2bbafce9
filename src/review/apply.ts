import { type Decided, type Decision, isAccepted } from '../model/decision.ts';
import { type Finding, finding, type SeverityOptions } from '../model/finding.ts';
import { isFactual } from '../model/measures.ts';
import { phrase, together } from '../model/messages/phrase.ts';
import { conclude } from '../model/outcome.ts';
import type { Claim, Report } from '../model/report.ts';
import { excerpt } from '../text/excerpt.ts';
import type { Ledger } from './ledger.ts';
import { citationsOf, claimSubject } from './subject.ts';

export interface ApplyOptions extends SeverityOptions {
  /** A gate case's id. */
  scope?: string;
}

/** The Report with each decision beside its claim, and its outcome worked out again. Statuses and findings are kept. */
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
  if (!claim.decision || claim.decision.action === 'accept') return [];
  const { action, by, reason, correction } = claim.decision;
  return [
    finding('claim-rejected', {
      message: phrase(`review.claim.${action}`, {
        by: excerpt(by),
        text: excerpt(claim.text, 120),
        reason: excerpt(reason, 400),
      }),
      path: citationsOf(report, claim)[0]?.path ?? 'response.content',
      claim: index,
      fix: correction && phrase('review.claim.correct.fix', { text: excerpt(correction.text, 300) }),
    }),
  ];
}

export function lapseFinding({ action, by, at, scope, field, text }: Decision): Finding {
  const words = { text: excerpt(text, 120), scope: excerpt(scope) };
  const about = field
    ? phrase('review.about-field', { field, ...words })
    : phrase('review.about-claim', words);
  const decided = phrase(`review.decided.${action}`, { by: excerpt(by), about, day: at.slice(0, 10) });
  return finding('decision-lapsed', {
    message: together(decided, phrase('review.lapsed')),
    path: field ? `fields.${field}` : 'response.content',
  });
}
