import { CitetrailError } from './error.ts';
import { inEnglish, type Phrase, phrase } from './messages/phrase.ts';
import { type RuleId, rules } from './rules/index.ts';
import type { Severity } from './rules/rule.ts';

export interface Finding {
  rule: RuleId;
  severity: Severity;
  /** Always in English. `phrase` gives its key and parameters, from which a view shows it in another language. */
  message: string;
  phrase?: Phrase;
  /** Where in the exchange, such as `response.content[1]`. */
  path: string;
  /** What the source (or the request) really has. */
  found?: string;
  /** What the answer or its citation said would be there. */
  expected?: string;
  fix?: string;
  fixPhrase?: Phrase;
  /** Indexes into the Report's lists. */
  citation?: number;
  claim?: number;
  /** A person accepted the claim, so this is a note whatever its rule's severity. */
  accepted?: true;
}

export interface SeverityOptions {
  /** Severities that replace the defaults, by rule id. */
  rules?: Partial<Record<RuleId, Severity>>;
  /** Makes warnings errors. */
  strict?: boolean;
}

export interface FindingDetails
  extends Omit<Finding, 'rule' | 'severity' | 'message' | 'phrase' | 'fix' | 'fixPhrase'> {
  message: Phrase;
  fix?: Phrase;
}

export function finding(rule: RuleId, { message, fix, ...details }: FindingDetails): Finding {
  return {
    rule,
    severity: rules[rule].severity,
    message: inEnglish(message),
    phrase: message,
    ...details,
    ...(fix && { fix: inEnglish(fix), fixPhrase: fix }),
  };
}

/** Gravest first. */
export const SEVERITIES = ['error', 'warning', 'note'] as const;

export const gravestFirst = (a: Finding, b: Finding): number =>
  SEVERITIES.indexOf(a.severity) - SEVERITIES.indexOf(b.severity);

/** Refuses an unknown rule or severity. Call it before any work that would be lost to the refusal. */
export function assertSeverities(options: SeverityOptions): void {
  for (const [id, severity] of Object.entries(options.rules ?? {})) {
    if (!Object.hasOwn(rules, id) || !SEVERITIES.includes(severity)) {
      throw new CitetrailError('invalid-option', phrase('common.not-a-severity', { id, severity }), {
        next: phrase('common.not-a-severity.next'),
      });
    }
  }
}

export function applySeverities(findings: Finding[], options: SeverityOptions): Finding[] {
  assertSeverities(options);
  return findings.map((each) => {
    const chosen = each.accepted ? 'note' : (options.rules?.[each.rule] ?? each.severity);
    return { ...each, severity: options.strict && chosen === 'warning' ? 'error' : chosen };
  });
}

export function hasError(findings: readonly Finding[]): boolean {
  return findings.some((each) => each.severity === 'error');
}
