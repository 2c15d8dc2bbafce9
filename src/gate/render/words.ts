// The words of a gate's report, shared by every format.
import type { Finding } from '../../model/finding.ts';
import type { Measure } from '../../render/page/sections.ts';
import { plural } from '../../text/excerpt.ts';
import { type GateCase, type GateReport, type GateRun, MEASURES } from '../report.ts';
import { percent } from '../results.ts';
import { runName } from '../runs.ts';

export const OFFLINE = 'Offline: these answers are from passage search, not from Claude.';
export const COLUMNS = ['Case', 'Kind', 'Result', 'Answered', 'Backed by evidence'];

const COUNTED = {
  traceability: ['Traceability', 'citations lead back to their source'],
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
  const { id, kind, ok, answered, backed, passRate } = each;
  const rate = passRate.total > 1 ? ` ${passRate.passed}/${passRate.total}` : '';
  const result = ok ? 'pass' : isUnchecked(each) ? 'ERROR' : 'FAIL';
  const evidence = backed === null ? (answered ? 'unchecked' : '-') : backed ? 'yes' : 'no';
  return [id, kind, result + rate, answered === null ? '-' : answered ? 'yes' : 'declined', evidence];
}

export function totalsOf({ cases, calls }: GateReport): string {
  const runs = cases.reduce((sum, each) => sum + each.runs.length, 0);
  const unchecked = cases.filter(isUnchecked).length;
  const failed = cases.filter(({ ok }) => !ok).length - unchecked;
  const counts = [
    plural(cases.length, 'case'),
    failed && `${failed} failed`,
    unchecked && `${unchecked} not checked`,
  ];
  return `${counts.filter(Boolean).join(', ')} · ${plural(runs, 'run')}, ${plural(calls, 'call')}`;
}

/** Errors and warnings. One that several runs share is given once, with their names as its path. */
export function problemsOf({ runs }: GateCase): Finding[] {
  const groups = new Map<string, { first: Finding; runs: Set<GateRun> }>();
  for (const run of runs) {
    for (const each of run.findings) {
      if (each.severity === 'note') continue;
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
