import type { CheckedCall, Want } from '../../logs/check.ts';
import { type ShardMark, withMark } from '../../logs/shard-marks.ts';
import type { Report } from '../../model/report.ts';
import type { Summary } from '../../model/summary.ts';
import type { View } from '../../render/view/view.ts';
import { toJson } from '../../text/json.ts';
import { chosenLanguage } from '../language.ts';
import type { Output } from '../output.ts';

export const FORMATS = ['text', 'json', 'jsonl', 'markdown', 'html'] as const;

export type Format = (typeof FORMATS)[number];

/** Prints many results as they come. Each method returns the text to write next. */
export interface ResultPrinter {
  want(): Want;
  add(checked: CheckedCall): string;
  end(summary: Summary): string | Promise<string>;
}

export async function printOne(report: Report, format: Format, { terminal }: Output): Promise<string> {
  if (format === 'json' || format === 'jsonl') return `${toJson(report, format === 'json' ? 2 : 0)}\n`;
  const language = chosenLanguage();
  if (format === 'text')
    return (await import('../../render/terminal/report.ts')).reportToText(report, { ...terminal, language });
  const { reportPage, toMarkdown } = await import('../../render/index.ts');
  return format === 'html' ? reportPage({ reports: [report], language }) : toMarkdown(report, { language });
}

export async function createPrinter(
  format: Format,
  output: Output,
  shard?: ShardMark,
): Promise<ResultPrinter> {
  if (format === 'text') return (await import('./text.ts')).textPrinter(output.terminal);
  if (format === 'json' || format === 'jsonl') {
    const printer = jsonPrinter(format === 'json');
    return shard ? marking(printer, shard) : printer;
  }
  const { summaryView } = await import('../../render/view/summary.ts');
  const sample = (await import('../../logs/sample.ts')).createSample();
  return {
    want: sample.want,
    add({ report }) {
      if (report) sample.add(report);
      return '';
    },
    end: (summary) => printView(summaryView(summary, sample.reports(), chosenLanguage()), format, output),
  };
}

export async function printView(
  view: View,
  format: 'text' | 'markdown' | 'html',
  { terminal }: Output,
): Promise<string> {
  if (format === 'text') return (await import('../../render/terminal/view.ts')).viewToText(view, terminal);
  return format === 'html'
    ? (await import('../../render/page/view.ts')).viewToPage(view)
    : (await import('../../render/markdown/view.ts')).viewToMarkdown(view);
}

interface JsonPrinter extends ResultPrinter {
  add(checked: Pick<CheckedCall, 'json'>): string;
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
function marking(printer: JsonPrinter, mark: ShardMark): ResultPrinter {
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
