import { createAtomicFile } from '../../disk/write.ts';
import type { FieldSpec, Row } from '../../model/field.ts';
import { phrase } from '../../model/messages/phrase.ts';
import { toJson } from '../../text/json.ts';
import { misuse } from '../command.ts';
import { chosenLanguage } from '../language.ts';
import { isStdout, type Output, withOutput } from '../output.ts';

export const FORMATS = ['text', 'json', 'jsonl', 'csv', 'xlsx', 'html'] as const;

export type FieldFormat = (typeof FORMATS)[number];

interface PrintOptions {
  format: FieldFormat;
  output?: string;
  specs: FieldSpec[];
  /** CSV then has a column for who changed each field. */
  hasDecisions?: boolean;
}

export interface Printer {
  add(row: Row): Promise<void>;
  /** Will the text around this row's quotes be shown, if it is the next? */
  showsAnswers(row: Pick<Row, 'ok'>): boolean;
}

/** A format of text. Each method returns what to write next. */
interface Layout extends Partial<Pick<Printer, 'showsAnswers'>> {
  add(row: Row, index: number): string | undefined;
  end(): string | Promise<string>;
}

/** Every document has its quotes in a page. This many that pass, and as many that fail, have their sources too. */
const MOST_SOURCES = 100;

const never = (): boolean => false;

/** Prints rows as `use` gives them. A file appears only if `use` finishes. */
export async function withPrinter(
  options: PrintOptions,
  use: (printer: Printer) => Promise<void>,
): Promise<void> {
  const { format, output: path, specs } = options;
  if (format !== 'xlsx')
    return withOutput(path, async (output) => {
      const { add, end, showsAnswers = never } = await layoutOf(format, output, options);
      let index = 0;
      await use({
        showsAnswers,
        async add(row) {
          const text = add(row, index++);
          if (text) await output.write(text);
        },
      });
      await output.write(await end());
    });
  if (isStdout(path))
    throw misuse(phrase('extract.workbook-to-terminal'), phrase('extract.workbook-to-terminal.next'));
  const file = createAtomicFile(path);
  try {
    const workbook = (await import('../../render/fields/xlsx.ts')).fieldsWorkbook(
      specs,
      chosenLanguage() ?? 'en',
    );
    await use({ showsAnswers: never, add: async (row) => workbook.add(row) });
    file.write(await workbook.bytes());
    file.commit();
  } finally {
    file.discard();
  }
}

const json = ({ reports: _, ...row }: Row): string => toJson(row);

async function layoutOf(
  format: Exclude<FieldFormat, 'xlsx'>,
  { terminal }: Output,
  { specs, hasDecisions }: PrintOptions,
): Promise<Layout> {
  const language = chosenLanguage() ?? 'en';
  const rows: Row[] = [];
  switch (format) {
    case 'json':
      return { add: (row, index) => `${index ? ',' : '['}\n${json(row)}`, end: () => '\n]\n' };
    case 'jsonl':
      return { add: (row) => `${json(row)}\n`, end: () => '' };
    case 'csv': {
      const { csvHeader, csvRow } = await import('../../render/fields/csv.ts');
      const layout = { language, hasDecisions };
      return {
        add: (row, index) => (index ? '' : csvHeader(row, layout)) + csvRow(row, layout),
        end: () => '',
      };
    }
    case 'html': {
      const counts = { passed: 0, failed: 0 };
      const showsAnswers = ({ ok }: Pick<Row, 'ok'>): boolean =>
        counts[ok ? 'passed' : 'failed'] < MOST_SOURCES;
      return {
        showsAnswers,
        add(row) {
          rows.push(showsAnswers(row) ? row : { ...row, reports: [] });
          counts[row.ok ? 'passed' : 'failed']++;
          return undefined;
        },
        async end() {
          const { languageOf } = await import('../../render/words/index.ts');
          const { fieldsPageView } = await import('../../render/fields/page.ts');
          const { viewToPage } = await import('../../render/page/view.ts');
          // Whoever named the fields can read the language that they are in.
          const names = specs.map(({ name }) => name).join(' ');
          return viewToPage(fieldsPageView(rows, languageOf(chosenLanguage(), names)));
        },
      };
    }
    case 'text': {
      const { fieldsView } = await import('../../render/fields/view.ts');
      const { viewToText } = await import('../../render/terminal/view.ts');
      return {
        add: (row) => void rows.push({ ...row, reports: [] }),
        end: () => viewToText(fieldsView(rows, language), terminal),
      };
    }
  }
}
