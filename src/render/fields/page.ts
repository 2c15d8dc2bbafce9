import { isSettled, linkOf, type Row } from '../../model/field.ts';
import type { Outcome, Report } from '../../model/report.ts';
import { worstOutcome } from '../../model/summary.ts';
import { excerpt } from '../../text/excerpt.ts';
import type { Cell, ReportPageOptions } from '../page/sections.ts';
import { cellText, fieldsOf, toneOf } from './cells.ts';

/** Every document has its row. This many that pass, and as many that fail, have their answers in the page too. */
const MOST_ANSWERS = 100;

/** Gathers rows for `reportPage`: a table whose cells open their citations. */
export function fieldsPage(): { add(row: Row): void; options(): ReportPageOptions } {
  const rows: (Cell | string)[][] = [];
  const reports: Report[] = [];
  const findings: Row['findings'] = [];
  const counts = { passed: 0, failed: 0, unshown: 0, settled: 0, fields: 0 };
  const outcomes = new Set<Outcome>();
  let names: string[] = [];
  return {
    add(row) {
      const { document } = row;
      const isShown = ++counts[row.ok ? 'passed' : 'failed'] <= MOST_ANSWERS;
      const cells = fieldsOf(row).map(([, field]): Cell => {
        const link = isShown ? linkOf(row, field) : undefined;
        return {
          text: excerpt(cellText(field), 400),
          tone: toneOf(field),
          status: toneOf(field) === 'good' ? undefined : field.status,
          link: link && { ...link, report: reports.length + link.report },
        };
      });
      outcomes.add(row.outcome);
      names = Object.keys(row.fields);
      rows.push([document, ...cells]);
      counts.fields += cells.length;
      counts.settled += fieldsOf(row).filter(([, field]) => isSettled(field)).length;
      counts.unshown += Number(!isShown);
      if (!isShown) return;
      const failures = row.findings.filter(
        ({ rule }) => rule === 'extraction-failed' || rule === 'field-narrowed',
      );
      findings.push(...failures.map((each) => ({ ...each, path: document })));
      for (const [round, report] of row.reports.entries())
        reports.push({ ...report, question: round ? `${document} (asked again)` : document });
    },
    options() {
      const { passed, failed, unshown, settled, fields } = counts;
      const note = unshown
        ? `The answers of ${unshown} more documents are not in this page. CSV has every quote.`
        : undefined;
      const measures = [
        { label: 'Documents with no error', passed, total: passed + failed },
        { label: 'Fields found or not stated', passed: settled, total: fields },
      ];
      return {
        title: 'Extracted fields',
        outcome: worstOutcome([...outcomes]),
        reports,
        sections: [
          { type: 'measures', measures },
          { type: 'table', title: 'Fields', note, columns: ['Document', ...names], rows },
          ...(findings.length ? [{ type: 'findings' as const, title: 'Documents', findings }] : []),
        ],
      };
    },
  };
}
