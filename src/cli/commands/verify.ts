import type { Command } from 'commander';
import { readBytes } from '../../disk/read.ts';
import { CitetrailError } from '../../model/error.ts';
import type { Report } from '../../model/report.ts';
import { harmless } from '../../render/terminal/layout.ts';
import { reportToText, summaryLine } from '../../render/terminal/report.ts';
import type { LocalCopy } from '../../sources/open.ts';
import type { TraceEntry } from '../../stream/assembler.ts';
import { readExchanges, readPair } from '../../traffic/read.ts';
import { verify } from '../../verify/verify.ts';
import { misuse } from '../command.ts';
import {
  addEncodingFlag,
  addOutputFlags,
  addSeverityFlags,
  type OutputFlags,
  pairs,
  type SeverityFlags,
  severityOptions,
} from '../flags.ts';
import { toJson, withOutput } from '../output.ts';

interface Flags extends OutputFlags<'text' | 'json' | 'jsonl'>, SeverityFlags {
  request?: string;
  response?: string;
  source?: Record<string, string>;
  encoding?: string;
  trace?: boolean;
}

export function define(command: Command): void {
  command
    .description('check saved traffic, offline')
    .argument('[paths...]', 'exchange files or folders; - for stdin')
    .option('--request <file>', 'a request body, with --response')
    .option('--response <file>', 'its response: JSON or an SSE stream')
    .option('--source <N=file>', 'a local copy of document N (repeatable)', pairs)
    .option('--trace', 'log each stream event to stderr');
  addEncodingFlag(addSeverityFlags(addOutputFlags(command, ['text', 'json', 'jsonl'])));
}

export async function run(paths: string[], flags: Flags): Promise<number> {
  const { request, response } = flags;
  if (!request !== !response || !request === !paths.length) {
    throw misuse('Give either paths, or --request with --response.', 'See citetrail verify --help.');
  }
  const sources: Record<string, LocalCopy> = {};
  for (const [index, path] of Object.entries(flags.source ?? {})) sources[index] = await readBytes(path);
  const options = { ...severityOptions(flags), sources, trace: flags.trace ? printTrace : undefined };
  const exchanges =
    request && response ? [await readPair(request, response, flags)] : readExchanges(paths, flags);

  const reports: Report[] = [];
  for await (const exchange of exchanges) reports.push(await verify(exchange, options));
  if (reports.every((report) => report.findings.some((each) => each.rule === 'nothing-to-check'))) {
    throw new CitetrailError('nothing-to-check', 'Found no source and no citation to check.', {
      next: 'Give exchanges whose requests hold documents or search results.',
    });
  }
  await withOutput(flags.output, async ({ write, terminal }) => {
    if (flags.format === 'json') return write(`${toJson(reports.length === 1 ? reports[0] : reports, 2)}\n`);
    for (const report of reports) {
      if (flags.format === 'jsonl') await write(`${toJson(report)}\n`);
      else if (reports.length === 1 || !report.ok) await write(reportToText(report, terminal));
      else await write(`${summaryLine(report, terminal)}  ${harmless(report.origin?.name ?? '')}\n`);
    }
  });
  return reports.every((report) => report.ok) ? 0 : 1;
}

function printTrace({ event, block, textLength, citations, replayed }: TraceEntry): void {
  const state = block === undefined ? '' : `block=${block} text=${textLength} citations=${citations}`;
  process.stderr.write(
    `${`${harmless(event).padEnd(20)} ${state}${replayed ? ' (replayed)' : ''}`.trimEnd()}\n`,
  );
}
