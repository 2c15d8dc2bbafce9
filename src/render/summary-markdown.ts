import type { RootContent, Text } from 'mdast';
import { gfmToMarkdown } from 'mdast-util-gfm';
import { toMarkdown } from 'mdast-util-to-markdown';
import type { Report } from '../model/report.ts';
import type { Summary } from '../model/summary.ts';
import { excerpt } from '../text/excerpt.ts';
import { measuresOf, shareOf, tablesOf, totalsOf } from './summary.ts';
import { harmless } from './terminal/layout.ts';

/** Few enough for a pull-request comment or a job summary. */
const PROBLEMS = 100;

const text = (value: string): Text[] => [{ type: 'text', value: harmless(excerpt(value, 300)) }];
const heading = (depth: 2 | 3, value: string): RootContent => ({
  type: 'heading',
  depth,
  children: text(value),
});
const paragraph = (value: string): RootContent => ({ type: 'paragraph', children: text(value) });

const table = (rows: (string | number)[][]): RootContent => ({
  type: 'table',
  align: rows[1]?.map((cell) => (typeof cell === 'number' ? 'right' : null)),
  children: rows.map((row) => ({
    type: 'tableRow',
    children: row.map((cell) => ({ type: 'tableCell', children: text(`${cell}`) })),
  })),
});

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
    heading(2, summary.ok ? '✓ OK' : '✗ FAILED'),
    paragraph(totalsOf(summary)),
    table([['Measure', 'Share', 'Count'], ...measures]),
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
  return toMarkdown({ type: 'root', children }, { extensions: [gfmToMarkdown({ tablePipeAlign: false })] });
}
