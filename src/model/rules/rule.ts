export type Severity = 'error' | 'warning' | 'note';

interface Rule {
  severity: Severity;
  /** A few words, used as a heading. */
  title: string;
  /** What it means and what to do. The rules page is generated from this. */
  description: string;
}

export type RuleGroup = Record<string, Rule>;
