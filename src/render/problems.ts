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
