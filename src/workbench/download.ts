import type { Report } from '../model/report.ts';
import { outcomeIn, worstOutcome } from '../model/summary.ts';
import type { Cell, Section } from '../render/page/sections.ts';
import { reportPage } from '../render/page.ts';
import type { Language } from '../render/words/index.ts';
import type { Entry } from './protocol.ts';

/** Everything in the session as one report. */
export function sessionReport(entries: readonly Entry[], language?: Language): Promise<string> {
  const reports: Report[] = [];
  const sections: Section[] = [];
  for (const { grid, findings, reports: own } of entries) {
    // A grid's links count its own reports.
    const shifted = (cell: Cell | string): Cell | string =>
      typeof cell === 'object' && cell.link
        ? { ...cell, link: { ...cell.link, report: cell.link.report + reports.length } }
        : cell;
    if (grid) sections.push({ ...grid, rows: grid.rows.map((row) => row.map(shifted)) });
    if (findings) sections.push(findings);
    reports.push(...own);
  }
  return reportPage({
    reports,
    sections,
    language,
    outcome: worstOutcome(entries.flatMap((entry) => entry.outcome ?? entry.reports.map(outcomeIn))),
  });
}
