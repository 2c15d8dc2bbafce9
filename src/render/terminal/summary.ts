import type { Agreement, Summary } from '../../model/summary.ts';
import { agreementTable } from '../agreement.ts';
import { measuresOf, type SummaryTable, shareOf, tablesOf, totalsOf } from '../summary.ts';
import {
  aligned,
  harmless,
  type Paint,
  type Palette,
  pad,
  palette,
  type TerminalOptions,
  widthOf,
} from './layout.ts';
import { paintOutcome } from './outcome.ts';

const NUMBER = 10;
const BAR = 20;

/** Findings by rule, model and document, the worst exchanges and the measures, with the outcome above and below. */
export function summaryToText(summary: Summary, { color, columns = 100 }: TerminalOptions = {}): string {
  const colors = palette(color);
  const { bold, dim, green } = colors;
  const tables = tablesOf(summary);
  const labels = tables.flatMap(({ title, rows }) => [
    title,
    ...rows.map(({ label }) => `  ${oneLine(label)}`),
  ]);
  const width = Math.min(Math.max(...labels.map(widthOf)), columns - 4 * NUMBER);

  const measures = measuresOf(summary);
  const digits = Math.max(...measures.map(({ passed, total }) => `${passed}/${total}`.length));
  const lines = measures.map((measure) => {
    const { label, passed, total, note } = measure;
    const filled = total ? Math.floor((passed / total) * BAR) : 0;
    const bar = green('█'.repeat(filled)) + dim('░'.repeat(BAR - filled));
    return `  ${pad(label, 13)} ${bar} ${shareOf(measure).padStart(6)}  ${`${passed}/${total}`.padStart(digits)} ${dim(note)}`;
  });
  const outcome = paintOutcome(summary.outcome, colors);
  const parts = [
    `${outcome}  ${summary.passed} of ${summary.exchanges - summary.steps} passed`,
    ...tables.map((table) => tableToText(table, width, colors)),
    [bold('Measures'), ...lines].join('\n'),
    ...(summary.agreement ? [agreementToText(summary.agreement, { color })] : []),
    `${outcome}  ${totalsOf(summary)}`,
  ];
  return `${parts.join('\n\n')}\n`;
}

export function agreementToText(agreement: readonly Agreement[], { color }: TerminalOptions = {}): string {
  const { bold, dim } = palette(color);
  const { title, note, columns, rows } = agreementTable(agreement);
  const lines = [columns.map(dim), ...rows.map((row) => row.map(oneLine))].map(([status, ...rest]) => [
    `  ${status}`,
    ...rest,
  ]);
  return [bold(title), aligned(lines), dim(`  ${note}`)].join('\n');
}

const oneLine = (text: string): string => harmless(text).replaceAll('\n', ' ');

function tableToText({ title, rows }: SummaryTable, width: number, colors: Palette): string {
  const { bold, dim, red, yellow, cyan } = colors;
  const hasNotes = rows.some(({ notes }) => notes);
  const heads = ['errors', 'warnings', ...(hasNotes ? ['notes'] : [])].map((head) => head.padStart(NUMBER));
  const cell = (count: number, paint: Paint): string => (count ? paint : dim)(`${count}`.padStart(NUMBER));
  const lines = rows.map(({ label, errors, warnings, notes = 0, detail }) => {
    const name = `  ${oneLine(label)}`;
    // A path is never cut, since it is there to be opened.
    const lead = widthOf(name) > width ? `${name}\n${pad('', width)}` : pad(name, width);
    const counts = cell(errors, red) + cell(warnings, yellow) + (hasNotes ? cell(notes, cyan) : '');
    return `${lead}${counts}${detail ? `  ${dim(oneLine(detail))}` : ''}`;
  });
  return [bold(pad(title, width)) + dim(heads.join('')), ...lines].join('\n');
}
