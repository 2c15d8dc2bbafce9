import { says } from '../language/figure-cues.ts';
import type { Quote, QuoteInSource } from './places/quote.ts';
import { type Voided, voidedIn, voidedParts } from './places/voided.ts';
import { plainForm } from './quantities.ts';
import { rowsOf } from './tables/around.ts';
import { headersOver } from './tables/columns.ts';
import type { PrintedRow, PrintedTable } from './tables/rows.ts';

const NOTES = {
  'struck-out': 'struck out, so it does not apply',
  unticked: 'not ticked, so it does not apply',
};

/** The quote as the reader and the judge should get it: a table row with its header and caption, and prose as it is. */
export function explainQuote(quote: Quote): string {
  const found = rowsOf(quote, true);
  const rows = found?.rows.filter(
    ({ line, table }) => line.form === 'keyed' || table.headers.length || captionOf(table).length,
  );
  if (!found || !rows?.length) return noted(quote.text, voidedParts(quote));
  const text = withHeaders(rows, found.near);
  return noted(text, voidedIn(text));
}

function withHeaders(rows: PrintedRow[], { text, start, end }: QuoteInSource): string {
  const lines: string[] = [];
  let [at, table]: [number, PrintedTable | undefined] = [start, undefined];
  for (const row of rows) {
    const top =
      row.table === table
        ? row.line.start
        : Math.min(row.line.start, row.table.headers[0]?.start || row.line.start);
    // Of what lies between rows, only prose is kept: headers and sections go with each row.
    const prose = text
      .slice(at, Math.max(at, top))
      .split(/[\r\n]+/)
      .filter((line) => !/\|/.test(line) && line.trim());
    lines.push(...prose);
    if (row.table !== table)
      lines.push(...captionOf(row.table).filter((caption) => !prose.some((line) => line.includes(caption))));
    lines.push(rowText(row, text));
    [at, table] = [row.line.end, row.table];
  }
  return [...lines, text.slice(at, Math.max(at, end)).trim()].filter(Boolean).join('\n');
}

/** The line above a table, and the one that gives its scale. */
function captionOf({ captions }: PrintedTable): string[] {
  const scale = captions.find((caption) => says('scaleCaption', plainForm(caption)));
  const title = captions.slice(0, 2).find((caption) => caption !== scale && !/[.。]$/.test(caption));
  return [title, scale].filter((line) => line !== undefined).map((line) => line.replace(/^#+ /, ''));
}

function rowText({ line, label, section, table }: PrintedRow, text: string): string {
  if (line.form === 'keyed' || !table.headers.length) return text.slice(line.start, line.end).trim();
  const over = headersOver(line, table.headers);
  const stub = table.headers
    .map((header) => header.stub.text)
    .filter(Boolean)
    .join(' ');
  const name = [stub, section.replace(/[:：]$/, ''), label].filter(Boolean).join(': ');
  const cells = line.cells.map((cell, index) =>
    [over[index]?.join(' '), cell.text].filter(Boolean).join(': '),
  );
  return [name, ...cells].filter(Boolean).join(' | ');
}

function noted(text: string, parts: readonly Voided[]): string {
  let [result, at] = ['', 0];
  for (const { kind, start, end } of parts) {
    if (start < at) continue;
    const words = text
      .slice(start, end)
      .replace(/~~|[☐□]|\[ \]/g, '')
      .trim();
    result += `${text.slice(at, start)}[${NOTES[kind]}: "${words}"]${/\s$/.test(text.slice(start, end)) ? ' ' : ''}`;
    at = end;
  }
  return result + text.slice(at);
}
