import { decidedValue, type FieldItem, itemsOf, type Row } from '../../model/field.ts';
import { type Language, phrase } from '../../model/messages/phrase.ts';
import { sayIn, translated } from '../../model/messages/translate.ts';
import { excerpt } from '../../text/excerpt.ts';
import { shortestTails } from '../page/file-names.ts';
import { findingIn } from '../translate.ts';
import { PICTURES } from '../view/limits.ts';
import type { Cell, TableSection, View } from '../view/view.ts';
import { quoteLines, statusOf, valueText } from './cells.ts';
import { csvHeader, csvRow } from './csv.ts';
import { type ExplainedRow, explainRow } from './explanation.ts';
import { gridCell } from './grid-cell.ts';
import { gridOf, headlineOf, problemsSection } from './view.ts';

/** The grid for a page, with its CSV. Cell "2.0" opens the first field of the third row, whose data is "cells-2". */
export function fieldsPageView(given: readonly Row[], language: Language = 'en'): View {
  const rows = withoutFolder(given, language);
  const say = sayIn(language);
  const cellsOf = (row: Row, index: number): Cell[] =>
    Object.keys(row.fields).map((name, column) => {
      const cell = gridCell(row, name, language);
      return { ...cell, text: excerpt(cell.text, 400), opens: `${index}.${column}` };
    });
  const decisions = decisionsTable(rows, language);
  const layout = { language, hasDecisions: decisions.rows.length > 0 };
  const lines = rows.map((row, index) => (index ? '' : csvHeader(row, layout)) + csvRow(row, layout));
  const grid = { ...gridOf(rows, cellsOf, say), csv: { name: 'fields.csv', text: lines.join('') } };
  return {
    ...headlineOf(rows, language),
    title: say(phrase('extract.heading.fields')),
    sections: [grid, ...(layout.hasDecisions ? [decisions] : []), problemsSection(rows, language)],
    data: withinBudget(rows.map((row) => explainRow(row, language))).map((row, index) => [
      `cells-${index}`,
      row,
    ]),
  };
}

/** A page gets sent on, and should not tell where its sender keeps the files. */
function withoutFolder(rows: readonly Row[], language: Language): Row[] {
  const names = shortestTails([...new Set(rows.map(({ document }) => document))]);
  return rows.map((row) => {
    const document = names.get(row.document) ?? row.document;
    const findings = row.findings.map((each) => {
      const { message, fix, ...rest } = findingIn(language, each, translated);
      const short = (text: string): string => text.split(row.document).join(document);
      return { ...rest, message: short(message), fix: fix && short(fix) };
    });
    return { ...row, document, findings };
  });
}

function withinBudget(rows: ExplainedRow[]): ExplainedRow[] {
  let size = 0;
  return rows.map((row) => ({
    ...row,
    pageImages: row.pageImages.map((image) => {
      size += image.url.length;
      return size > PICTURES ? { ...image, url: '' } : image;
    }),
  }));
}

const DECISION_COLUMNS = [
  'document',
  'field',
  'value',
  'status',
  'quote',
  'model-value',
  'by',
  'reason',
] as const;

function decisionsTable(rows: readonly Row[], language: Language): TableSection {
  const say = sayIn(language);
  const lineOf = (document: string, { decision, ...item }: FieldItem): string[][] => {
    if (!decision) return [];
    const decided = { ...item, decision };
    const quotes = quoteLines(decided, language);
    const was = `${excerpt(item.raw ?? '', 400)} (${say(statusOf(item))})`;
    const signed = `${decision.by}, ${decision.at.slice(0, 10)}`;
    const [value, status] = [valueText(decidedValue(decided)), say(statusOf(decided))];
    return [[document, item.path, value, status, quotes.join(' '), was, signed, decision.reason]];
  };
  return {
    type: 'table',
    title: say(phrase('extract.heading.decisions')),
    columns: DECISION_COLUMNS.map((name) => say(phrase(`extract.column.${name}`))),
    rows: rows.flatMap(({ document, fields }) =>
      Object.entries(fields).flatMap(([name, field]) =>
        itemsOf(name, field).flatMap((item) => lineOf(document, item)),
      ),
    ),
  };
}
