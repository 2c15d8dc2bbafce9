import { stringify } from 'csv-stringify/sync';
import type { Row } from '../../model/field.ts';
import { excerpt } from '../../text/excerpt.ts';
import { cellString, changesTo, fieldsOf, quotesOf, remarksOn, statusText, valueText } from './cells.ts';

/** Without a BOM, Excel reads the file in the system's code page and garbles Chinese. */
const BOM = '\ufeff';

export function csvHeader(row: Row, hasDecisions = false): string {
  const endings = ['', ' status', ' quote', ' place', ...(hasDecisions ? [' changed by'] : [])];
  return (
    BOM +
    line([
      'document',
      ...fieldsOf(row).flatMap(([name]) => endings.map((ending) => name + ending)),
      'findings',
    ])
  );
}

export function csvRow(row: Row, hasDecisions = false): string {
  const cells = fieldsOf(row).flatMap(([name, field]) => {
    const [value, quotes] = [Object.hasOwn(row.data, name) ? row.data[name] : '', quotesOf(field)];
    return [
      typeof value === 'number' ? value : valueText(value, '\n'),
      statusText(field),
      quotes.map(({ text }) => excerpt(text, Infinity)).join('\n'),
      quotes.map(({ place }) => place).join('\n'),
      ...(hasDecisions ? [changesTo(name, field).join('\n')] : []),
    ];
  });
  return line([row.document, ...cells, remarksOn(row)]);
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
