import type { RootContent } from 'mdast';
import type { Report } from '../model/report.ts';
import type { Agreement, Summary } from '../model/summary.ts';
import { agreementTable } from './agreement.ts';
import { heading, paragraph, table, writeMarkdown } from './markdown-blocks.ts';
import { measuresOf, shareOf, tablesOf, totalsOf } from './summary.ts';
import { OUTCOME_LABELS } from './terminal/outcome.ts';

/** Few enough for a pull-request comment or a job summary. */
const PROBLEMS = 100;

/** The Summary as GFM, and the problems of the given reports. */
export function summaryMarkdown(summary: Summary, reports: readonly Report[]): string {
  const measures = measuresOf(summary).map((each) => [
    each.label,
    shareOf(each),
    `${each.passed}/${each.total} ${each.note}`,
  ]);
  const problems = ['error', 'warning']
    .flatMap((wanted) =>
      reports.flatMap(({ origin, findings }) =>
        findings
          .filter(({ severity }) => severity === wanted)
          .map(({ severity, rule, message }) => [`${origin?.name}`, severity, rule, message]),
      ),
    )
    .slice(0, PROBLEMS);
  const omitted = summary.errors + summary.warnings - problems.length;
  const children = [
    heading(2, OUTCOME_LABELS[summary.outcome]),
    paragraph(totalsOf(summary)),
    table([['Measure', 'Share', 'Count'], ...measures]),
    ...(summary.agreement ? agreementBlocks(summary.agreement) : []),
    ...tablesOf(summary).flatMap(({ title, rows }) => [
      heading(3, title),
      table([
        ['Name', 'Errors', 'Warnings', 'Detail'],
        ...rows.map(({ label, errors, warnings, notes, detail }) => [
          label,
          errors,
          warnings,
          detail ?? (notes ? `notes: ${notes}` : ''),
        ]),
      ]),
    ]),
    ...(problems.length
      ? [heading(3, 'Problems'), table([['Exchange', 'Severity', 'Rule', 'Finding'], ...problems])]
      : []),
    ...(omitted > 0 ? [paragraph(`${omitted} more are not listed; --format jsonl gives them all.`)] : []),
  ];
  return writeMarkdown(children);
}

export function agreementMarkdown(agreement: readonly Agreement[]): string {
  return writeMarkdown(agreementBlocks(agreement));
}

function agreementBlocks(agreement: readonly Agreement[]): RootContent[] {
  const { title, note, columns, rows } = agreementTable(agreement);
  return [heading(3, title), table([[...columns], ...rows]), paragraph(note)];
}
