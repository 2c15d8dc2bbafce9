import type { Finding } from '../model/finding.ts';
import {
  type Count,
  cleanRefusals,
  countUnchecked,
  coverage,
  isFactual,
  support,
  traceability,
} from '../model/measures.ts';
import { inEnglish, type Phrase, phrase, phraseIn } from '../model/messages/phrase.ts';
import { outcomeOf } from '../model/outcome.ts';
import type { Outcome, Report, ReportSource } from '../model/report.ts';
import type { Severity } from '../model/rules/rule.ts';
import { currentOutcome } from '../model/summary.ts';
import { sourceName } from '../sources/numbering.ts';
import { targetOf } from '../sources/target.ts';
import { isUnreadable } from './unreadable.ts';

/** What the summary needs of one Report. It is small, so that a worker can hand it over cheaply. */
export interface Digest {
  name: string;
  model: string;
  ok: boolean;
  outcome: Outcome | 'step';
  unreadable: boolean;
  traceability: Count;
  support: Count;
  /** How many of each total could not be checked. */
  unchecked: { citations: number; claims: number };
  coverage: Count;
  cleanRefusals: Count;
  findings: {
    rule: string;
    severity: Severity;
    document?: string;
    phrase?: Phrase;
    sha256?: string | null;
  }[];
}

export function digestOf(report: Report): Digest {
  const outcome = outcomeInLog(report);
  return {
    name: String(report.origin?.name ?? 'unnamed'),
    model: String(report.model ?? 'unknown'),
    ok: report.ok,
    outcome,
    unreadable: isUnreadable(report),
    traceability: traceability(report),
    unchecked: countUnchecked(report),
    support: support(report),
    coverage: coverage(report),
    cleanRefusals: cleanRefusals(report),
    findings: (outcome === 'step' ? ownFindings(report) : report.findings).map((each) => {
      const source = each.severity === 'note' ? undefined : sourceOf(each, report);
      const { rule, severity } = each;
      if (!source) return { rule, severity };
      const known = source.name ?? source.title ?? source.url ?? null;
      const name = known === null ? phrase('logs.untitled', { source: sourceName(source) }) : String(known);
      return { rule, severity, document: inEnglish(name), phrase: phraseIn(name), sha256: source.sha256 };
    }),
  };
}

/** A Report's findings, without the error that strict mode adds to whatever has not passed. */
const ownFindings = ({ findings }: Report): Finding[] =>
  findings.filter(({ rule }) => rule !== 'needs-review');

/** A call that stopped for a tool is never complete. In a log, only what it has said so far counts against it. */
export function outcomeInLog(report: Report): Digest['outcome'] {
  if (!report.findings.some(({ rule }) => rule === 'answer-paused')) return currentOutcome(report);
  const findings = ownFindings(report);
  const isClean = report.claims.some(isFactual)
    ? outcomeOf({ ...report, complete: true, findings }) === 'passed'
    : findings.every(({ severity }) => severity === 'note');
  return isClean ? 'step' : currentOutcome(report);
}

/** The source that a finding is about: its own, the one that its citation names, or the one that holds the quote. */
function sourceOf(
  { path, citation, claim }: Finding,
  { sources, citations, claims }: Report,
): ReportSource | undefined {
  const cited = citations[citation ?? claims[claim ?? -1]?.citations[0] ?? -1];
  if (!cited) return sources.find((source) => source.path === path);
  const target = targetOf(cited.raw);
  const named = sources.find(({ kind, index }) => kind === target?.kind && index === target.index);
  return named ?? sources[cited.passage?.source ?? -1];
}
