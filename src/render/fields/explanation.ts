// What a cell of the grid shows when it is opened. It is plain data in the reader's language.

import { decidedValue, type Field, type FieldItem, itemsOf, type Row } from '../../model/field.ts';
import { type Language, phrase } from '../../model/messages/phrase.ts';
import { sayIn, translated } from '../../model/messages/translate.ts';
import { type CheckedCitation, isInPlace, type PageImage, type Passage } from '../../model/report.ts';
import { excerpt } from '../../text/excerpt.ts';
import { decisionText } from '../basis.ts';
import type { Tone } from '../tone.ts';
import { passageIn } from '../translate.ts';
import type { Cell } from '../view/view.ts';
import { wordsFor } from '../words/index.ts';
import { reasonIn, valueText } from './cells.ts';
import { doubtedText, standingOf } from './grid-cell.ts';

export interface ExplainedRow {
  document: string;
  /** In the order of the columns. A list or a record has several values. */
  cells: { name: string; values: ExplainedValue[] }[];
  pageImages: PageImage[];
}

export interface ExplainedValue extends Cell {
  /** Absent when the field is this one value. */
  path?: string;
  quotes: ExplainedQuote[];
}

export interface ExplainedQuote {
  text: string;
  /** Where the quote really is. Absent when it is nowhere. */
  passage?: Passage;
  tone: Tone;
  /** Says that this is no cited quote at its place. */
  caveat?: string;
}

export function explainRow(row: Row, language: Language): ExplainedRow {
  // In a saved run, only the Reports' citations have the text around them.
  const inContext = new Map(
    row.reports.flatMap(({ citations }) => citations.map((each) => [idOf(each), each])),
  );
  const cells = Object.entries(row.fields).map(([name, field]) => {
    const items = itemsOf(name, field);
    // Items that share a line share its citations. Each has its own quote first, and needs none of the others'.
    const firsts = new Set(items.flatMap(({ citations }) => citations.slice(0, 1).map(idOf)));
    const values = items.map((item) => {
      const own = item.citations.filter((each, at) => !at || !firsts.has(idOf(each)));
      const citations = own.map((each) => inContext.get(idOf(each)) ?? each);
      return explainValue({ ...item, citations }, row, language);
    });
    return { name, values };
  });
  const passages = cells.flatMap(({ values }) =>
    values.flatMap(({ quotes }) => quotes.map((each) => each.passage)),
  );
  const pages = new Set(passages.flatMap((each) => each?.pages?.map(({ page }) => page) ?? []));
  // A row has one document, and a second call may have drawn the same page again.
  const images = row.reports
    .flatMap(({ pageImages = [] }) => pageImages)
    .filter(({ page }) => pages.delete(page));
  return { document: row.document, cells, pageImages: images };
}

const idOf = ({ raw }: CheckedCitation): string => JSON.stringify(raw);

function explainValue(item: FieldItem, row: Row, language: Language): ExplainedValue {
  const { path, steps, status, decision, decidedBy, working = [] } = item;
  const [say, words] = [sayIn(language), wordsFor(language)];
  const { details: causes, ...standing } = standingOf(item, row, language);
  const remarks = row.findings.filter(
    (each) => each.rule === 'field-narrowed' && each.path === `fields.${path}`,
  );
  const isPlainMiss = status === 'not-stated' && !row.offline;
  const details = [
    ...(causes ?? [reasonIn(language, item) ?? (isPlainMiss && say(phrase('extract.why.unstated')))]),
    row.offline && say(phrase('extract.why.offline')),
    status === 'found' && !row.offline && decidedBy && say(phrase(`extract.why.${decidedBy}`)),
    ...working,
    ...remarks.map((each) => translated(each.message, each.phrase, language)),
    decision && decisionText(decision, words),
    decision?.correction && reasonIn(language, decision.correction),
  ];
  return {
    ...standing,
    path: steps.length > 1 ? path : undefined,
    text: valueText(decision || status === 'found' ? decidedValue(item) : doubtedText(item)),
    details: details.flatMap((each) => each || []),
    quotes: quotesFor(item, language),
  };
}

function quotesFor({ citations, suggestion, decision }: Field, language: Language): ExplainedQuote[] {
  const quote = (passage: Passage, tone: Tone, caveat?: string): ExplainedQuote => ({
    text: excerpt(passage.text, 300),
    passage: passageIn(language, passage, translated),
    tone,
    caveat,
  });
  // The model's quote is not that of a correction.
  if (decision?.correction)
    return decision.correction.passage ? [quote(decision.correction.passage, 'good')] : [];
  if (suggestion) return [quote(suggestion, 'unchecked', sayIn(language)(phrase('extract.suggested')))];
  return citations.map((each) => {
    if (isInPlace(each) && each.passage) return quote(each.passage, 'good');
    const tone = each.position === 'unchecked' ? 'unchecked' : 'error';
    return {
      ...(each.passage && quote(each.passage, tone)),
      text: excerpt(String(each.raw.cited_text ?? ''), 300),
      tone,
      caveat: wordsFor(language).position[each.position],
    };
  });
}
