import type { Finding } from '../../model/finding.ts';
import type { Report } from '../../model/report.ts';
import { gateRules } from '../../model/rules/gate.ts';
import { type Cell, reportPage, type Section } from '../../render/page.ts';
import type { GateCase, GateReport } from '../report.ts';
import { COLUMNS, caseRow, measureRows, OFFLINE, problemsOf, totalsOf, worstFirst } from './words.ts';

/** More would make a page that is slow to open. */
const ANSWERS = 200;
const TONES = { passed: 'good', review: 'warning', failed: 'error' } as const;

/** One page, from a report made with `context`. It shows each distinct run with a finding, and one run of each other case. */
export function gateToHtml(report: GateReport): Promise<string> {
  const cases = report.cases.toSorted(worstFirst);
  const reports: Report[] = [];
  const rows = cases.map((each): (Cell | string)[] => {
    const own = shownRuns(each).slice(0, ANSWERS - reports.length);
    const link = own.length ? { report: reports.length } : undefined;
    reports.push(...own);
    const [id, kind, result, answered, backed] = caseRow(each);
    const tone = each.backed ? 'good' : each.backed === false ? 'error' : undefined;
    return [
      { text: id, link },
      kind,
      { text: result, tone: TONES[each.outcome] },
      answered,
      { text: backed, tone },
    ];
  });
  const unanswered = cases.flatMap((each) =>
    problemsOf({ ...each, runs: each.runs.filter((run) => !run.report) }).map((one) => ({
      ...inWords(one),
      path: each.id,
    })),
  );
  const changes = (['worse', 'better'] as const).flatMap((way) =>
    (report.baseline?.[way] ?? []).map(({ name, detail }): (Cell | string)[] => [
      name,
      { text: detail, tone: way === 'worse' ? 'error' : 'good' },
    ]),
  );
  const findings = [...report.findings, ...unanswered];
  const omission = reports.length < ANSWERS ? '' : ` Only ${ANSWERS} answers are shown, failures first.`;
  const sections: (Section | false)[] = [
    {
      type: 'measures',
      measures: measureRows(report),
      note: `${totalsOf(report)}.${omission} ${report.offline ? OFFLINE : ''}`.trim(),
    },
    report.baseline !== undefined && {
      type: 'table',
      title: 'Against the baseline',
      note: report.baseline.worse.length ? undefined : 'Nothing got worse.',
      columns: ['Name', 'Change'],
      rows: changes,
    },
    { type: 'table', title: 'Cases', columns: COLUMNS, rows },
    findings.length > 0 && { type: 'findings', title: 'Other findings', findings },
  ];
  return reportPage({
    title: `Gate: ${report.suite}`,
    reports,
    sections: sections.filter((each) => each !== false),
    outcome: report.outcome,
  });
}

/** Each answer is shown with what its case made of it. */
function shownRuns({ runs }: GateCase): Report[] {
  const all = runs.flatMap(({ report, ok, outcome, findings }) =>
    report ? { ...report, ok, outcome, findings } : [],
  );
  const troubled = all.filter(
    ({ outcome, findings }) => outcome !== 'passed' || findings.some(({ severity }) => severity !== 'note'),
  );
  const distinct = new Map<string, Report>();
  for (const report of troubled.length ? troubled.sort(worstFirst) : all.slice(0, 1)) {
    const key = JSON.stringify([report.answer, report.findings.map(({ message }) => message)]);
    if (!distinct.has(key)) distinct.set(key, { ...report, findings: report.findings.map(inWords) });
  }
  return [...distinct.values()];
}

/** The page labels `expected` and `found` as a quote and its source, which in the gate's own findings they are not. */
function inWords(finding: Finding): Finding {
  if (!Object.hasOwn(gateRules, finding.rule)) return finding;
  const { expected, found, message, ...rest } = finding;
  const sides = expected ? ` Expected “${expected}”${found ? `, and found “${found}”` : ''}.` : '';
  return { ...rest, message: message + sides };
}
