// Turns what was found in an answer into its outcome, for the gate and the matcher alike.
import { applySeverities, type Finding, finding, type SeverityOptions } from '../../model/finding.ts';
import { isBacked, isFactual } from '../../model/measures.ts';
import { outcomeOf } from '../../model/outcome.ts';
import { type Claim, isInPlace, type Report } from '../../model/report.ts';
import { gateRules } from '../../model/rules/gate.ts';
import { excerpt, plural } from '../../text/excerpt.ts';
import type { Kind, MeasureName } from '../report.ts';

export interface Policy extends SeverityOptions {
  /** Those of `rules` that the caller gave. */
  overrides?: SeverityOptions['rules'];
  /** What a suite lets through without a pass. The matcher lets nothing through. */
  allows?: { measures: readonly MeasureName[]; rules: readonly string[] };
}

export type Found = Pick<Report, 'complete' | 'citations' | 'claims' | 'findings'>;

export const IF_TRUE =
  'If the sentence is true, reword the answer closer to its source, cite more of the source, or have Claude rule on ' +
  'it with --judge (in code, the "judge" option).';

/** A `stale` case sends an expired document on purpose. */
export function rulesFor(kind: Kind, { rules }: SeverityOptions): SeverityOptions['rules'] {
  return kind === 'stale' ? { 'stale-source': 'note', ...rules } : rules;
}

/** An answer that has not passed is `review` when the suite allows all that is in doubt, and `failed` when not. */
export function concludeAnswer(
  found: Found,
  kind: Kind,
  policy: Policy,
): Pick<Report, 'ok' | 'outcome' | 'findings'> {
  const { strict, allows } = policy;
  const findings = applySeverities(found.findings, { strict, rules: rulesFor(kind, policy) });
  // To say no more than that the source is out of date is to decline.
  const declines = kind === 'stale' && !found.claims.some(isFactual);
  const claims = declines ? found.claims.map((each) => withStatus(each, 'abstention')) : found.claims;
  const checked = { ...found, claims, findings };
  const outcome = caseOutcome(checked);
  if (outcome !== 'review') return { ok: outcome === 'passed', outcome, findings };

  const rest = allows && !strict ? beyondAllowed(checked, allows) : checked;
  if (caseOutcome(rest) === 'passed') return { ok: true, outcome, findings };
  const refusal = notPassed(rest, allows !== undefined && !strict);
  return { ok: false, outcome: 'failed', findings: [...findings, refusal] };
}

/** An unmet expectation is no pass, even when its rule is lowered to a note. */
function caseOutcome(found: Found): Report['outcome'] {
  const outcome = outcomeOf(found);
  return outcome === 'passed' && found.findings.some(({ rule }) => Object.hasOwn(gateRules, rule))
    ? 'review'
    : outcome;
}

const withStatus = (claim: Claim, status: Claim['status']): Claim => ({ ...claim, status });
const isDoubted = (claim: Claim): boolean => isFactual(claim) && !isBacked(claim);

/** What is left in doubt once each shortfall that the suite allows is taken as sound. */
function beyondAllowed(found: Found, { measures, rules }: NonNullable<Policy['allows']>): Found {
  const claims = found.claims.map((claim) =>
    isDoubted(claim) && measures.includes(claim.status === 'uncited' ? 'coverage' : 'support')
      ? withStatus(claim, 'supported')
      : claim,
  );
  const isAllowed = ({ rule, claim = -1 }: Finding): boolean =>
    rules.includes(rule) ||
    ((rule === 'weak-support' || rule === 'uncited-claim') && claims[claim] !== found.claims[claim]);
  return {
    ...found,
    claims,
    citations: measures.includes('traceability') ? [] : found.citations,
    findings: found.findings.filter((each) => !isAllowed(each)),
  };
}

/** Names the first doubt, and what can be done about it. */
function notPassed({ complete, claims, citations, findings }: Found, canAllow: boolean): Finding {
  const refusal = (doubt: string, fix: string, setting?: string): Finding =>
    finding('not-passed', {
      message: `The answer has not passed: ${doubt}.`,
      path: 'response.content',
      fix: canAllow && setting ? `${fix} To let it through unpassed, ${setting} in the suite.` : fix,
    });
  if (!complete) return refusal('it is not whole', 'Let the model finish its turn.');
  const doubted = claims.filter(isDoubted);
  const [first] = doubted;
  if (first) {
    const accept = canAllow ? ' Once you have read it, --accept CASE --reason TEXT passes just this.' : '';
    const others = doubted.length > 1 ? `, with ${plural(doubted.length - 1, 'more sentence')} in doubt` : '';
    const sentence = `"${excerpt(first.text, 120)}"`;
    if (first.status === 'uncited') {
      const fix = 'If it is true, have the answer cite a passage for it, or leave it out.';
      return refusal(`${sentence} has no citation${others}`, fix + accept, 'lower thresholds.coverage');
    }
    const isUnchecked = first.status === 'unchecked';
    return refusal(
      `${sentence} ${isUnchecked ? 'could not be checked' : 'is not shown by its citation'}${others}`,
      `${isUnchecked ? 'A paraphrase needs the reader or a judge. ' : ''}${IF_TRUE}${accept}`,
      'lower thresholds.support',
    );
  }
  if (!citations.every(isInPlace)) {
    const fix = 'Send the text of the source with the request.';
    return refusal('a citation could not be traced to its source', fix, 'lower thresholds.traceability');
  }
  const warning = findings.find(
    (each) => caseOutcome({ complete: true, citations, claims, findings: [each] }) !== 'passed',
  );
  return warning && claims.some(({ status }) => status !== 'no-claim')
    ? refusal(
        `it has the finding ${warning.rule}`,
        warning.fix ?? 'Mend its cause.',
        `set "rules: { ${warning.rule}: warning }"`,
      )
    : refusal('there is nothing in it to check', 'Have it state a cited fact, or decline.');
}
