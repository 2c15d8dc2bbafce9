// Turns what was found in an answer into its outcome, for the gate and the matcher alike.

import { applySeverities, type Finding, finding, type SeverityOptions } from '../../model/finding.ts';
import { isBacked, isFactual } from '../../model/measures.ts';
import { type Phrase, phrase, type Wording } from '../../model/messages/phrase.ts';
import { outcomeOf } from '../../model/outcome.ts';
import { type Claim, isInPlace, type Report } from '../../model/report.ts';
import { gateRules } from '../../model/rules/gate.ts';
import { excerpt } from '../../text/excerpt.ts';
import type { Kind, MeasureName } from '../report.ts';

export interface Policy extends SeverityOptions {
  /** Those of `rules` that the caller gave. */
  overrides?: SeverityOptions['rules'];
  /** What a suite lets through without a pass. The matcher lets nothing through. */
  allows?: { measures: readonly MeasureName[]; rules: readonly string[] };
}

export type Found = Pick<Report, 'complete' | 'citations' | 'claims' | 'findings'>;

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
  const refusal = (doubt: Phrase, fix: Wording[], allowance: Phrase[] = []): Finding =>
    finding('not-passed', {
      message: phrase('gate.not-passed', { doubt }),
      path: 'response.content',
      fix: phrase('common.sentences', { all: canAllow ? [...fix, ...allowance] : fix }),
    });
  const lower = (measure: MeasureName): Phrase => phrase('gate.allow.threshold', { measure });
  if (!complete) return refusal(phrase('gate.doubt.incomplete'), [phrase('gate.not-whole.fix')]);
  const [first, ...others] = claims.filter(isDoubted);
  if (first) {
    const status = first.status === 'uncited' || first.status === 'unchecked' ? first.status : 'weak';
    const doubt = phrase(`gate.doubt.${status}`, { sentence: excerpt(first.text, 120) });
    return refusal(
      others.length ? phrase('gate.doubt.more', { doubt, count: others.length }) : doubt,
      CLAIM_FIXES[status],
      [phrase('gate.allow.accept'), lower(status === 'uncited' ? 'coverage' : 'support')],
    );
  }
  if (!citations.every(isInPlace))
    return refusal(
      phrase('gate.doubt.untraced'),
      [phrase('gate.doubt.untraced.fix')],
      [lower('traceability')],
    );
  const warning = findings.find(
    (each) => caseOutcome({ complete: true, citations, claims, findings: [each] }) !== 'passed',
  );
  if (!warning || claims.every(({ status }) => status === 'no-claim'))
    return refusal(phrase('gate.doubt.empty'), [phrase('gate.doubt.empty.fix')]);
  const { rule, fixPhrase, fix = phrase('gate.doubt.finding.fix') } = warning;
  return refusal(
    phrase('gate.doubt.finding', { rule }),
    [fixPhrase ?? fix],
    [phrase('gate.allow.rule', { setting: `rules: { ${rule}: warning }` })],
  );
}

const CLAIM_FIXES = {
  uncited: [phrase('gate.doubt.uncited.fix')],
  unchecked: [phrase('gate.doubt.unchecked.fix'), phrase('gate.if-true')],
  weak: [phrase('gate.if-true')],
};
