import { applySeverities, type Finding, finding, hasError, type SeverityOptions } from './finding.ts';
import { isBacked, isFactual } from './measures.ts';
import { isInPlace, type Outcome, type Report } from './report.ts';
import { requestRules } from './rules/requests.ts';

type Checked = Pick<Report, 'complete' | 'citations' | 'claims' | 'findings'>;

/** These say that there was nothing to check, so lowering one cannot make a pass. */
const NOTHING_CHECKED: Finding['rule'][] = [
  'nothing-to-check',
  'answer-empty',
  'no-citations',
  'malformed-block',
];

/** These say that Claude could not see all of the sources. */
const SOMETHING_UNSEEN = ['pages-uncitable', 'tool-failed', 'step-limit', 'files-unread'];

/** Also gives the outcome of a Report that was stored without one. */
export function outcomeOf({ complete, citations, claims, findings }: Checked): Outcome {
  if (hasError(findings)) return 'failed';
  const abstains = claims.some(({ status }) => status === 'abstention');
  // Advice on the request says nothing of the answer, and what Claude could not see matters only to "not stated".
  const castsDoubt = ({ rule, severity, accepted }: Finding): boolean =>
    (NOTHING_CHECKED.includes(rule) && !accepted) ||
    (severity === 'warning' &&
      (SOMETHING_UNSEEN.includes(rule) ? abstains : !Object.hasOwn(requestRules, rule)));
  const facts = claims.filter(isFactual);
  const isShown = complete && citations.every(isInPlace) && facts.every(isBacked);
  return isShown && (facts.length > 0 || abstains) && !findings.some(castsDoubt) ? 'passed' : 'review';
}

/** The findings under the user's severities, and the two results that follow from them. */
export function conclude(
  checked: Checked,
  options: SeverityOptions,
): Pick<Report, 'ok' | 'outcome' | 'findings'> {
  let findings = applySeverities(checked.findings, options);
  if (options.strict && outcomeOf({ ...checked, findings }) === 'review') {
    const message =
      'Not all of the answer could be shown to be supported, and strict mode accepts nothing less.';
    findings = [...findings, finding('needs-review', { message, path: 'response' })];
  }
  return { ok: !hasError(findings), outcome: outcomeOf({ ...checked, findings }), findings };
}
