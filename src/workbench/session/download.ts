import { type Language, phrase } from '../../model/messages/phrase.ts';
import { sayIn } from '../../model/messages/translate.ts';
import type { Outcome } from '../../model/report.ts';
import { shownOutcomeIn, worstOutcome } from '../../model/summary.ts';
import { fieldsPageView } from '../../render/fields/page.ts';
import { viewToPage } from '../../render/page/view.ts';
import { languageOfReports, reportsView } from '../../render/view/reports.ts';
import type { Cell, Section, View } from '../../render/view/view.ts';
import { type GridEntry, reportOf, rowsOf, type ThreadEntry } from '../protocol.ts';

/** All the answers and grids as one report. */
export function threadReport(entries: readonly ThreadEntry[], chosen?: Language): Promise<string> {
  const reports = entries.flatMap((entry) => reportOf(entry) ?? []);
  const language = chosen ?? languageOfReports(reports);
  const grids: View[] = [];
  let rows = 0;
  for (const entry of entries) {
    if (entry.type !== 'grid' || !entry.parts.length) continue;
    grids.push(gridView(entry, rows, language));
    rows += entry.parts.length;
  }
  const view = reportsView({
    reports,
    language,
    sections: grids.flatMap(({ sections }) => sections),
    outcome: worstOutcome([...reports.map(shownOutcomeIn), ...grids.flatMap(({ outcome }) => outcome ?? [])]),
  });
  return viewToPage({
    ...view,
    notices: [...new Set([view, ...grids].flatMap(({ notices = [] }) => notices))],
    data: grids.flatMap(({ data = [] }) => data),
  });
}

/** A page numbers its rows through all its grids, so this grid's rows are numbered from `first`. */
function gridView(entry: GridEntry, first: number, language: Language): View {
  const { title, parts, total } = entry;
  const view = fieldsPageView(rowsOf(entry), language);
  const renumbered = (id: string): string => id.replace(/\d+/, (row) => `${Number(row) + first}`);
  const cellOf = (cell: Cell | string): Cell | string =>
    typeof cell === 'object' && cell.opens ? { ...cell, opens: renumbered(cell.opens) } : cell;
  const isWhole = parts.length === total;
  const note = isWhole
    ? undefined
    : sayIn(language)(phrase('workbench.some-rows', { done: parts.length, total }));
  const sectionOf = (section: Section): Section =>
    section.type === 'table'
      ? { ...section, title, note: note ?? section.note, rows: section.rows.map((row) => row.map(cellOf)) }
      : section;
  const outcomes: Outcome[] = [view.outcome ?? 'review', isWhole ? 'passed' : 'review'];
  return {
    ...view,
    outcome: worstOutcome(outcomes),
    sections: view.sections.map(sectionOf),
    data: view.data?.map(([id, row]) => [renumbered(id), row]),
  };
}
