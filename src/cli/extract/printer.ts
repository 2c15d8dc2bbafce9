import type { Row } from '../../model/field.ts';
import { toJson } from '../../text/json.ts';
import type { Output } from '../output.ts';

export const FORMATS = ['text', 'json', 'jsonl', 'csv', 'html'] as const;

export type Format = (typeof FORMATS)[number];

/** Prints rows as they come. Each method returns the text to write next. */
interface Printer {
  add(row: Row, index: number): string | undefined;
  end(): string | Promise<string>;
}

const json = ({ reports: _, ...row }: Row): string => toJson(row);

export async function rowPrinter(format: Format, { terminal }: Output): Promise<Printer> {
  switch (format) {
    case 'json':
      return { add: (row, index) => `${index ? ',' : '['}\n${json(row)}`, end: () => '\n]\n' };
    case 'jsonl':
      return { add: (row) => `${json(row)}\n`, end: () => '' };
    case 'csv': {
      const { csvHeader, csvRow } = await import('../../render/fields/csv.ts');
      return { add: (row, index) => (index ? '' : csvHeader(row)) + csvRow(row), end: () => '' };
    }
    case 'html': {
      const page = (await import('../../render/fields/page.ts')).fieldsPage();
      const { reportPage } = await import('../../render/index.ts');
      return { add: (row) => void page.add(row), end: () => reportPage(page.options()) };
    }
    case 'text': {
      const { add, text } = (await import('../../render/fields/terminal.ts')).fieldsTable(terminal);
      return { add: (row) => void add(row), end: text };
    }
  }
}
