import type { Outcome, Report } from '../../model/report.ts';
import { outcomeIn, worstOutcome } from '../../model/summary.ts';
import { fieldsPage } from '../../render/fields/page.ts';
import type { Cell, Section } from '../../render/page/sections.ts';
import { reportPage } from '../../render/page.ts';
import type { Language } from '../../render/words/index.ts';
import { rowsOf, type ThreadEntry } from '../protocol.ts';

/** All the answers and grids as one report. */
export function threadReport(entries: readonly ThreadEntry[], language?: Language): Promise<string> {
  const reports: Report[] = [];
  const sections: Section[] = [];
  const outcomes: Outcome[] = [];
  for (const entry of entries) {
    if (entry.type === 'answer') {
      const own = entry.parts.flatMap((part) => (part.type === 'done' ? part.report : []));
      reports.push(...own);
      outcomes.push(...own.map(outcomeIn));
    } else if (entry.type === 'grid' && entry.parts.length) {
      const page = fieldsPage();
      for (const row of rowsOf(entry)) page.add(row);
      const own = page.options();
      // A grid's links count its own reports.
      const shifted = (cell: Cell | string): Cell | string =>
        typeof cell === 'object' && cell.link
          ? { ...cell, link: { ...cell.link, report: cell.link.report + reports.length } }
          : cell;
      for (const each of own.sections ?? [])
        if (each.type === 'table') sections.push({ ...each, rows: each.rows.map((row) => row.map(shifted)) });
        else if (each.type === 'findings') sections.push(each);
      reports.push(...own.reports);
      // An extraction that was cut short has not passed, whatever its rows say.
      outcomes.push(own.outcome ?? 'review', entry.state === 'done' ? 'passed' : 'review');
    }
  }
  return reportPage({ reports, sections, language, outcome: worstOutcome(outcomes) });
}
