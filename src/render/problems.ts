import type { Finding } from '../model/finding.ts';
import type { Report } from '../model/report.ts';
import type { RuleId } from '../model/rules/index.ts';
import type { Words } from './words/index.ts';

/** A finding, told to a reader who is not an engineer. */
export interface Problem extends Finding {
  /** A word or two, in the reader's language. */
  label: string;
  /** One plain sentence in that language, for the rules that readers meet. It stands in for the message. */
  gist?: string;
  /** What the check adds to the gist, in English. */
  detail?: string;
  /** `expected` and `found` are the very words that conflict. */
  conflict?: boolean;
}

const WORD_CONFLICTS: RuleId[] = [
  'quantity-conflict',
  'negation-conflict',
  'direction-conflict',
  'party-conflict',
];
/** Their messages only repeat the sentence and its reason. */
const STATUSES: RuleId[] = ['judged-conflict', 'weak-support', 'uncited-claim'];

/** A report's errors and warnings: those about the whole answer, then the others in reading order. */
export function problemsOf(report: Report, words: Words): Problem[] {
  const { claims, citations, findings } = report;
  const offsetOf = ({ claim = -1, citation = -1 }: Finding): number =>
    (claims[claim] ?? citations[citation])?.span.start ?? -1;
  return findings
    .filter((each) => each.severity !== 'note')
    .sort((a, b) => offsetOf(a) - offsetOf(b))
    .map((each) => problemOf(each, words, report));
}

export function problemOf(
  finding: Finding,
  words: Words,
  { claims }: Pick<Report, 'claims'> = { claims: [] },
): Problem {
  const { rule, severity, message, fix, claim = -1 } = finding;
  const [label = words.severity[severity], gist] = words.rules[rule] ?? [];
  const conflict = WORD_CONFLICTS.includes(rule);
  const detail =
    claims[claim] && STATUSES.includes(rule)
      ? claims[claim].reason
      : [message.replace(gist ?? '', '').trim(), fix].filter(Boolean).join(' ');
  return { ...finding, label, gist, detail: conflict ? undefined : detail, conflict };
}
