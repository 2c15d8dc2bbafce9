import { type Finding, finding, type SeverityOptions } from '../model/finding.ts';
import { percent } from '../model/measures.ts';
import { phrase } from '../model/messages/phrase.ts';
import { worstOutcome } from '../model/summary.ts';
import { checkParity } from './checks/parity.ts';
import type { CheckedRun } from './checks/run.ts';
import { type CaseSeverities, concludeAnswer } from './checks/verdict.ts';
import {
  type GateCase,
  type GateMeasure,
  type GateReport,
  type GateRun,
  MEASURES,
  type MeasureCount,
  type MeasureName,
} from './report.ts';
import type { PlannedCase } from './suite/plan.ts';
import type { Suite } from './suite/shape.ts';

/**
 * These warnings say that the gate tested less than it could, not that the answer is wrong, so every suite lets them
 * through.
 */
const GAPS = ['not-streamed', 'imports-not-recorded'];

/** False if any is false, true if all are true. */
const overall = (values: (boolean | null)[]): boolean | null =>
  values.includes(false) ? false : values.includes(null) ? null : true;

export function suiteSeverities(suite: Suite, options: SeverityOptions): CaseSeverities {
  const rules = { ...suite.rules, ...options.rules };
  const measures = MEASURES.filter((name) => thresholdOf(suite, name) < 1);
  return {
    strict: options.strict ?? suite.strict,
    rules,
    overrides: options.rules,
    allows: { measures, rules: [...Object.keys(rules), ...GAPS] },
  };
}

/** A case's own rules win over the suite's, and those of the command line over both. */
export function caseSeverities({ rules }: PlannedCase, severities: CaseSeverities): CaseSeverities {
  if (!rules) return severities;
  const { allows, overrides } = severities;
  return {
    ...severities,
    rules: { ...severities.rules, ...rules, ...overrides },
    allows: allows && { ...allows, rules: [...allows.rules, ...Object.keys(rules)] },
  };
}

/** The runs are in the order of `runsOf`, so each streamed run stands next to its unstreamed twin. */
export function caseResult(
  planned: PlannedCase,
  checked: readonly CheckedRun[],
  severities: CaseSeverities,
): GateCase {
  const { id, kind, question } = planned;
  const runs = checked.map((own, index): GateRun => {
    const { form, mode, sample, answered, backed, answer, citations, report, found } = own;
    const other = planned.modes.length > 1 ? checked[index ^ 1] : undefined;
    const all = found && other?.found ? [...checkParity(own, other), ...own.findings] : own.findings;
    // A run that has no answer was not checked, so no severity can make it a pass.
    const { ok, outcome, findings } = found
      ? concludeAnswer({ ...found, findings: all }, kind, severities)
      : { ok: false, outcome: 'failed' as const, findings: all };
    return { form, mode, sample, ok, outcome, answered, backed, answer, citations, findings, report };
  });
  const total = runs.at(-1)?.sample ?? 0;
  const failed = new Set(runs.filter(({ ok }) => !ok).map(({ sample }) => sample)).size;
  const answers = runs.map(({ answered }) => answered);
  return {
    id,
    kind,
    question,
    ok: !failed,
    outcome: worstOutcome(runs.map(({ outcome }) => outcome)),
    answered: kind === 'unanswerable' && answers.includes(true) ? true : overall(answers),
    backed: overall(runs.map(({ backed }) => backed)),
    passRate: { passed: total - failed, total },
    runs,
  };
}

function thresholdOf({ thresholds = {} }: Suite, name: MeasureName): number {
  const given = thresholds[name] ?? 1;
  // Shifting the exponent is exact, where dividing by 100 is not.
  return typeof given === 'string' ? Number(`${Number.parseFloat(given)}e-2`) : given;
}

export function measuresOf(checked: readonly CheckedRun[], suite: Suite): GateReport['measures'] {
  const entries = MEASURES.map((name): [string, GateMeasure] => {
    const sum = (key: keyof MeasureCount): number =>
      checked.reduce((all, { counts }) => all + (counts?.[name][key] ?? 0), 0);
    const [passed, total, unchecked] = [sum('passed'), sum('total'), sum('unchecked')];
    const threshold = thresholdOf(suite, name);
    return [
      name,
      {
        passed,
        total,
        ...(unchecked && { unchecked }),
        threshold,
        met: total ? passed / total >= threshold : null,
      },
    ];
  });
  return Object.fromEntries(entries) as GateReport['measures'];
}

export function thresholdFindings(measures: GateReport['measures']): Finding[] {
  return MEASURES.filter((name) => measures[name].met === false).map((name) => {
    const { passed, total, threshold } = measures[name];
    const share = percent(passed / total);
    const message = phrase('gate.below', {
      measure: phrase(`gate.measure.${name}`),
      share,
      passed,
      total,
      threshold: percent(threshold),
    });
    return finding('below-threshold', {
      message,
      path: `thresholds.${name}`,
      fix: phrase('gate.below.fix', { name }),
    });
  });
}
