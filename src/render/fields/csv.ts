// This build needs no Node built-in, so the workbench's page can use it too.

import { stringify } from 'csv-stringify/browser/esm/sync';
import type { Row } from '../../model/field.ts';
import { type Language, phrase } from '../../model/messages/phrase.ts';
import { sayIn } from '../../model/messages/translate.ts';
import { excerpt } from '../../text/excerpt.ts';
import {
  cellString,
  changesTo,
  columnHeading,
  fieldPassages,
  remarksOn,
  statusOf,
  valueText,
} from './cells.ts';

/** Without a BOM, Excel reads the file in the system's code page and garbles Chinese. */
const BOM = '\ufeff';

export interface CsvLayout {
  language: Language;
  /** Each field then has a column for who changed it. */
  hasDecisions?: boolean;
}

export function csvHeader({ fields }: Row, { language, hasDecisions }: CsvLayout): string {
  const parts = ['status', 'quote', 'place', ...(hasDecisions ? (['by'] as const) : [])] as const;
  const titles = Object.keys(fields).flatMap((name) => [
    name,
    ...parts.map((part) => columnHeading(name, part)),
  ]);
  return (
    BOM +
    line(
      [phrase('extract.column.document'), ...titles, phrase('extract.column.findings')].map(sayIn(language)),
    )
  );
}

export function csvRow(row: Row, { language, hasDecisions }: CsvLayout): string {
  const say = sayIn(language);
  const cells = Object.entries(row.fields).flatMap(([name, field]) => {
    const [value, quotes] = [
      Object.hasOwn(row.data, name) ? row.data[name] : '',
      fieldPassages(field, language),
    ];
    return [
      typeof value === 'number' ? value : valueText(value, '\n'),
      say(statusOf(field)),
      quotes.map(({ text }) => excerpt(text, Infinity)).join('\n'),
      quotes.map(({ place }) => place).join('\n'),
      ...(hasDecisions ? [changesTo(name, field).map(say).join('\n')] : []),
    ];
  });
  return line([row.document, ...cells, remarksOn(row, language)]);
}

function line(cells: (string | number)[]): string {
  return stringify([cells], {
    record_delimiter: 'windows',
    // Quoted, a semicolon cannot start a new cell in an Excel that divides at semicolons.
    quoted_match: /[\n\r\t;]/,
    escape_formulas: true,
    cast: {
      string: (text) => cellString(text),
      // A negative number is no formula.
      number: (number) => ({ value: `${number}`, escape_formulas: false }),
    },
  });
}
