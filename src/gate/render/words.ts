// The words of a gate's report, shared by every format.
import type { Finding } from '../../model/finding.ts';
import type { Outcome } from '../../model/report.ts';
import type { Measure } from '../../render/page/sections.ts';
import { plural } from '../../text/excerpt.ts';
import { type GateCase, type GateReport, type GateRun, MEASURES } from '../report.ts';
import { percent } from '../results.ts';
import { runName } from '../runs.ts';

export const OFFLINE = 'Offline: these answers are from passage search, not from Claude.';
export const COLUMNS = ['Case', 'Kind', 'Result', 'Answered', 'Backed by evidence'];

const WORST_FIRST: Outcome[] = ['failed', 'review', 'passed'];
const RESULTS = { passed: 'pass', review: 'REVIEW', failed: 'FAIL' };

const COUNTED = {
  traceability: ['Traceability', 'citations lead back to their source'],
  support: ['Support', 'cited sentences are shown by their passages'],
  coverage: ['Coverage', 'factual sentences carry a citation'],
  abstention: ['Abstention', 'runs rightly declined or answered'],
} as const;

export function measureRows({
  measures,
}: GateReport): (Required<Measure> & { met: boolean | null; verdict: string })[] {
  return MEASURES.map((name) => {
    const [label, note] = COUNTED[name];
    const { met, threshold } = measures[name];
    const verdict = met === null ? 'not measured' : `${met ? 'meets' : 'below'} ${percent(threshold)}`;
    return { ...measures[name], label, note, verdict };
  });
}

/** It did not pass, but only because some run has no answer to judge. */
export const isUnchecked = ({ ok, runs }: GateCase): boolean =>
  !ok && runs.every((run) => run.ok || run.answered === null);

/** The cells under COLUMNS. */
export function caseRow(each: GateCase): [string, string, string, string, string] {
  const { id, kind, outcome, answered, backed, passRate } = each;
  const rate = passRate.total > 1 ? ` ${passRate.passed}/${passRate.total}` : '';
  const result = isUnchecked(each) ? 'ERROR' : RESULTS[outcome];
  const evidence = backed === null ? (answered ? 'unchecked' : '-') : backed ? 'yes' : 'no';
  return [id, kind, result + rate, answered === null ? '-' : answered ? 'yes' : 'declined', evidence];
}

export function totalsOf({ cases, calls, decisions }: GateReport): string {
  const runs = cases.reduce((sum, each) => sum + each.runs.length, 0);
  const unchecked = cases.filter(isUnchecked).length;
  const failed = cases.filter(({ ok }) => !ok).length - unchecked;
  const doubted = cases.filter(({ outcome }) => outcome === 'review').length;
  const counts = [
    plural(cases.length, 'case'),
    failed && `${failed} failed`,
    unchecked && `${unchecked} not checked`,
    doubted && `${doubted} let through for review`,
    decisions?.accepted && `${plural(decisions.accepted, 'claim')} accepted`,
    decisions?.rejected && `${plural(decisions.rejected, 'claim')} rejected`,
    decisions?.lapsed.length && `${plural(decisions.lapsed.length, 'decision')} lapsed`,
  ];
  return `${counts.filter(Boolean).join(', ')} · ${plural(runs, 'run')}, ${plural(calls, 'call')}`;
}

export const worstFirst = (a: { outcome: Outcome }, b: { outcome: Outcome }): number =>
  WORST_FIRST.indexOf(a.outcome) - WORST_FIRST.indexOf(b.outcome);

/** A run can be in review for no more than a note, such as that a claim was not checked. */
const isProblem = ({ severity }: Finding, { outcome }: GateRun): boolean =>
  severity !== 'note' || outcome === 'review';

/** A finding that several runs share is given once, with their names as its path. */
export function problemsOf({ runs }: GateCase): Finding[] {
  const groups = new Map<string, { first: Finding; runs: Set<GateRun> }>();
  for (const run of runs) {
    for (const each of run.findings) {
      if (!isProblem(each, run)) continue;
      // The API gives every refusal its own request id.
      const key = each.rule + each.message.replace(/request \w+/, '');
      if (!groups.get(key)?.runs.add(run)) groups.set(key, { first: each, runs: new Set([run]) });
    }
  }
  return [...groups.values()].map(({ first, runs: hit }) => {
    const path = hit.size > 1 && hit.size === runs.length ? 'every run' : [...hit].map(runName).join('; ');
    return { ...first, path };
  });
}

/** Such as "worse: rent now fails". */
export function changeLines({ baseline }: GateReport): string[] {
  return (['worse', 'better'] as const).flatMap((way) =>
    (baseline?.[way] ?? []).map(({ name, detail }) => `${way}: ${name} ${detail}`),
  );
}
