import type { ShardMark } from '../../logs/shard-marks.ts';
import type { Report } from '../../model/report.ts';
import type { View } from '../../render/view/view.ts';
import { toJson } from '../../text/json.ts';
import { chosenLanguage } from '../language.ts';
import type { Output } from '../output.ts';
import { jsonPrinter, type ResultPrinter, withShardMarks } from './many.ts';

export const FORMATS = ['text', 'json', 'jsonl', 'markdown', 'html'] as const;

export type Format = (typeof FORMATS)[number];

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
    return shard ? withShardMarks(printer, shard) : printer;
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
