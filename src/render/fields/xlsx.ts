import writeXlsxFile, { type Cell, type Row as SheetRow } from 'write-excel-file/node';
import { isRecord } from '../../model/api.ts';
import { CitetrailError } from '../../model/error.ts';
import { decidedValue, type Field, type FieldSpec, itemsOf, type Row, specAt } from '../../model/field.ts';
import { type Language, phrase } from '../../model/messages/phrase.ts';
import { sayIn } from '../../model/messages/translate.ts';
import {
  cellString,
  columnHeading,
  fieldPassages,
  reasonIn,
  remarksOn,
  statusOf,
  valueText,
} from './cells.ts';
import { WORKBOOK_MARK } from './workbook-mark.ts';

const MOST_ROWS = 2 ** 20;
/** With their widths. */
const VALUE_COLUMNS = [
  ['document', 30],
  ['field', 24],
  ['value', 24],
  ['currency', 9],
  ['status', 14],
  ['quote', 70],
  ['place', 16],
  ['by', 16],
  ['at', 20],
  ['reason', 40],
  ['model-value', 24],
  ['model-status', 14],
  ['check', 50],
] as const;

/** A string is always a text cell, so none can be taken for a formula or a number. */
const text = (value: string | null | undefined): Cell =>
  // Excel reads _x0041_ in a text as the letter A, unless its first character is escaped in the same way.
  value
    ? { value: cellString(value).replace(/_(?=x[\da-f]{4}_)/gi, '_x005F_'), type: String, format: '@' }
    : null;

const isMoney = (value: unknown): value is { amount: number; currency: string } =>
  isRecord(value) &&
  typeof value.amount === 'number' &&
  typeof value.currency === 'string' &&
  Object.keys(value).length === 2;

const mayBe = (type: FieldSpec['type'], spec: FieldSpec | undefined): boolean =>
  (spec?.alternatives ?? [spec]).some((each) => each?.type === type);

/** The value in its own type, and the currency of an amount. */
function typed(value: unknown, spec: FieldSpec | undefined): [Cell, Cell] {
  if (isMoney(value)) return [value.amount, text(value.currency)];
  if (typeof value === 'number' || typeof value === 'boolean') return [value, null];
  const written = valueText(value, '\n');
  // Excel has no dates before March 1900.
  const isDay = mayBe('date', spec) && /^\d{4}-\d\d-\d\d$/.test(written) && written >= '1900-03';
  return [isDay ? { value: new Date(written), type: Date, format: 'yyyy-mm-dd' } : text(written), null];
}

/** Two sheets: a row for each document, and a row for each value with its quote and its decision. */
export function fieldsWorkbook(
  specs: FieldSpec[],
  language: Language,
): { add(row: Row): void; bytes(): Promise<Uint8Array> } {
  const say = sayIn(language);
  const [documents, values]: [SheetRow[], SheetRow[]] = [[], []];
  const hasCurrency = (spec: FieldSpec): boolean => !spec.list && mayBe('money', spec);
  const titles = specs.flatMap((spec) => [
    spec.name,
    ...(hasCurrency(spec) ? [say(columnHeading(spec.name, 'currency'))] : []),
    say(columnHeading(spec.name, 'status')),
  ]);
  const sheetOf = (sheet: string, columns: [string, number][], rows: SheetRow[]) => ({
    sheet,
    data: [columns.map(([title]): Cell => ({ ...Object(text(title)), fontWeight: 'bold' })), ...rows],
    columns: columns.map(([, width]) => ({ width })),
    stickyRowsCount: 1,
  });
  return {
    add(row) {
      const document = text(row.document);
      const cells = specs.flatMap((spec) => [
        ...typed(row.data[spec.name], spec).slice(0, hasCurrency(spec) ? 2 : 1),
        text(say(statusOf(row.fields[spec.name] as Field))),
      ]);
      documents.push([
        document,
        text(say(phrase(`extract.outcome.${row.outcome}`))),
        ...cells,
        text(remarksOn(row, language)),
      ]);
      for (const item of Object.entries(row.fields).flatMap(([name, field]) => itemsOf(name, field))) {
        const [{ decision }, quotes] = [item, fieldPassages(item, language)];
        values.push([
          document,
          text(item.path),
          ...typed(decidedValue(item), specAt(specs, item.steps)),
          text(say(statusOf(item))),
          text(quotes.map((each) => each.text.trim()).join('\n')),
          text(quotes.map(({ place }) => place).join('\n')),
          text(decision?.by),
          decision ? { value: new Date(decision.at), type: Date, format: 'yyyy-mm-dd hh:mm "UTC"' } : null,
          text(decision?.reason),
          text(item.raw),
          text(say(phrase(`extract.status.${item.status}`))),
          text(reasonIn(language, decision?.correction ?? item)),
        ]);
      }
    },
    async bytes() {
      if (values.length >= MOST_ROWS)
        throw new CitetrailError('too-large', phrase('extract.sheet-full', { count: values.length }), {
          next: phrase('extract.sheet-full.next'),
        });
      const columns: [string, number][] = [
        [say(phrase('extract.column.document')), 30],
        [say(phrase('extract.column.outcome')), 10],
        ...titles.map((title): [string, number] => [title, 18]),
        [say(phrase('extract.column.findings')), 70],
      ];
      const zip = await writeXlsxFile([
        sheetOf(say(phrase('extract.heading.documents')), columns, documents),
        sheetOf(
          say(phrase('extract.heading.values')),
          VALUE_COLUMNS.map(([name, width]) => [say(phrase(`extract.column.${name}`)), width]),
          values,
        ),
      ]).toBuffer();
      // A ZIP file ends with the length of its comment.
      zip.writeUInt16LE(WORKBOOK_MARK.length, zip.length - 2);
      return Buffer.concat([zip, Buffer.from(WORKBOOK_MARK)]);
    },
  };
}
