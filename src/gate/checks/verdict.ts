// Whether an answer passes its case, for the gate and the matcher alike.
import { applySeverities, type Finding, hasError, type SeverityOptions } from '../../model/finding.ts';
import { doubtsOf, hasDoubt, type OpenDoubts } from '../../model/outcome.ts';
import type { Claim, Report } from '../../model/report.ts';
import { gateRules } from '../../model/rules/gate.ts';
import type { CaseKind, MeasureName } from '../report.ts';
import { notPassed } from './not-passed.ts';

export interface CaseSeverities extends SeverityOptions {
  /** Those of `rules` that the caller gave. They win over a case's own. */
  overrides?: SeverityOptions['rules'];
  /** What a suite lets through without a pass. The matcher lets nothing through. */
  allows?: Allowances;
}

interface Allowances {
  /** The measures whose threshold is below 100%. */
  measures: readonly MeasureName[];
  rules: readonly string[];
}

/** An answer's claims and citations, with the findings of both `verify` and its case. */
export type HeldAnswer = Pick<Report, 'complete' | 'citations' | 'claims' | 'findings'>;

/** A `stale` case sends an expired document on purpose, so the warning about it is expected. */
export function rulesFor(kind: CaseKind, { rules }: SeverityOptions): SeverityOptions['rules'] {
  return kind === 'stale' ? { 'stale-source': 'note', ...rules } : rules;
}

/** An answer that has not passed is `review` when the suite allows all that is in doubt, and `failed` when not. */
export function concludeAnswer(
  answer: HeldAnswer,
  kind: CaseKind,
  severities: CaseSeverities,
): Pick<Report, 'ok' | 'outcome' | 'findings'> {
  const { strict } = severities;
  const findings = applySeverities(answer.findings, { strict, rules: rulesFor(kind, severities) });
  if (hasError(findings)) return { ok: false, outcome: 'failed', findings };
  const doubts = doubtsOf({ ...answer, findings });
  // An unmet expectation is no pass, even when its rule is lowered to a note.
  doubts.findings.push(...findings.filter(({ rule }) => Object.hasOwn(gateRules, rule)));
  if (!hasDoubt(doubts)) return { ok: true, outcome: 'passed', findings };

  const allows = strict ? undefined : severities.allows;
  const rest = allows ? beyondAllowed(doubts, answer.claims, allows) : doubts;
  if (!hasDoubt(rest)) return { ok: true, outcome: 'review', findings };
  return { ok: false, outcome: 'failed', findings: [...findings, notPassed(rest, allows !== undefined)] };
}

/** The doubts that the suite does not allow. No threshold allows a claim that a person has rejected. */
function beyondAllowed(
  doubts: OpenDoubts,
  claims: readonly Claim[],
  { measures, rules }: Allowances,
): OpenDoubts {
  const allowsClaim = (claim?: Claim): boolean =>
    claim !== undefined &&
    !claim.decision &&
    measures.includes(claim.status === 'uncited' ? 'coverage' : 'support');
  const allowsFinding = ({ rule, claim = -1 }: Finding): boolean =>
    rules.includes(rule) ||
    ((rule === 'weak-support' || rule === 'uncited-claim') && allowsClaim(claims[claim]));
  return {
    ...doubts,
    claims: doubts.claims.filter((each) => !allowsClaim(each)),
    citations: measures.includes('traceability') ? [] : doubts.citations,
    findings: doubts.findings.filter((each) => !allowsFinding(each)),
  };
}
