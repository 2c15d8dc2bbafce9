import { applySeverities, type Finding, finding, hasError, type SeverityOptions } from './finding.ts';
import { isBacked, isFactual } from './measures.ts';
import { phrase } from './messages/phrase.ts';
import { type CheckedCitation, type Claim, isInPlace, type Outcome, type Report } from './report.ts';
import { requestRules } from './rules/requests.ts';

type CheckResults = Pick<Report, 'complete' | 'citations' | 'claims' | 'findings'>;

/** These say that there was nothing to check, so lowering one cannot make a pass. */
const NOTHING_CHECKED: Finding['rule'][] = [
  'nothing-to-check',
  'answer-empty',
  'no-citations',
  'malformed-block',
];

/** These say that Claude could not see all of the sources. */
const SOMETHING_UNSEEN = ['pages-uncitable', 'tool-failed', 'step-limit', 'files-unread'];

/** Everything that makes an answer with no error `review` instead of `passed`. */
export interface OpenDoubts {
  isIncomplete: boolean;
  /** It states no fact, and does not decline. */
  isEmpty: boolean;
  claims: Claim[];
  citations: CheckedCitation[];
  findings: Finding[];
}

export function doubtsOf({ complete, citations, claims, findings }: CheckResults): OpenDoubts {
  const abstains = claims.some(({ status }) => status === 'abstention');
  // A warning about the request casts no doubt on the answer. One about unseen sources does so only if the answer
  // abstains.
  const castsDoubt = ({ rule, severity, accepted }: Finding): boolean =>
    (NOTHING_CHECKED.includes(rule) && !accepted) ||
    (severity === 'warning' &&
      (SOMETHING_UNSEEN.includes(rule) ? abstains : !Object.hasOwn(requestRules, rule)));
  const facts = claims.filter(isFactual);
  return {
    isIncomplete: !complete,
    isEmpty: !facts.length && !abstains,
    claims: facts.filter((each) => !isBacked(each)),
    citations: citations.filter((each) => !isInPlace(each)),
    findings: findings.filter(castsDoubt),
  };
}

export function hasDoubt({ isIncomplete, isEmpty, claims, citations, findings }: OpenDoubts): boolean {
  return isIncomplete || isEmpty || claims.length + citations.length + findings.length > 0;
}

/** Also gives the outcome of a Report that was stored without one. */
export function outcomeOf(checked: CheckResults): Outcome {
  if (hasError(checked.findings)) return 'failed';
  return hasDoubt(doubtsOf(checked)) ? 'review' : 'passed';
}

/** The findings under the user's severities, and the two results that follow from them. */
export function conclude(
  checked: CheckResults,
  options: SeverityOptions,
): Pick<Report, 'ok' | 'outcome' | 'findings'> {
  let findings = applySeverities(checked.findings, options);
  if (options.strict && outcomeOf({ ...checked, findings }) === 'review') {
    const message = phrase('render.needs-review');
    findings = [...findings, finding('needs-review', { message, path: 'response' })];
  }
  return { ok: !hasError(findings), outcome: outcomeOf({ ...checked, findings }), findings };
}
