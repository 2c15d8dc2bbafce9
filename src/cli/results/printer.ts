import type { Checked, Want } from '../../logs/check.ts';
import { type ShardMark, withMark } from '../../logs/shard-marks.ts';
import type { Report } from '../../model/report.ts';
import type { Summary } from '../../model/summary.ts';
import { toJson } from '../../text/json.ts';
import type { Output } from '../output.ts';

export const FORMATS = ['text', 'json', 'jsonl', 'markdown', 'html'] as const;

export type Format = (typeof FORMATS)[number];

/** Prints many results as they come. Each method returns the text to write next. */
export interface Printer {
  want(): Want;
  add(checked: Checked): string;
  end(summary: Summary): string | Promise<string>;
}

export async function printOne(report: Report, format: Format, { terminal }: Output): Promise<string> {
  if (format === 'json' || format === 'jsonl') return `${toJson(report, format === 'json' ? 2 : 0)}\n`;
  if (format === 'text')
    return (await import('../../render/terminal/report.ts')).reportToText(report, terminal);
  const { reportPage, toMarkdown } = await import('../../render/index.ts');
  return format === 'html' ? reportPage({ reports: [report] }) : toMarkdown(report);
}

export async function createPrinter(
  format: Format,
  { terminal }: Output,
  shard?: ShardMark,
): Promise<Printer> {
  if (format === 'text') return (await import('./text.ts')).textPrinter(terminal);
  if (format === 'json' || format === 'jsonl') {
    const printer = jsonPrinter(format === 'json');
    return shard ? marking(printer, shard) : printer;
  }
  const sample = (await import('../../logs/sample.ts')).createSample();
  return {
    want: sample.want,
    add({ report }) {
      if (report) sample.add(report);
      return '';
    },
    end: (summary) => printSummary(summary, sample.reports(), format),
  };
}

export async function printSummary(
  summary: Summary,
  shown: Report[],
  format: 'markdown' | 'html',
): Promise<string> {
  return format === 'html'
    ? (await import('../../render/summary-page.ts')).summaryPage(summary, shown)
    : (await import('../../render/summary-markdown.ts')).summaryMarkdown(summary, shown);
}

interface JsonPrinter extends Printer {
  add(checked: Pick<Checked, 'json'>): string;
  end(): string;
}

function jsonPrinter(asArray: boolean): JsonPrinter {
  let count = 0;
  return {
    want: () => 'none',
    add({ json }) {
      count++;
      return asArray ? `${count > 1 ? ',' : '['}\n${json}` : `${json}\n`;
    },
    // With no reports there is still a line, so that `summarize` can tell this run from one that died.
    end: () => (asArray ? (count ? '\n]\n' : '[]\n') : count ? '' : '\n'),
  };
}

/** Each Report waits for the next, since the last one says how many there are. */
function marking(printer: JsonPrinter, mark: ShardMark): Printer {
  let held = '{"formatVersion":1}';
  let reports = 0;
  return {
    want: printer.want,
    add({ json = '' }) {
      const text = reports++ ? printer.add({ json: withMark(held, mark) }) : '';
      held = json;
      return text;
    },
    end: () => printer.add({ json: withMark(held, { ...mark, reports }) }) + printer.end(),
  };
}
