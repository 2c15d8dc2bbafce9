import type { Report } from '../model/report.ts';
import type { Agreement, Summary } from '../model/summary.ts';
import { agreementTable } from './agreement.ts';
import type { BarsSection, Section, TableSection } from './page/sections.ts';
import { reportPage } from './page.ts';
import { measuresOf, omissionOf, type SummaryTable, tablesOf, totalsOf } from './summary.ts';

/** A page that charts the whole Summary, and shows the given reports in full. */
export function summaryPage(summary: Summary, reports: readonly Report[]): Promise<string> {
  const note = [`${totalsOf(summary)}.`, omissionOf(summary, reports.length)].filter(Boolean).join(' ');
  const tables = tablesOf(summary);
  const worst = summary.worst.length ? tables.pop() : undefined;
  const sections: Section[] = [
    { type: 'measures', note, measures: measuresOf(summary) },
    ...(summary.agreement ? [agreementTable(summary.agreement)] : []),
    ...tables.map(chartOf).filter(({ rows }) => rows.length),
    ...(worst ? [linkedTable(worst, reports)] : []),
  ];
  // The page's own headline counts only the reports that it is given.
  const all = summary.exchanges + summary.unreadable;
  const title = reports.length < all ? `Citation report (${reports.length} of ${all} shown)` : undefined;
  return reportPage({ title, reports, sections, outcome: summary.outcome });
}

export function agreementPage(agreement: readonly Agreement[]): Promise<string> {
  return reportPage({ reports: [], sections: [agreementTable(agreement)], withoutOutcome: true });
}

function chartOf({ title, rows }: SummaryTable): BarsSection {
  const bars = rows.map(({ label, errors, warnings, notes = 0 }) => ({
    label,
    count: errors + warnings + notes,
    tone: errors ? ('error' as const) : warnings ? ('warning' as const) : ('unchecked' as const),
  }));
  return { type: 'bars', title: `Findings ${title.toLowerCase()}`, rows: bars.filter(({ count }) => count) };
}

function linkedTable({ title, rows }: SummaryTable, reports: readonly Report[]): TableSection {
  return {
    type: 'table',
    title,
    columns: ['Exchange', 'Errors', 'Warnings', 'Rules'],
    rows: rows.map(({ label, errors, warnings, detail = '' }) => {
      const report = reports.findIndex(({ origin }) => origin?.name === label);
      return [{ text: label, link: report < 0 ? undefined : { report } }, `${errors}`, `${warnings}`, detail];
    }),
  };
}
