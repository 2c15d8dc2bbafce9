import { applySeverities, type Finding, finding, hasError, type SeverityOptions } from '../model/finding.ts';
import { shareOf } from '../render/summary.ts';
import { checkParity } from './checks/parity.ts';
import type { Checked } from './checks/run.ts';
import { type GateCase, type GateMeasure, type GateReport, type GateRun, MEASURES } from './report.ts';
import type { PlannedCase } from './suite/plan.ts';
import type { Suite } from './suite/shape.ts';

/** False if any is false, true if all are true. */
const overall = (values: (boolean | null)[]): boolean | null =>
  values.includes(false) ? false : values.includes(null) ? null : true;

/** The runs are in the order of `runsOf`, so with two modes the partner of each is its neighbour. */
export function caseResult(
  planned: PlannedCase,
  checked: readonly Checked[],
  severities: SeverityOptions,
): GateCase {
  const runs = checked.map((own, index): GateRun => {
    const { form, mode, sample, answered, backed, answer, citations, report } = own;
    const other = planned.modes.length > 1 ? checked[index ^ 1] : undefined;
    const all = own.counts && other?.counts ? [...checkParity(own, other), ...own.findings] : own.findings;
    // A run that has no answer was not checked, so no severity can make it a pass.
    const findings = all.length && own.counts ? applySeverities(all, severities) : all;
    const ok = own.counts !== undefined && !hasError(findings);
    const shown = report && { ...report, ok, findings };
    return { form, mode, sample, ok, answered, backed, answer, citations, findings, report: shown };
  });
  const total = runs.at(-1)?.sample ?? 0;
  const failed = new Set(runs.filter(({ ok }) => !ok).map(({ sample }) => sample)).size;
  const answers = runs.map(({ answered }) => answered);
  const { id, kind, question } = planned;
  return {
    id,
    kind,
    question,
    ok: !failed,
    answered: kind === 'unanswerable' && answers.includes(true) ? true : overall(answers),
    backed: overall(runs.map(({ backed }) => backed)),
    passRate: { passed: total - failed, total },
    runs,
  };
}

export function measuresOf(checked: readonly Checked[], { thresholds = {} }: Suite): GateReport['measures'] {
  const entries = MEASURES.map((name): [string, GateMeasure] => {
    let [passed, total] = [0, 0];
    for (const { counts } of checked) {
      passed += counts?.[name].passed ?? 0;
      total += counts?.[name].total ?? 0;
    }
    const given = thresholds[name] ?? 1;
    // Shifting the exponent is exact, where dividing by 100 is not.
    const threshold = typeof given === 'string' ? Number(`${Number.parseFloat(given)}e-2`) : given;
    return [name, { passed, total, threshold, met: total ? passed / total >= threshold : null }];
  });
  return Object.fromEntries(entries) as GateReport['measures'];
}

export const percent = (share: number): string => `${Number((share * 100).toFixed(4))}%`;

export function thresholdFindings(measures: GateReport['measures']): Finding[] {
  return MEASURES.filter((name) => measures[name].met === false).map((name) => {
    const { passed, total, threshold } = measures[name];
    const share = shareOf({ label: name, passed, total });
    const message = `The ${name} is ${share} (${passed} of ${total}), and the threshold is ${percent(threshold)}.`;
    return finding('below-threshold', { message, path: `thresholds.${name}` });
  });
}
