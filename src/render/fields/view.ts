import type { Row } from '../../model/field.ts';
import { gravestFirst } from '../../model/finding.ts';
import { type Language, phrase } from '../../model/messages/phrase.ts';
import { type Say, sayIn, translated } from '../../model/messages/translate.ts';
import { shownOutcome, worstOutcome } from '../../model/summary.ts';
import { excerpt } from '../../text/excerpt.ts';
import { findingIn } from '../translate.ts';
import type { Cell, FindingsSection, TableSection, View } from '../view/view.ts';
import { quoteLines } from './cells.ts';
import { gridCell, standingOf } from './grid-cell.ts';

/** Several documents are a table, with a row for each. One document has room for its quotes. */
export function fieldsView(rows: readonly Row[], language: Language = 'en'): View {
  const cellsOf = (row: Row): Cell[] =>
    Object.entries(row.fields).map(([name, field]) => {
      const { details = [], ...cell } = gridCell(row, name, language);
      if (rows.length > 1) return { ...cell, text: excerpt(cell.text, 200) };
      const quotes = quoteLines(field, language);
      return { ...cell, details: [...details, ...quotes] };
    });
  const grid = gridOf(rows, cellsOf, sayIn(language));
  return { ...headlineOf(rows, language), sections: [grid, problemsSection(rows, language)] };
}

export function gridOf(
  rows: readonly Row[],
  cellsOf: (row: Row, index: number) => Cell[],
  say: Say,
): TableSection {
  return {
    type: 'table',
    columns: [say(phrase('extract.column.document')), ...Object.keys(rows[0]?.fields ?? {})],
    rows: rows.map((row, index) => [row.document, ...cellsOf(row, index)]),
  };
}

/** The outcome, and what it comes from: documents and fields, however many calls they took. */
export function headlineOf(rows: readonly Row[], language: Language): Omit<View, 'sections'> {
  const say = sayIn(language);
  const outcomes = rows.map(shownOutcome);
  const [failed = 0, review = 0] = ['failed', 'review'].map(
    (wanted) => outcomes.filter((each) => each === wanted).length,
  );
  const tones = rows.flatMap((row) =>
    Object.values(row.fields).map((field) => standingOf(field, row, language).tone),
  );
  const open = tones.filter((tone) => tone && tone !== 'good').length;
  const counts = [
    phrase('extract.count.documents', { count: rows.length }),
    failed && phrase('extract.count.failed', { count: failed }),
    review && phrase('extract.count.review', { count: review }),
    open
      ? phrase('extract.count.open', { count: open, total: tones.length })
      : phrase('extract.count.fields', { count: tones.length }),
  ];
  return {
    language,
    outcome: worstOutcome(outcomes),
    counts: counts.flatMap((each) => (each ? say(each) : [])),
    notices: rows.some(({ offline }) => offline) ? [say(phrase('extract.offline'))] : [],
  };
}

/** Each finding under its document's name. One about a value starts with the value's path. */
export function problemsSection(rows: readonly Row[], language: Language): FindingsSection {
  const findings = rows.flatMap(({ document, findings }) =>
    findings.flatMap((each) =>
      each.accepted ? [] : { ...findingIn(language, each, translated), path: document },
    ),
  );
  return {
    type: 'findings',
    title: sayIn(language)(phrase('extract.heading.problems')),
    findings: findings.sort(gravestFirst),
  };
}
