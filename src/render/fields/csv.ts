import { stringify } from 'csv-stringify/sync';
import type { Row } from '../../model/field.ts';
import { excerpt } from '../../text/excerpt.ts';
import { fieldsOf, quotesOf, valueText } from './cells.ts';

/** Excel spills a cell of over 32,767 characters into the next row. */
const CELL_LENGTH = 32_000;
/** Without a BOM, Excel reads the file in the system's code page and garbles Chinese. */
const BOM = '\ufeff';

export function csvHeader(row: Row): string {
  const columns = fieldsOf(row).flatMap(([name]) => [
    name,
    `${name} status`,
    `${name} quote`,
    `${name} place`,
  ]);
  return BOM + line(['document', ...columns, 'findings']);
}

export function csvRow(row: Row): string {
  const cells = fieldsOf(row).flatMap(([, field]) => {
    const quotes = quotesOf(field);
    return [
      typeof field.value === 'number' ? field.value : valueText(field.value, '\n'),
      field.status,
      quotes.map(({ text }) => excerpt(text, CELL_LENGTH)).join('\n'),
      quotes.map(({ place }) => place).join('\n'),
    ];
  });
  const remarks = [
    ...(row.offline ? ['Offline: from passage search, not from Claude.'] : []),
    ...row.findings.map(({ severity, message }) => `${severity}: ${message}`),
  ];
  return line([row.document, ...cells, remarks.join('\n')]);
}

function line(cells: (string | number)[]): string {
  return stringify([cells], {
    record_delimiter: 'windows',
    // Quoted, a semicolon cannot start a new cell in an Excel that divides at semicolons.
    quoted_match: /[\n\r\t;]/,
    escape_formulas: true,
    cast: {
      string: (text) => textCell(text),
      // A negative number is no formula.
      number: (number) => ({ value: `${number}`, escape_formulas: false }),
    },
  });
}

function textCell(text: string): string {
  const plain = text.replace(/[\x00-\x08\x0b\x0c\x0e-\x1f\x7f-\x9f]/g, '').trim();
  return plain.length > CELL_LENGTH ? excerpt(plain, CELL_LENGTH) : plain;
}
