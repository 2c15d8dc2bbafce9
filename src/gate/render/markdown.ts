import type { RootContent } from 'mdast';
import type { Finding } from '../../model/finding.ts';
import { heading, paragraph, table, writeMarkdown } from '../../render/markdown-blocks.ts';
import { shareOf } from '../../render/summary.ts';
import { OUTCOME_LABELS } from '../../render/terminal/outcome.ts';
import type { GateReport } from '../report.ts';
import { COLUMNS, caseRow, measureRows, OFFLINE, problemsOf, totalsOf, worstFirst } from './words.ts';

/** Few enough for a pull-request comment or a job summary. */
const ROWS = 100;

export function gateToMarkdown(report: GateReport): string {
  const { baseline } = report;
  const cases = report.cases.toSorted(worstFirst);
  const cells = ({ severity, rule, message, fix }: Finding): string[] => [
    severity,
    rule,
    fix ? `${message} ${fix}` : message,
  ];
  const problems = [
    ...report.findings.map((each) => ['', '', ...cells(each)]),
    ...cases.flatMap((each) => problemsOf(each).map((one) => [each.id, one.path, ...cells(one)])),
  ];
  const changes = (way: 'worse' | 'better'): string[][] =>
    (baseline?.[way] ?? []).map(({ name, detail }) => [name, detail]);
  return writeMarkdown([
    heading(2, `${OUTCOME_LABELS[report.outcome]}: ${report.suite}`),
    ...(report.offline ? [paragraph(OFFLINE)] : []),
    paragraph(totalsOf(report)),
    table([
      ['Measure', 'Share', 'Count', 'Threshold'],
      ...measureRows(report).map((row) => [
        row.label,
        shareOf(row),
        `${row.passed}/${row.total} ${row.note}`,
        row.verdict,
      ]),
    ]),
    ...(baseline && !baseline.worse.length ? [paragraph('Nothing got worse than the baseline.')] : []),
    ...section('Worse than the baseline', ['Name', 'Change'], changes('worse')),
    ...section('Better than the baseline', ['Name', 'Change'], changes('better')),
    ...section('Problems', ['Case', 'Runs', 'Severity', 'Rule', 'Finding'], problems),
    ...section('Cases', COLUMNS, cases.map(caseRow)),
  ]);
}

function section(title: string, columns: string[], rows: string[][]): RootContent[] {
  if (!rows.length) return [];
  const more =
    rows.length > ROWS
      ? [paragraph(`${rows.length - ROWS} more are not listed; --format json gives them all.`)]
      : [];
  return [heading(3, title), table([columns, ...rows.slice(0, ROWS)]), ...more];
}
